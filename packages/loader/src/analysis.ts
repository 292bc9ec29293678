// Runs `@backtrail/analysis` on a program's files. The analysis and its parser load with the first failure.
import type { ProjectHost, StackFrame } from '@backtrail/analysis';
import { parseSymptom } from '@backtrail/analysis/symptom';
import { memoize } from '@backtrail/config';
import type { Analyzer } from './explainer.ts';
import defer * as analysis from '@backtrail/analysis';
import defer * as projectHost from './project-host.ts';

export interface AnalyzerOptions {
  readonly root: string;
  /** The user's files that the program has loaded, with their text. Default: they are searched for under `root`. */
  readonly getLoadedSources?: () => ReadonlyMap<string, string>;
}

const MAX_CACHED_STACKS = 1000;
/** A message can quote a key from a request, so one stack could otherwise start analyses without end. */
const MAX_MESSAGES_PER_STACK = 4;

/** Each result is cached by the stack, the message and the text of the failing file. */
export function createAnalyzer({ root, getLoadedSources }: AnalyzerOptions): Analyzer {
  const cache = new Map<string, { source: string; results: Map<string, unknown> }>();
  const getResolver = memoize(() => projectHost.createImportResolver(root));
  const getScanner = memoize(() => projectHost.createProgramScanner(root, getResolver(root)));

  function runAnalysis<Result>(
    kind: string,
    messageKey: string,
    frames: readonly StackFrame[],
    readSource: ProjectHost['readSource'],
    analyze: (host: ProjectHost) => Result,
  ): Result | undefined {
    const failingFile = frames.findLast(({ user }) => user)?.file;
    const source = failingFile ? readSource(failingFile) : getLoadedSources && '';
    if (source === undefined) return undefined;
    if (cache.size >= MAX_CACHED_STACKS) cache.clear();
    const stackKey = kind + frames.map(({ file, line, column }) => `${file}:${line}:${column}`).join();
    if (cache.get(stackKey)?.source !== source) cache.set(stackKey, { source, results: new Map() });
    const results = cache.get(stackKey)!.results as Map<string, Result>;
    if (results.size >= MAX_MESSAGES_PER_STACK) return results.get(messageKey);

    return results.getOrInsertComputed(messageKey, () => {
      const loaded = getLoadedSources?.();
      // A file that a source map leads to was not loaded itself.
      const isLoaded = !failingFile || loaded?.has(failingFile);
      return analyze({
        readSource: (file) => loaded?.get(file) ?? readSource(file),
        resolveImport: getResolver(root),
        listFiles: () =>
          isLoaded
            ? [...loaded!.keys()]
            : getScanner(root)(frames.find(({ user }) => user)!.file ?? failingFile),
      });
    });
  }

  return {
    analyzeFailure: (failure, readSource) =>
      runAnalysis(
        'value',
        JSON.stringify(parseSymptom(failure.message)),
        failure.frames,
        readSource,
        (host) => analysis.analyzeFailure(failure, host),
      ),
    analyzeLineage(failure, readSource) {
      // A number on its own, such as an identifier or a duration, names nothing in the source.
      const messageKey = failure.errors.map(({ message }) => message.replace(/\b\d+\b/g, '')).join();
      return runAnalysis('lineage', messageKey, failure.frames, readSource, (host) =>
        analysis.analyzeLineage(failure, host),
      );
    },
  };
}
