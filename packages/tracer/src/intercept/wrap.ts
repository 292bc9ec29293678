import { forwarding, type StackTrace } from '@backtrail/frame';
import { getOrCompute, isObject, logSuppressedError } from '@backtrail/frame/internal';
import type { Property, Undo } from '../runtime/property.ts';
import type { Api, ApiCall, Locate } from './observer.ts';
import { installAncestorSubstitutes, mirrorProperties, readProperty, replaceProperty } from './replace.ts';
import { state, type Patch, type Subscriber, type Subscription } from './state.ts';

/** One subscriber's record of a call, linked to the previous subscriber's record of the same call. */
interface ActiveCall extends ApiCall {
  readonly subscriber: Subscriber;
  readonly previous: ActiveCall | undefined;
  observerState: unknown;
}

/** The `observerState` of a call whose observer threw in `enter`. */
const ENTER_FAILED = Symbol();
const { apply, construct } = Reflect;
const skipLocate: Locate = () => undefined;

/** Notifies `subscriber` of calls of the function at `property`. Returns undefined if it cannot be replaced. */
export function subscribeToCalls(property: Property, api: Api, subscriber: Subscriber): Undo | undefined {
  const currentFunction = readProperty(property) as Function;
  const existingPatch = state.patches.get(currentFunction);
  const patch = existingPatch?.undo ? existingPatch : installWrapper(property, currentFunction);
  if (!patch) return undefined;
  installAncestorSubstitutes(property);
  addSubscription(patch, { subscriber, api });
  return () => {
    const others = patch.subscriptions.filter((other) => other.subscriber !== subscriber);
    setSubscriptions(patch, others);
    if (others.length > 0) return;
    patch.undo?.();
    patch.undo = undefined;
  };
}

/** Runs `callback` without notifying observers of the traced functions that it calls. */
export function runUnobserved<T>(callback: () => T): T {
  const wasObserving = state.isObserving;
  state.isObserving = true;
  try {
    return callback();
  } finally {
    state.isObserving = wasObserving;
  }
}

/** A function that a subscriber lists twice keeps its first name. */
function addSubscription(patch: Patch, added: Subscription): void {
  const first = patch.subscriptions.find(({ subscriber }) => subscriber === added.subscriber);
  if (!first) return setSubscriptions(patch, [...patch.subscriptions, added]);
  if (added.api.returned) first.api = { ...first.api, returned: added.api.returned };
}

function setSubscriptions(patch: Patch, subscriptions: readonly Subscription[]): void {
  const locators = subscriptions.flatMap(({ subscriber }) => subscriber.observer.locate ?? []);
  patch.subscriptions = subscriptions;
  patch.hasAround = subscriptions.some(({ subscriber }) => subscriber.observer.around);
  patch.locate = locators.reduce((first, next) => (callee) => first(callee) ?? next(callee), skipLocate);
}

function installWrapper(property: Property, original: Function): Patch | undefined {
  const wrappers = getOrCompute(state.wrappers, property.owner, () => new Map());
  const cachedWrapper = wrappers.get(property.key);
  const wrapper =
    cachedWrapper && Object.getPrototypeOf(cachedWrapper) === original
      ? cachedWrapper
      : wrapFunction(original);
  wrappers.set(property.key, wrapper);
  const patch = state.patches.get(wrapper)!;
  patch.undo = replaceProperty(property, wrapper, (getTarget) => (patch.getTarget = getTarget));
  return patch.undo && patch;
}

function wrapFunction(original: Function): Function {
  const patch: Patch = { subscriptions: [], locate: skipLocate, getTarget: () => original };
  const wrapper = createWrapper(patch);
  for (const key of ['name', 'length']) {
    Object.defineProperty(wrapper, key, Object.getOwnPropertyDescriptor(original, key) ?? {});
  }
  wrapper.prototype = original.prototype as unknown;
  Object.setPrototypeOf(wrapper, original);
  mirrorProperties(wrapper, original);
  state.patches.set(wrapper, patch);
  return wrapper;
}

/** Wraps a function that a call returned, for the subscribers that listed the API with `()`. */
function wrapReturned(lastCall: ActiveCall, returned: Function): Function {
  const subscriptions: Subscription[] = [];
  for (let call: ActiveCall | undefined = lastCall; call; call = call.previous) {
    if (call.api.returned) subscriptions.unshift({ subscriber: call.subscriber, api: call.api.returned });
  }
  if (subscriptions.length === 0) return returned;
  const wrapper = runUnobserved(() => wrapFunction(returned));
  setSubscriptions(state.patches.get(wrapper)!, subscriptions);
  return wrapper;
}

function createWrapper(patch: Patch): Function {
  function locate(callee: Function): StackTrace | undefined {
    if (patch.locate === skipLocate || state.isObserving) return undefined;
    state.isObserving = true;
    try {
      return patch.locate(callee);
    } catch (exception) {
      logSuppressedError(exception);
      return undefined;
    } finally {
      state.isObserving = false;
    }
  }

  // The original is called here and not from a helper, since each extra frame displaces a user frame from the end
  // of an error's stack.
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    const site = locate(wrapper);
    const target = patch.getTarget() as Function;
    const call = state.isObserving
      ? undefined
      : notifyEnter(patch.subscriptions, new.target ? undefined : this, args, site);
    let result: unknown;
    forwarding.callee = target;
    forwarding.wrapper = wrapper;
    try {
      const newTarget = new.target === wrapper ? target : new.target;
      if (call && patch.hasAround) result = callWithAround(call, target, this, newTarget);
      else result = newTarget ? construct(target, args, newTarget) : apply(target, this, args);
    } catch (error) {
      forwarding.callee = undefined;
      if (call) notifyLeave(call, error, true);
      throw error;
    }
    forwarding.callee = undefined;
    if (!call) return result;
    return notifyLeave(call, typeof result === 'function' ? wrapReturned(call, result) : result, false);
  }
  return wrapper;
}

/** Calls the original inside the `around` of each observer that has one. */
function callWithAround(
  lastCall: ActiveCall,
  target: Function,
  receiver: unknown,
  newTarget: Function | undefined,
): unknown {
  let run = (): unknown =>
    newTarget ? construct(target, lastCall.args, newTarget) : apply(target, receiver, lastCall.args);
  for (let call: ActiveCall | undefined = lastCall; call; call = call.previous) {
    const { observer } = call.subscriber;
    if (observer.around && call.observerState !== ENTER_FAILED)
      run = observer.around.bind(observer, call.observerState, run);
  }
  return run();
}

function notifyEnter(
  subscriptions: readonly Subscription[],
  receiver: unknown,
  args: unknown[],
  site: StackTrace | undefined,
): ActiveCall | undefined {
  let call: ActiveCall | undefined;
  state.isObserving = true;
  try {
    for (let index = 0; index < subscriptions.length; index++) {
      const { subscriber, api } = subscriptions[index]!;
      if (subscriber.isStopped) continue;
      call = {
        api,
        receiver,
        args,
        depth: subscriber.depth,
        site,
        subscriber,
        previous: call,
        observerState: ENTER_FAILED,
      };
      try {
        call.observerState = subscriber.observer.enter(call);
      } catch (error) {
        subscriber.onError(error);
      }
      subscriber.depth++;
    }
  } finally {
    state.isObserving = false;
  }
  return call;
}

/** Returns the value to return to the caller. */
function notifyLeave(lastCall: ActiveCall, outcome: unknown, failed: boolean): unknown {
  let isAwaited = false;
  for (let call: ActiveCall | undefined = lastCall; call; call = call.previous) {
    const { subscriber, observerState } = call;
    const { observer } = subscriber;
    subscriber.depth = call.depth;
    if (observerState === ENTER_FAILED || subscriber.isStopped || !(observer.leave || observer.settle))
      continue;
    state.isObserving = true;
    try {
      const isPending = observer.settle !== undefined && !failed && isPlainPromise(outcome);
      isAwaited ||= isPending;
      observer.leave?.(observerState, outcome, failed, isPending);
    } catch (error) {
      subscriber.onError(error);
    } finally {
      state.isObserving = false;
    }
  }
  return isAwaited ? derivePromise(lastCall, outcome as Promise<unknown>) : outcome;
}

/** A subclass instance, or a promise with extra properties, must reach the caller unchanged. */
function isPlainPromise(value: unknown): boolean {
  return isObject(value) && Object.getPrototypeOf(value) === Promise.prototype && !Object.keys(value)[0];
}

/** Attaching a handler marks a rejection as handled, so the caller receives a derived promise that rejects instead. */
function derivePromise(lastCall: ActiveCall, promise: Promise<unknown>): Promise<unknown> {
  const derivedPromise = promise.then(
    (value) => {
      notifySettle(lastCall, value, false);
      return value;
    },
    (error: unknown) => {
      notifySettle(lastCall, error, true);
      throw error;
    },
  );
  // If the library returns the same promise twice, return the same derived promise.
  const cached = state.derivedPromises.get(promise);
  if (cached) derivedPromise.catch(() => {});
  else state.derivedPromises.set(promise, derivedPromise);
  return cached ?? derivedPromise;
}

function notifySettle(
  { subscriber, observerState, previous }: ActiveCall,
  outcome: unknown,
  failed: boolean,
): void {
  try {
    if (observerState !== ENTER_FAILED && !subscriber.isStopped)
      runUnobserved(() => subscriber.observer.settle?.(observerState, outcome, failed));
  } catch (error) {
    subscriber.onError(error);
  }
  if (previous) notifySettle(previous, outcome, failed);
}
