// V8's inspector calls only the engine's own `stack` getter. With any other, DevTools shows an error with no frames.
// So where an inspector may be attached, that getter stays, and the rewritten text is assigned through its setter.
import { tryCall, isDisabled } from '@backtrail/frame/internal';
import type { LazyStack, StackRewriter } from '../core/state.ts';

/** Beyond this rate errors are control flow, and their stacks stay as they are. */
const MAX_WRITES_PER_SECOND = 500;

// Captured at load time, since fake timers replace `Date.now`.
const { now } = Date;
const nodeProcess = globalThis.process as (NodeJS.Process & { type?: string }) | undefined;
const writeRate = { second: 0, count: 0 };
let getInspectorUrl: (() => string | undefined) | undefined;

/** Undefined unless `error` has V8's accessor, and an inspector may read it. */
export function createEagerStack(error: Error, rewrite: StackRewriter): LazyStack | undefined {
  if (!mayHaveInspector()) return undefined;
  const { get, set }: { get?: () => unknown; set?: (value: unknown) => void } =
    Object.getOwnPropertyDescriptor(error, 'stack') ?? {};
  if (!get || !set || !Function.prototype.toString.call(get).includes('[native code]')) return undefined;
  let original: unknown;
  let written: string | undefined;
  const stack: LazyStack = {
    get,
    rewrite,
    readOriginal() {
      const current = get.call(error);
      if (written === undefined || current !== written) original = current;
      return original;
    },
    flush() {
      if (isDisabled() || !tryConsumeWrite()) return;
      const text = stack.readOriginal();
      if (typeof text === 'string') set.call(error, (written = stack.rewrite(error, text)));
    },
  };
  return stack;
}

/** A page, Electron's included, cannot detect DevTools, which also shows what was logged before it opened. */
function mayHaveInspector(): boolean {
  if (!nodeProcess?.getBuiltinModule || nodeProcess.type === 'renderer') return true;
  getInspectorUrl ??=
    (nodeProcess.features.inspector && tryCall(() => nodeProcess.getBuiltinModule('node:inspector').url)) ||
    (() => undefined);
  return !!tryCall(getInspectorUrl);
}

function tryConsumeWrite(): boolean {
  const second = Math.floor(now() / 1000);
  writeRate.count = second === writeRate.second ? writeRate.count + 1 : 1;
  writeRate.second = second;
  return writeRate.count <= MAX_WRITES_PER_SECOND;
}
