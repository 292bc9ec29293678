import { EventEmitter } from 'node:events';
import { types } from 'node:util';
import { tryCall } from '@backtrail/frame/internal';
import { host } from '../host.ts';
import { noteEmitted } from '../tags.ts';

const { isNativeError, isPromise, isProxy } = types;
const { getPrototypeOf } = Object;

/** Adds what only Node can do. A second call does nothing. */
export function installNodeHost(): void {
  if (host.isEmitter) return;
  const errorPrototype = Error.prototype;
  host.isSafeToInspect = (value) => !isProxy(value);
  host.isPromise = isPromise;
  host.isError = (value): value is Error => isNativeError(value) || inheritsFrom(value, errorPrototype);
  host.isEmitter = (value) => inheritsFrom(value, EventEmitter.prototype);
  tryCall(watchErrorEvents);
}

/** Like `instanceof`, but it stops at a proxy. */
function inheritsFrom(value: object | null, prototype: object): boolean {
  while (value && value !== prototype && !isProxy(value)) value = getPrototypeOf(value) as object | null;
  return value === prototype;
}

/** Only a listener could see an `error` event otherwise, and one would keep the emitter from throwing it. */
function watchErrorEvents(): void {
  const { prototype } = EventEmitter;
  const original = prototype.emit;
  prototype.emit = function emit(this: EventEmitter, type: string | symbol, ...args: unknown[]): boolean {
    if (type === 'error') tryNoteEmitted(args[0], this);
    return original.call(this, type, ...args);
  };
}

/** A closure in `emit` itself would allocate a context for every event. */
function tryNoteEmitted(error: unknown, emitter: object): void {
  tryCall(() => noteEmitted(error, emitter));
}
