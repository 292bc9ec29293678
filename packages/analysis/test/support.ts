import { posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { analyzeFailure, type Diagnosis, type StackFrame } from '@backtrail/analysis';
import { parseStack } from '@backtrail/frame';

export type Files = Record<string, string>;

export function createHost(files: Files) {
  return {
    readSource: (file: string) => files[file],
    resolveImport: (specifier: string) =>
      specifier.startsWith('.') ? posix.normalize(specifier) : undefined,
    listFiles: () => Object.keys(files),
  };
}

export function analyzeInFiles(files: Files, message: string, frames: StackFrame[]) {
  return analyzeFailure({ message, frames }, createHost(files));
}

/** Runs `main.js` of a CommonJS program, which may use top-level `await`, and analyzes its failure. */
export async function runAndAnalyze(given: string | Files): Promise<Diagnosis | undefined> {
  const files = typeof given === 'string' ? { 'main.js': given } : given;
  const modules = new Map<string, { exports: object }>();
  const require = (specifier: string) => {
    const filename = posix.normalize(specifier);
    if (!(filename in files)) return process.getBuiltinModule(specifier);
    if (modules.has(filename)) return modules.get(filename)!.exports;
    const module = { exports: {} };
    modules.set(filename, module);
    compileFunction(files[filename], ['require', 'module', 'exports'], { filename })(
      require,
      module,
      module.exports,
    );
    return module.exports;
  };
  const main = `return (async () => {'use strict';\n${files['main.js']}\n})()`;
  const error = await compileFunction(main, ['require'], { filename: 'main.js', lineOffset: -1 })(
    require,
  ).then(
    () => Promise.reject(new Error(`Expected a failure from:\n${files['main.js']}`)),
    (thrown: Error) => thrown,
  );
  const frames = Array.from(parseStack(error), (frame) => ({ ...frame, user: frame.file! in files }));
  return analyzeInFiles(files, error.message, frames);
}

/** The text of the line that `diagnosis` states as the origin. */
export function getOriginLine(diagnosis: Diagnosis | undefined, given: string | Files) {
  const frame = diagnosis?.certainty === 'origin' ? diagnosis.steps[0]?.frame : undefined;
  return frame && (typeof given === 'string' ? given : given[frame.file!]).split('\n')[frame.line! - 1];
}
