import { AsyncLocalStorage } from 'node:async_hooks';
import { isSameFrame, type Frame } from '@backtrail/frame';
import type { Callee } from './engine.ts';
import { captureFramesBelow } from './frames.ts';
import type { Scope, ScopeContext } from './scope-context.ts';

type Scopes = readonly Scope[] | undefined;

/** A `using` scope whose function has not reached an `await`, so its caller is still on the stack. */
interface PendingScope {
  readonly scope: Scope;
  readonly stack: Frame[];
}

/** Propagates scopes across `await`. `using` scopes need promise hooks for that, which only Node.js has. */
export function createAsyncContext(): ScopeContext {
  const storage = new AsyncLocalStorage<Scopes>();
  const isNode = !process.versions['bun'] && !process.versions['deno'];
  return Object.assign(storage, isNode ? { enterUntilAwait: createEnterUntilAwait(storage) } : {});
}

/**
 * `enterWith` alone leaks: at an async function's first `await`, its caller continues with the function's store. So
 * a promise hook inspects each new promise until then. The function's own `await` restores the outer scopes for the
 * caller, and its continuation re-enters the inner ones.
 */
function createEnterUntilAwait(storage: AsyncLocalStorage<Scopes>): (scopes: readonly Scope[]) => () => void {
  const scopesByPromise = new WeakMap<Promise<unknown>, Scopes>();
  let pendingScopes: PendingScope[] = [];
  /** The promise of the latest `await`. If the operand was not a promise, a second one follows with this as parent. */
  let lastAwaitPromise: Promise<unknown> | undefined;

  function onInit(promise: Promise<unknown>, parent: Promise<unknown> | undefined): void {
    if (!parent) return;
    if (parent === lastAwaitPromise) return void scopesByPromise.set(promise, scopesByPromise.get(parent));
    pendingScopes = pendingScopes.filter(({ scope }) => !scope.isClosed);
    if (pendingScopes.length === 0) return;
    const stack = captureSyncStack(onInit);
    const suspendedScopes = pendingScopes
      .filter((pending) => isCallerOrSelf(stack, pending.stack))
      .map(({ scope }) => scope);
    if (suspendedScopes.length === 0) return;
    pendingScopes = pendingScopes.filter(({ scope }) => !suspendedScopes.includes(scope));
    const scopes = storage.getStore();
    lastAwaitPromise = promise;
    scopesByPromise.set(promise, scopes);
    storage.enterWith(scopes?.filter((scope) => !suspendedScopes.includes(scope)));
  }

  function onBefore(promise: Promise<unknown>): void {
    if (scopesByPromise.has(promise)) storage.enterWith(scopesByPromise.get(promise));
  }

  let openCount = 0;
  let removeBeforeHook: () => void;
  let removeInitHook: (() => void) | undefined;
  return (scopes) => {
    const { promiseHooks } = process.getBuiltinModule('node:v8');
    storage.enterWith(scopes);
    pendingScopes.push({ scope: scopes[0]!, stack: captureSyncStack(captureSyncStack) });
    if (openCount++ === 0) removeBeforeHook = promiseHooks.onBefore(onBefore) as () => void;
    if (!removeInitHook) {
      removeInitHook = promiseHooks.onInit(onInit) as () => void;
      queueMicrotask(() => {
        removeInitHook!();
        removeInitHook = undefined;
        lastAwaitPromise = undefined;
        pendingScopes = [];
      });
    }
    // A promise hook slows every promise of the process down.
    return () => {
      if (--openCount === 0) removeBeforeHook();
    };
  };
}

/** Captures the frames below `below`, outermost first, without Node.js internals and async frames. */
function captureSyncStack(below: Callee): Frame[] {
  const frames = captureFramesBelow(below);
  return frames.filter((frame) => !frame.isAsync && !frame.file?.startsWith('node:')).reverse();
}

/** Whether the innermost invocation in `currentStack` was already running in `entryStack`. */
function isCallerOrSelf(currentStack: Frame[], entryStack: Frame[]): boolean {
  const innermostIndex = currentStack.length - 1;
  return currentStack.every((frame, index) => {
    const entryFrame = entryStack[index];
    return (
      entryFrame &&
      (index < innermostIndex
        ? isSameFrame(frame, entryFrame)
        : frame.file === entryFrame.file && frame.name === entryFrame.name)
    );
  });
}
