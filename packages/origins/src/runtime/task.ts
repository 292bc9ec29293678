import { createHiddenMap, tryCall } from '@backtrail/frame/internal';
import type { SiteData } from '../compiled-site.ts';
import { isObject } from '../host.ts';
import { runningCall } from '../running.ts';
import { noteDiscardedAwait } from '../trail-branches.ts';

/** What the tasks of one file share. */
export interface TaskFile {
  readonly getSite: (id: number) => SiteData;
  /** Called with the error that `awaited` rejected with, at the `await` site `site`. */
  readonly onRejection: (error: unknown, awaited: unknown, site: SiteData) => void;
  /** Called with an error that a `catch` received while no `await` was pending. */
  readonly onCaught?: (...args: [error?: unknown]) => void;
}

type Method = (this: unknown) => unknown;

// Captured at load time, since the program may replace them.
/* oxlint-disable typescript/unbound-method */
const { resolve } = Promise;
const { then } = Promise.prototype;
/* oxlint-enable typescript/unbound-method */
const { asyncIterator, iterator: syncIterator } = Symbol;
const { apply } = Reflect;

/** Subscribes to the rejection of `promise`. Without a fulfilment handler, its value's `then` would be read again. */
export function onRejected(promise: unknown, handler: (error: unknown) => void): void {
  void tryCall(() =>
    then.call(
      promise,
      () => {},
      (error) => tryCall(() => handler(error)),
    ),
  );
}

/**
 * Like {@link onRejected}, for a promise that has not rejected yet. A debugger takes a rejection handler, but not a
 * `finally`, for a sign that the error will be caught. `handler` runs one microtask later.
 */
export async function observeRejection(promise: unknown, handler: (error: unknown) => void): Promise<void> {
  let isFulfilled = false;
  try {
    await promise;
    isFulfilled = true;
  } finally {
    if (!isFulfilled) onRejected(promise, handler);
    // oxlint-disable-next-line no-unsafe-finally -- It discards the rejection.
    return;
  }
}

/** By the promise that it was converted to, an awaited object that is not a native promise. */
const thenables = createHiddenMap<unknown>();

/**
 * Creates the function that a file calls at each `await`. It returns the promise that `await value` would create, so
 * that no microtask moves. Its members receive the pending promise, which is no object if nothing is pending.
 *
 * @param asyncFunction One of the file's realm, whose `Promise` is the one that its `await` converts to.
 */
export function createAwait(asyncFunction: () => Promise<void>, file: TaskFile): object {
  const { getSite, onRejection, onCaught } = file;
  const realmPromise = asyncFunction().constructor;

  function convert(value: unknown): unknown {
    runningCall.site = runningCall.unfinished = undefined;
    if (typeof value === 'object' ? value === null : typeof value !== 'function') return value;
    const promise: object = resolve.call(realmPromise, value);
    if (promise !== value) thenables.set(promise, value);
    return promise;
  }

  const noteFailure = (error: unknown, promise: object, id: number): void =>
    onRejection(error, thenables.get(promise) ?? promise, getSite(id));

  /** For an `await` with no `finally` around it. */
  convert.watch = (value: unknown, id: number): unknown => {
    const promise = convert(value);
    if (isObject(promise)) void observeRejection(promise, (error) => noteFailure(error, promise, id));
    return promise;
  };

  /** A promise that is still pending has rejected. The handler runs before any task that awaits this one resumes. */
  convert.end = (promise: unknown, id: number): void => {
    if (isObject(promise)) onRejected(promise, (error) => noteFailure(error, promise, id));
  };

  /** Called by a `catch`, with no `error` if it has no plain binding. */
  convert.caught = (promise: unknown, id: number, ...args: [error?: unknown]): void => {
    if (!isObject(promise)) onCaught?.(...args);
    else if (args.length > 0) tryCall(() => noteFailure(args[0], promise, id));
    else onRejected(promise, (error) => isObject(error) && noteDiscardedAwait(error, getSite(id).frame));
  };

  /** Returns an iterable that calls `setPending` with each promise that `for await` takes from `iterable`. */
  convert.iterate = function iterate(
    iterable: Record<symbol, Method | undefined> | undefined,
    id: number,
    setPending: (promise: unknown) => unknown,
  ): unknown {
    const asyncMethod = iterable?.[asyncIterator];
    const isAsync = asyncMethod != null;
    const method = isAsync ? asyncMethod : iterable?.[syncIterator];
    if (typeof method !== 'function') {
      const error = new TypeError(
        iterable == null
          ? `Cannot read properties of ${iterable} (reading 'Symbol(Symbol.asyncIterator)')`
          : `${getSite(id).api} is not async iterable`,
      );
      Error.captureStackTrace?.(error, iterate);
      throw error;
    }
    const iterator = apply(method, iterable, []) as { next: Method; return?: Method };
    const wrapper = isObject(iterator)
      ? wrapIterator(iterator, isAsync, (value) => setPending(convert(value)))
      : iterator;
    return { [isAsync ? asyncIterator : syncIterator]: () => wrapper };
  };

  return convert;
}

/** @param mapAwaited Replaces each value that `for await` is about to await. */
function wrapIterator(
  iterator: { next: Method; return?: Method },
  isAsync: boolean,
  mapAwaited: (value: unknown) => unknown,
): object {
  const { next } = iterator;
  const getNext = (): unknown => {
    const result = apply(next, iterator, []);
    if (isAsync) return mapAwaited(result);
    if (!isObject(result)) return result;
    const { done, value } = result as IteratorResult<unknown>;
    return { done, value: mapAwaited(value) };
  };
  return {
    next: typeof next === 'function' ? getNext : next,
    get return() {
      const close = iterator.return;
      return typeof close === 'function' ? () => apply(close, iterator, []) : close;
    },
  };
}
