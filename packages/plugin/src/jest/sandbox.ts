// Jest evaluates each test file in a new `vm` context. The run-time is loaded once, in the thread's main context
// with the transformer. Compiled code reaches it through `process`, which Jest copies into every environment.
import type { Explainer } from '@backtrail/errors';
import { addExplainer } from '@backtrail/errors/data';
import { rewriteStackOnRead } from '@backtrail/errors/stack';
// Not deferred: during `globalSetup`, Jest's `require` hook would transform it, and its output needs it.
import { Linker } from '@backtrail/loader/interop';
import { setStackWriter } from '@backtrail/origins/internal';
import { trailOf } from '@backtrail/origins/register';
import { shareGlobals } from '../bundler/share-globals.ts';
import defer * as errors from '@backtrail/errors';
import defer * as analysis from '@backtrail/loader/analysis';
import defer * as explainerModule from '@backtrail/loader/explainer';

/** An event of jest-circus. Those for a failure have an `error`. */
interface CircusEvent {
  readonly error?: unknown;
}

const HOST_KEY = Symbol.for('backtrail.jest.v1');
const CIRCUS_HANDLERS_KEY = Symbol.for('EVENT_HANDLERS');

const KEY_EXPRESSION = `globalThis.Symbol.for("${HOST_KEY.description}")`;
/** A test may replace `process`, but not before the first compiled file has copied the key to the global object. */
const HOST_EXPRESSION = `(globalThis[${KEY_EXPRESSION}]||globalThis.process[${KEY_EXPRESSION}])(globalThis)`;

export const PRELUDE: string = `void ${HOST_EXPRESSION};`;
export const LINKER_EXPRESSION: string = `${HOST_EXPRESSION}.createLinker(module)`;
export const IMPORT_EXPRESSION: string = `${HOST_EXPRESSION}.importModule.bind(null,module,require)`;

const host = {
  createLinker: (module: NodeJS.Module): Linker => new Linker(module, true),
  async importModule(module: NodeJS.Module, require: NodeJS.Require, specifier: string): Promise<unknown> {
    await Promise.resolve();
    return host.createLinker(module).toNamespace(require(specifier));
  },
};

/** Installs the run-time in this thread. A second call does nothing. */
export function installSandboxHost(root: string): void {
  if (HOST_KEY in process) return;
  // Jest's copy of `process` shares functions, and clones objects.
  for (const owner of [process, globalThis])
    Object.defineProperty(owner, HOST_KEY, { value: connectContext });
  let explainer: Explainer | undefined;
  addExplainer((...args) =>
    (explainer ??= explainerModule.createExplainer(analysis.createAnalyzer({ root })))(...args),
  );
  setStackWriter(writeStack);
}

/** Runs at the start of each compiled file. jest-circus loads after the `setupFiles`, so its list may not exist yet. */
function connectContext(contextGlobal: Record<symbol, unknown>): typeof host {
  if (!(HOST_KEY in contextGlobal)) shareGlobals(contextGlobal);
  const handlers = contextGlobal[CIRCUS_HANDLERS_KEY];
  if (Array.isArray(handlers) && !handlers.includes(onCircusEvent)) handlers.push(onCircusEvent);
  return host;
}

/** An error with no trail may still have a blamed line or a bad value's origin. */
function onCircusEvent({ error }: CircusEvent): void {
  if (error) rewriteStackOnRead(error, writeStack, true);
}

function writeStack(error: Error, stack: string): string {
  // An assertion fails at its own line, so Jest's own output is complete.
  const isAssertion = 'matcherResult' in error || ('actual' in error && 'expected' in error);
  if (isAssertion) return stack;
  // Jest cannot parse an unnamed frame with the `async` prefix, and hides one that starts with `<anonymous>`.
  return errors
    .translateStack(error, markAsyncFrames(error, stack))
    .replace(/^ {4}at async /gm, '    at ')
    .replace(/^ {4}at (?=<anonymous> \[)/gm, '    at Object.');
}

/** Restores the `async` prefix that Jest omits. Without it, an `await` would pass for the line that created `error`. */
function markAsyncFrames(error: Error, stack: string): string {
  const awaitLocations = trailOf(error)
    .filter(({ isAsync }) => isAsync)
    .map(({ file, line, column }) => `${file}:${line}:${column}`);
  return stack.replace(/^ {4}at (?!async )((.*?)\)?)$/gm, (line, frame: string, location: string) =>
    awaitLocations.some((other) => location.endsWith(other)) ? `    at async ${frame}` : line,
  );
}
