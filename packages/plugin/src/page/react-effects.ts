/** An entry of a function component's circular list of effects. */
interface Effect {
  readonly create: () => unknown;
  /** `destroy` is the result of `create`. */
  readonly inst?: { readonly destroy?: unknown };
  readonly next: Effect;
}

export interface EffectFiber {
  readonly updateQueue: { readonly lastEffect?: Effect | null } | null;
}

export const UPDATE_LOOP_MESSAGE = 'Maximum update depth exceeded';

/** React logs its error after 50 consecutive commits whose effects set state. The console is observed from this one on. */
const OBSERVE_THRESHOLD = 25;

/** The first effect function of `fiber` that returned neither a function nor undefined. */
export function findInvalidEffect({ updateQueue }: EffectFiber): Effect['create'] | undefined {
  const last = updateQueue?.lastEffect;
  for (let effect = last?.next; effect; effect = effect === last ? undefined : effect.next) {
    const cleanup = effect.inst?.destroy;
    if (cleanup !== undefined && typeof cleanup !== 'function') return effect.create;
  }
  return undefined;
}

/**
 * React reports an effect loop only through `console.error`, during the call that sets state. That method is wrapped
 * only while a loop is likely, since DevTools shows a wrapper as the location of every message.
 *
 * @param onLoopError Receives React's message as an error with the stack of that call.
 * @returns The function to call after the passive effects of each commit.
 */
export function createEffectLoopDetector(
  onLoopError: (error: Error) => void,
): (root: { readonly pendingLanes: number }) => void {
  const commitCounts = new Map<object, number>();
  let restoreConsole: (() => void) | undefined;

  function wrapConsole(): () => void {
    const original = console.error;
    console.error = function logError(...args: unknown[]) {
      const [message] = args;
      if (typeof message === 'string' && message.startsWith(UPDATE_LOOP_MESSAGE)) {
        const error = new Error(message);
        Error.captureStackTrace?.(error, logError);
        onLoopError(error);
      }
      original.apply(this, args);
    };
    const wrapper = console.error;
    return () => {
      if (console.error === wrapper) console.error = original;
    };
  }

  return (root) => {
    const commitCount = root.pendingLanes === 0 ? 0 : (commitCounts.get(root) ?? 0) + 1;
    if (commitCount > 0) commitCounts.set(root, commitCount);
    else commitCounts.delete(root);
    if (commitCount >= OBSERVE_THRESHOLD) restoreConsole ??= wrapConsole();
    if (commitCounts.size > 0) return;
    restoreConsole?.();
    restoreConsole = undefined;
  };
}
