import { attachErrorData } from '@backtrail/errors/data';
import { isUserFrame } from '@backtrail/frame';
import { tryCall, isBacktrailFile } from '@backtrail/frame/internal';
import { extractStack } from '@backtrail/stack';
import { isObject } from '../host.ts';
import { runningCall, runningSite } from '../running.ts';
import type { Site } from '../site.ts';
import { state } from '../state.ts';
import type { CallValues } from './explain-call.ts';
import {
  wrappedCalls,
  getResumedSite,
  runWithCallSite,
  captureUncompiledTrace,
  captureUserStack,
} from './running-call.ts';

/** A call that an error is propagating out of. */
export interface FailedWrappedCall extends CallValues {
  /** Whether user code made the call directly, rather than through another library. */
  readonly isDirect: boolean;
  /** Whether the error has propagated out of no other wrapped call and no user callback. */
  readonly isInnermost: boolean;
}

export interface WrapOptions {
  /** Such as `tf.matMul`. */
  readonly api: string;
  /** Whether its receiver is one of its operands. */
  readonly isMethod?: boolean;
  /** The kind of return value. A promise is tracked until it settles, and a function is wrapped too. */
  readonly returnKind?: 'promise' | 'function' | undefined;
  /** Called at the start of each user call, while that call is on the stack. */
  readonly onCall?: ((site: Site) => void) | undefined;
  readonly onFailure: (error: object, call: FailedWrappedCall) => void;
}

/** The errors that have propagated out of a wrapper or a callback. */
const propagatedErrors = new WeakSet<object>();

/**
 * Wraps `original` to track the user call in progress: from compiled code at no cost, and otherwise by a stack
 * capture. The library's nested calls inherit that site.
 */
export function wrapCall(original: Function, options: WrapOptions): Function {
  const { api, isMethod, returnKind, onCall } = options;
  state.hasPreset = true;
  const name = api.slice(api.lastIndexOf('.') + 1);
  const isDirectBySite = new WeakMap<Site, boolean>();

  /** Call it while the wrapper is on the stack. */
  function isDirect(compiledSite: Site | undefined): boolean {
    if (!compiledSite) return isCalledByUser(wrapper);
    // In a bundle every frame looks like the user's, but a method is called by its own name.
    if (!isDirectBySite.has(compiledSite))
      isDirectBySite.set(
        compiledSite,
        (!isMethod || compiledSite.api.endsWith(name)) && isCalledByUser(wrapper),
      );
    return isDirectBySite.get(compiledSite)!;
  }

  // Fast path for the library's internal calls. The engine allocates no array for arguments that are only forwarded.
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    return (wrappedCalls.current && !runningCall.site ? original : enterCall).apply(this, args);
  }

  function enterCall(this: unknown, ...args: unknown[]): unknown {
    const compiledSite = runningSite();
    const trace = compiledSite?.trace ?? captureUncompiledTrace(wrapper, isMethod ? this : undefined);
    if (!trace) return runWithCallSite(getResumedSite(), original.bind(this, ...args));

    const site = { api, trace };
    const { current } = wrappedCalls;
    const { site: outerSite } = runningCall;
    wrappedCalls.current = site;
    runningCall.site = undefined;
    try {
      onCall?.(site);
      const wrappedArgs = args.some(isFunction) && isDirect(compiledSite) ? args.map(wrapUserCallback) : args;
      const result: unknown = original.apply(this, wrappedArgs);
      // The running call may belong to another library, which may call this one again.
      runningCall.site = outerSite;
      if (returnKind === 'promise' && result instanceof Promise)
        return trackPromise(result, site, options, describeCall(this, args, compiledSite));
      if (returnKind === 'function' && isFunction(result))
        return wrapCall(result, { api: `${api}.returned`, onFailure: options.onFailure });
      return result;
    } catch (error) {
      const call = describeCall(this, args, compiledSite);
      // Relevant frames, such as those of generated code, may be between the user call and this one.
      if (compiledSite && !compiledSite.api.endsWith(name))
        tryCall(() => attachErrorData(error, { ranAt: captureUserStack() }));
      reportFailure(error, site, options, call);
      throw error;
    } finally {
      wrappedCalls.current = current;
    }
  }

  function describeCall(self: unknown, args: unknown[], compiledSite: Site | undefined): Call {
    const receiver = isMethod ? self : undefined;
    // `isDirect` throws after a stack overflow.
    return { api, receiver, args, isDirect: !!tryCall(() => isDirect(compiledSite)) };
  }

  return Object.defineProperties(wrapper, {
    name: { value: original.name },
    length: { value: original.length },
  });
}

/** Wraps a user function so that no library call is current while it runs. Any other value is returned unchanged. */
export function wrapUserCallback<Value>(value: Value): Value {
  if (!isFunction(value)) return value;
  return function (this: unknown, ...args: unknown[]): unknown {
    const { current } = wrappedCalls;
    const { site: outerSite } = runningCall;
    wrappedCalls.current = undefined;
    runningCall.site = undefined;
    try {
      return value.apply(this, args);
    } catch (error) {
      if (isObject(error)) propagatedErrors.add(error);
      throw error;
    } finally {
      wrappedCalls.current = current;
      runningCall.site = outerSite;
    }
  } as Value;
}

function isFunction(value: unknown): value is Function {
  return typeof value === 'function';
}

/** Skips the frames of built-ins, which have no file, and of the tracer's wrapper. */
function isCalledByUser(callee: Function): boolean {
  const frames = [...extractStack({ below: callee, limit: 5 })];
  const caller = frames.findLast(({ file }) => file && !isBacktrailFile(file));
  return !!caller && isUserFrame(caller);
}

type Call = Omit<FailedWrappedCall, 'isInnermost'>;

/**
 * Subscribing to `promise` marks its rejection as handled, so the caller gets a derived promise that rejects instead.
 */
function trackPromise(
  promise: Promise<unknown>,
  site: Site,
  options: WrapOptions,
  call: Call,
): Promise<unknown> {
  wrappedCalls.pending.add(site);
  return promise.then(
    (value) => {
      wrappedCalls.pending.delete(site);
      return value;
    },
    (error: unknown) => {
      wrappedCalls.pending.delete(site);
      reportFailure(error, site, options, call);
      throw error;
    },
  );
}

function reportFailure(error: unknown, site: Site, { onFailure }: WrapOptions, call: Call): void {
  if (!isObject(error)) return;
  const isInnermost = !propagatedErrors.has(error);
  propagatedErrors.add(error);
  attachErrorData(error, { ranAt: site.trace });
  tryCall(() => onFailure(error, { ...call, isInnermost }));
}
