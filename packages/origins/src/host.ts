import { state } from './state.ts';

/** Platform-dependent operations. Node's entry overrides the portable defaults. */
export interface Host {
  /** Whether inspecting `value` is guaranteed to run no proxy trap. */
  isSafeToInspect(value: object): boolean;
  /** Whether `value` is a native promise, of any subclass. */
  isPromise(value: object): value is Promise<unknown>;
  isError(value: object): value is Error;
  /** Absent except on Node. */
  isEmitter?(value: object): boolean;
}

// Captured at load time, since the program may replace the globals.
const { prototype } = Promise;
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

export const host: Host = (state.host ??= {
  isSafeToInspect: () => false,
  isPromise: (value): value is Promise<unknown> => Object.prototype.isPrototypeOf.call(prototype, value),
  isError: (value): value is Error => Object.prototype.isPrototypeOf.call(Error.prototype, value),
});

export function isObject(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/** The descriptor of `key` on `value` or its prototypes. It runs no getter, and stops at a proxy. */
export function findDescriptor(value: object, key: PropertyKey): PropertyDescriptor | undefined {
  for (
    let owner: object | null = value;
    owner && host.isSafeToInspect(owner);
    owner = getPrototypeOf(owner)
  ) {
    const descriptor = getOwnPropertyDescriptor(owner, key);
    if (descriptor) return descriptor;
  }
  return undefined;
}
