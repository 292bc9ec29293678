import { isUserFrame, StackTrace, type Frame } from '@backtrail/frame';
import { callSite, extractStack } from '@backtrail/stack';
import { historyOf } from '../records.ts';
import { runningCall, runningSite } from '../running.ts';
import type { Site } from '../site.ts';
import { state, type WrappedCalls } from '../state.ts';

export const wrappedCalls: WrappedCalls = (state.wrappedCalls ??= {
  current: undefined,
  pending: new Set(),
  hasUncompiled: false,
});

/** The maximum number of frames searched for a user frame. */
const MAX_DEPTH = 64;
const UNKNOWN_SITE: Site = { api: '', trace: new StackTrace([]) };

/** Library frames that were observed with no user frame below them, as after an `await`. */
const resumedLibraryFrames = new WeakSet<Frame>();

/** The user call in progress, if it is known without a stack capture. */
export function getKnownSite(): Site | undefined {
  return runningSite() ?? wrappedCalls.current;
}

/** The user call in progress, from a stack capture if necessary. Its trace is empty if there is none. */
export function getCurrentSite(): Site {
  const known = getKnownSite();
  if (known) return known;
  const trace = isResumed() ? undefined : captureNewCallStack();
  if (!trace) return getResumedSite();
  wrappedCalls.hasUncompiled = true;
  return { api: '', trace };
}

/** Runs `callback` with `site` as the current call, for library code that has no wrapper. */
export function runWithCallSite<Result>(site: Site, callback: () => Result): Result {
  const { current } = wrappedCalls;
  const { site: outerSite } = runningCall;
  wrappedCalls.current = site;
  runningCall.site = undefined;
  try {
    return callback();
  } finally {
    wrappedCalls.current = current;
    runningCall.site = outerSite;
  }
}

/**
 * The current stack, if it has a user frame. Library frames are kept, since in a bundle only a source map can
 * distinguish them from user frames.
 */
export function captureUserStack(): StackTrace | undefined {
  const trace = extractStack({ limit: MAX_DEPTH });
  return trace.lastUserFrame() && trace;
}

/**
 * The stack of an uninstrumented call of `callee`. Undefined if a library makes the call after an `await`.
 *
 * @param receiver Undefined for a plain function.
 */
export function captureUncompiledTrace(callee: Function, receiver: unknown): StackTrace | undefined {
  // The compiler does not instrument some method calls, such as `this.fit()`.
  if (isResumed() && (!receiver || historyOf(receiver)?.made === getResumedSite())) return undefined;
  const site = callSite(callee);
  // Reading the frame also releases its receiver, which could retain a chain of earlier values.
  const caller = site.at(-1);
  if (caller && wrappedCalls.pending.size > 0 && resumedLibraryFrames.has(caller)) return undefined;
  const trace = caller && isUserFrame(caller) ? site : captureNewCallStack();
  // A caller with no file is a built-in, as in `list.map(lib.square)`.
  if (!trace && caller?.file) resumedLibraryFrames.add(caller);
  if (trace && !receiver) wrappedCalls.hasUncompiled = true;
  return trace;
}

/** An async frame that only awaits the pending call is not a new call. */
function captureNewCallStack(): StackTrace | undefined {
  const trace = captureUserStack();
  return wrappedCalls.pending.size > 0 && trace?.lastUserFrame()!.isAsync ? undefined : trace;
}

/** If every user call is instrumented, an uninstrumented one comes from a library that resumed after an `await`. */
function isResumed(): boolean {
  return wrappedCalls.pending.size > 0 && !wrappedCalls.hasUncompiled;
}

/** The call that a library resumed after an `await`. It is unknown unless exactly one call is pending. */
export function getResumedSite(): Site {
  return wrappedCalls.pending.size === 1 ? wrappedCalls.pending.values().next().value! : UNKNOWN_SITE;
}
