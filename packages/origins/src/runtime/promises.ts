// Rejections that no `await` in user code receives. Only a promise that is about to get a handler is subscribed to,
// so unhandled rejections, the debugger's prediction and the order of microtasks stay the same.
import { tryCall } from '@backtrail/frame/internal';
import { findDescriptor, host, isObject } from '../host.ts';
import { getTag } from '../tags.ts';
import { noteRejection } from './rejections.ts';
import { observeRejection, onRejected } from './task.ts';

/** The members of a longer list come from the same few lines. */
const MAX_WATCHED = 1000;
/** After this many consecutive members without a tag, only the first `SAMPLE_SIZE` of each list are looked up. */
const MAX_UNTAGGED = 10_000;
const SAMPLE_SIZE = 8;

let untaggedCount = 0;

// Captured at load time, since the program may replace the globals.
const { iterator } = Symbol;
const { prototype } = Promise;
const { getPrototypeOf, hasOwn } = Object;

/** The `Promise.prototype` of each realm that has compiled code, such as a test runner's `vm` context. */
const realmPrototypes = new WeakSet<object>([prototype]);

/** Registers the realm of `asyncFunction`, so that its promises are watched. */
export function addRealm(asyncFunction: () => Promise<void>): void {
  realmPrototypes.add(getPrototypeOf(asyncFunction()) as object);
}

/** Whether `value` is a native promise whose `then` runs none of the program's code. */
export function isOrdinaryPromise(value: object): boolean {
  const isPlain = host.isPromise(value) && realmPrototypes.has(getPrototypeOf(value) as object);
  return isPlain && !hasOwn(value, 'constructor') && !hasOwn(value, 'then');
}

/**
 * Subscribes to `value` if it is a tagged promise.
 *
 * @param isHandled Whether it is about to get a rejection handler, which must see the trail.
 */
export function watchPromise(value: unknown, isHandled = false): void {
  if (!getTag(value) || !isOrdinaryPromise(value as object)) return;
  const handler = (error: unknown): void => noteRejection(error, value);
  // An `await` of another realm's promise would subscribe to it one microtask late.
  if (isHandled || getPrototypeOf(value) !== prototype) onRejected(value, handler);
  else void observeRejection(value, handler);
}

/** Watches a value that only the engine will see, so that a lazy thenable can be replaced by a wrapper. */
export function watchAdopted(value: unknown): unknown {
  if (!isObject(value) || !getTag(value)) return value;
  watchPromise(value);
  const method: unknown = isOrdinaryPromise(value) ? undefined : findDescriptor(value, 'then')?.value;
  if (typeof method !== 'function' || host.isPromise(value)) return value;
  return {
    // oxlint-disable-next-line unicorn/no-thenable
    then: (resolve: unknown, reject: (error: unknown) => void): unknown =>
      method.call(value, resolve, (error: unknown) => {
        tryCall(() => noteRejection(error, value));
        reject(error);
      }),
  };
}

/** For the argument of `Promise.all` and its relatives. Any iterable but a plain array can be read only once. */
export function watchCombined(list: unknown): unknown {
  if (!isObject(list) || !host.isSafeToInspect(list) || !Array.isArray(list) || list.length > MAX_WATCHED)
    return list;
  // In every realm, `Array.prototype` is an array, and the prototype of a subclass is not.
  if (!Array.isArray(getPrototypeOf(list)) || hasOwn(list, iterator)) return list;
  let copy: unknown[] | undefined;
  for (let index = 0; index < list.length; index++) {
    if (index >= SAMPLE_SIZE && untaggedCount > MAX_UNTAGGED) break;
    const member: unknown = list[index];
    untaggedCount = getTag(member) ? 0 : untaggedCount + 1;
    if (untaggedCount > 0) continue;
    const watched = watchAdopted(member);
    if (watched !== member) (copy ??= [...list])[index] = watched;
  }
  return copy ?? list;
}
