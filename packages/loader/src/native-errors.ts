import { spawnSync } from 'node:child_process';
import { getOriginalStack } from '@backtrail/errors/stack';
import { isUserFrame, parseStack, toPath } from '@backtrail/frame';
import { locateImport, setErrorLocation, type FilePosition } from './load-errors.ts';
import type { LoadedFiles } from './loaded-files.ts';

/** Node's "arrow message" above a stack: a location, its line of code and carets. */
const ARROW = /^(.+):(\d+)\r?\n.*\r?\n(?:([ \t]*)\^*\n)?\n*SyntaxError\b/;
const POSITION = /(?<=^ +at (?:.*? \()?(?:async )?)((?:file:|\/|\w:\\).*?):(\d+):(\d+)(?=\)?$)/gm;

/** Locates a syntax or linking error that Node raised. */
export function locateSyntaxError(error: SyntaxError, files: LoadedFiles): void {
  const location =
    parseArrowMessage(error.stack, files) ?? parseArrowMessage(captureCrashOutput(error, files), files);
  if (location) setErrorLocation(error, location);
}

/** Node's own frames fill the stack of a failed `require`, and one that was lowered from an `import` has no trail. */
export function locateMissingModule(error: Error & { requireStack?: string[] }): void {
  const specifier = /^Cannot find module '(.*)'/.exec(error.message)?.[1];
  const importer = error.requireStack?.[0];
  if (specifier && importer && ![...parseStack(error)].some(isUserFrame))
    locateImport(error, specifier, importer);
}

/** Maps a stack that was formatted by a hook which replaced the loader's, and so has compiled positions. */
export function mapStackText(error: Error, files: LoadedFiles): void {
  error.stack = String(getOriginalStack(error)).replace(
    POSITION,
    (text, name: string, line: string, column: string) => {
      const compiled = files.byName.get(name);
      const original = compiled && files.getOriginalPosition(compiled, Number(line), Number(column));
      return original ? `${name}:${original.line}:${original.column}` : compiled ? name : text;
    },
  );
}

function parseArrowMessage(text: string | undefined, files: LoadedFiles): FilePosition | undefined {
  const [, name, line, indent = ''] = ARROW.exec(text ?? '') ?? [];
  if (!name) return undefined;
  const generated = { line: Number(line), column: indent.length + 1 };
  const compiled = files.byName.get(name);
  const position = compiled
    ? files.getOriginalPosition(compiled, generated.line, generated.column)
    : generated;
  return position && { file: toPath(name), ...position };
}

const PARSE_ALL = `const { message, modules } = JSON.parse(fs.readFileSync(0, 'utf8'));
for (const [identifier, code] of modules) {
  try {
    new vm.SourceTextModule(code ?? fs.readFileSync(new URL(identifier), 'utf8'), { identifier });
  } catch (error) {
    if (error.message === message) throw error;
  }
}`;

/** Node gives the location of a module's syntax error only to its own crash output, so a child process reproduces it. */
function captureCrashOutput(error: Error, files: LoadedFiles): string | undefined {
  if (!parseStack(error).at(-1)?.file?.startsWith('node:internal/modules/esm/')) return undefined;
  const modules = [
    ...files.moduleUrls
      .values()
      .filter((url) => !files.byName.has(url))
      .map((url) => [url]),
    ...Array.from(files.byName, ([name, { code }]) => [name, code]).filter(([name]) =>
      name!.startsWith('file:'),
    ),
  ].reverse();
  const { stderr } = spawnSync(
    process.execPath,
    ['--experimental-vm-modules', '--no-warnings', '-e', PARSE_ALL],
    {
      input: JSON.stringify({ message: error.message, modules }),
      env: { ...process.env, NODE_OPTIONS: '' },
      encoding: 'utf8',
    },
  );
  return stderr?.includes(error.message) ? stderr : undefined;
}
