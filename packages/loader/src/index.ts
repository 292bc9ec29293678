import { runMain, syncBuiltinESMExports } from 'node:module';
import { join, resolve } from 'node:path';
import type { FileOptions } from '@backtrail/config';
import { addExplainer } from '@backtrail/errors/data';
import { isDisabled } from '@backtrail/frame/internal';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import '@backtrail/origins/register';
import { observeResponseJson } from '@backtrail/origins/response-json';
import { createAnalyzer } from './analysis.ts';
import { createScriptRegistrar } from './arrow-message.ts';
import { createExplainer } from './explainer.ts';
import { createCompiler, type LoaderOptions } from './compile.ts';
import { hookGetCallSites } from './get-call-sites.ts';
import { detectEnvironment } from './environment.ts';
import { hookFunctionToString } from './function-text.ts';
import { hookImports } from './import-hooks.ts';
import { LoadedFiles } from './loaded-files.ts';
import { hookRequire } from './require-hook.ts';
import { createOriginAppender } from './origin-frame.ts';
import { hookStackTraces } from './stacks.ts';
import { createRecordsPredicate } from './tensor-programs.ts';
import { observeUndiciPromise } from './undici-promises.ts';
import { pathToFileURL } from 'node:url';
import defer * as nativeErrors from './native-errors.ts';

export { propagateExecArgv } from './exec-argv.ts';
export { readNodeOptions } from './node-options.ts';
export { findSource } from './resolve.ts';
export type { LoaderOptions };

export interface Loader {
  /** Runs a file as the program's entry, as `node file` would. */
  runMain(file: string): void;
  /** Corrects the stack of an error that is about to be reported, such as a syntax error's, which has no user frame. */
  locateError(error: unknown): void;
  /** The project's options for a file, or for the working directory. Throws a `ConfigError`. */
  getOptions(file?: string): FileOptions;
  /** Calls `listener` when an error's `stack` is first read. */
  onStackRead(listener: (error: Error) => void): void;
  /** Calls `listener` when a CommonJS file has run, before its importer receives its exports. */
  onModuleLoaded(listener: (file: string, exports: unknown) => void): void;
}

let loader: Loader | undefined;

/**
 * Lets this thread import and require TypeScript and JSX, with directives lowered, stamps and origins compiled in,
 * and stacks at original positions. A second call returns the first call's loader.
 *
 * @param entry The program's entry, if none of the program's code has run yet. The loader then skips Node's default
 *   hooks, which is faster.
 */
export function installLoader(options: LoaderOptions = {}, entry?: string): Loader {
  if ('Bun' in globalThis || 'Deno' in globalThis) throw new Error("Backtrail's loader runs only on Node.");
  return (loader ??= createLoader(options, entry));
}

function createLoader(options: LoaderOptions, entry: string | undefined): Loader {
  const environment = detectEnvironment();
  const root = options.root ?? process.cwd();
  const hasOrigins = !environment.isFrozen && !environment.measuresCoverage && !isDisabled();
  const compiler = bindOriginalGlobals(
    createCompiler(
      {
        ...options,
        root,
        tsconfig: options.tsconfig && resolve(options.tsconfig),
        ...(!hasOrigins && { origins: false }),
      },
      environment,
      createRecordsPredicate(root),
    ),
  );
  const files = new LoadedFiles(compiler);
  const listeners: Parameters<Loader['onModuleLoaded']>[0][] = [];

  const stackListeners: Parameters<Loader['onStackRead']>[0][] = [];

  const analyzer = createAnalyzer({ root, getLoadedSources: () => files.listUserSources() });

  let isStackHookActive = (): boolean => true;
  // Without addons there is no compiler, and Node loads every file itself.
  if (environment.allowsAddons) {
    if (environment.isFrozen) process.setSourceMapsEnabled(true);
    else {
      isStackHookActive = hookStackTraces(files, createOriginAppender(files), stackListeners);
      hookFunctionToString(files, compiler);
    }
    const registerScript = createScriptRegistrar(files);
    hookRequire({
      ...compiler,
      compile({ filename, id }, text) {
        const compiled = compiler.compile(filename, id === '.' ? 'import' : 'require', text);
        if (!compiled) return undefined;
        const name = compiled.format === 'module' ? pathToFileURL(filename).href : filename;
        return { ...compiled, code: registerScript(name, compiled) };
      },
      onEvaluated({ filename, exports }) {
        for (const listener of listeners) listener(filename, exports);
      },
    });
    hookImports(compiler, files, registerScript, !entry || environment.hasCustomLoading);
    hookGetCallSites(files);
    addExplainer(createExplainer(analyzer));
    if (hasOrigins) observeResponseJson(observeUndiciPromise);
    syncBuiltinESMExports();
  }

  return {
    runMain: (file) => runMain(file),
    getOptions: (file = join(root, 'index.js')) => compiler.optionsFor('', file),
    onStackRead: (listener) => void stackListeners.push(listener),
    onModuleLoaded: (listener) => void listeners.push(listener),
    locateError(error) {
      if (error instanceof Error && !isStackHookActive()) nativeErrors.mapStackText(error, files);
      if (error instanceof Error && 'requireStack' in error) nativeErrors.locateMissingModule(error as Error);
      if (error instanceof SyntaxError) nativeErrors.locateSyntaxError(error, files);
    },
  };
}

/** Wraps each method of `object` in `withOriginalGlobals`. */
function bindOriginalGlobals<Methods extends object>(object: Methods): Methods {
  const entries = Object.entries(object).map(([name, method]: [string, (...args: unknown[]) => unknown]) => [
    name,
    (...args: unknown[]) => withOriginalGlobals(() => method(...args)),
  ]);
  return Object.fromEntries(entries) as Methods;
}
