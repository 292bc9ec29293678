import { getOrCompute, isObject } from '@backtrail/frame/internal';
import { host } from '../runtime/host.ts';
import type { Property, Undo } from '../runtime/property.ts';
import { state, type Substitute } from './state.ts';

const { substitutes, originals } = state;

export function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  // Not a comparison with Object.prototype, since each realm has its own.
  return prototype === Object.prototype || prototype === null || isObjectPrototype(prototype);
}

export function isObjectPrototype(value: object): boolean {
  return Object.getPrototypeOf(value) === null && Object.hasOwn(value, 'isPrototypeOf');
}

/** Returns the value that the program currently reads from a property, through its owner's substitute if installed. */
export function readProperty({ owner, key }: Property): unknown {
  const substitute = substitutes.get(owner);
  return Reflect.get(substitute?.undo ? substitute.object : owner, key);
}

/** Returns the library's object for a wrapper or a substitute, and otherwise `value`. */
export function getOriginal(value: object): object {
  return originals.get(value) ?? value;
}

/** Defines accessors on `copy` that forward to the own properties of `original`, so no state is duplicated. */
export function mirrorProperties<Copy extends object>(copy: Copy, original: object): Copy {
  originals.set(copy, original);
  for (const key of Reflect.ownKeys(original)) {
    if (Object.hasOwn(copy, key) || (typeof copy === 'function' && isRestrictedKey(key))) continue;
    Object.defineProperty(copy, key, {
      configurable: true,
      enumerable: Object.prototype.propertyIsEnumerable.call(original, key),
      get(this: object): unknown {
        const value: unknown = Reflect.get(original, key, this === copy ? original : this);
        return usesPrivateFields(value) ? value.bind(original) : value;
      },
      set(this: object, value: unknown) {
        Reflect.set(original, key, value, this === copy ? original : this);
      },
    });
  }
  return copy;

  /** A static method that reads `this.#field` requires the original class as its receiver. */
  function usesPrivateFields(value: unknown): value is Function {
    if (typeof copy !== 'function' || typeof value !== 'function' || value.prototype) return false;
    return Function.prototype.toString.call(value).includes('this.#');
  }
}

export function isRestrictedKey(key: PropertyKey): boolean {
  return key === 'arguments' || key === 'caller';
}

/**
 * Replaces the value of `property` with `value`. Tries, in order: redefining the property, redefining the property
 * that its getter forwards to, and installing a substitute for its owner. Returns undefined if all fail.
 *
 * @param onLiveBinding Receives a getter for the library's current value, if that can change after the replacement.
 */
export function replaceProperty(
  property: Property,
  value: unknown,
  onLiveBinding?: (getCurrent: () => unknown) => void,
): Undo | undefined {
  const { owner, key } = property;
  const getter = Object.getOwnPropertyDescriptor(owner, key)?.get;
  const undoOnOwner = redefineProperty(owner, key, value);
  if (undoOnOwner && getter) onLiveBinding?.(getter.bind(owner));
  const undo = undoOnOwner ?? (getter && redefineGetterSource(property, value));
  if (undo) return undo;

  const substitute = installSubstitute(property);
  if (!substitute) return undefined;
  const undoOnSubstitute = redefineProperty(substitute.object, key, value)!;
  onLiveBinding?.(() => Reflect.get(owner, key));
  substitute.referenceCount++;
  return () => {
    undoOnSubstitute();
    if (--substitute.referenceCount > 0) return;
    substitute.undo?.();
    substitute.undo = undefined;
  };
}

/**
 * Installs existing substitutes along the property's parent chain too, since one object can be exported under two
 * names.
 */
export function installAncestorSubstitutes({ owner, parent }: Property): void {
  if (!parent) return;
  const substitute = substitutes.get(owner);
  const undoFirst = substitute?.undo;
  const undoSecond =
    undoFirst && readProperty(parent) === owner && replaceProperty(parent, substitute.object);
  if (undoSecond) {
    substitute.undo = () => {
      undoSecond();
      undoFirst();
    };
  }
  installAncestorSubstitutes(parent);
}

function redefineProperty(owner: object, key: string, value: unknown): Undo | undefined {
  const oldDescriptor = Object.getOwnPropertyDescriptor(owner, key);
  let newDescriptor: PropertyDescriptor = { value };
  // A non-enumerable own property shadows an inherited method, so `Object.keys` and sibling classes are unaffected.
  if (!oldDescriptor) newDescriptor = { value, writable: true, configurable: true };
  else if (!('value' in oldDescriptor)) newDescriptor = { get: () => value };
  if (!Reflect.defineProperty(owner, key, newDescriptor)) return undefined;
  return () => {
    // Keep a value that the program has assigned since.
    if (Reflect.get(owner, key) !== value) return;
    if (oldDescriptor) Reflect.defineProperty(owner, key, oldDescriptor);
    else Reflect.deleteProperty(owner, key);
  };
}

/** Bundlers compile `export * from` to getters. Patching their source reaches sibling packages' calls too. */
function redefineGetterSource({ owner, key }: Property, value: unknown): Undo | undefined {
  const current: unknown = Reflect.get(owner, key);
  for (const exports of host.getLoadedExports()) {
    if (!isObject(exports) || Object.getOwnPropertyDescriptor(exports, key)?.value !== current) continue;
    const undo = redefineProperty(getOriginal(exports), key, value);
    if (Reflect.get(owner, key) === value) return undo;
    undo?.();
  }
  return undefined;
}

function installSubstitute({ owner, parent }: Property): Substitute | undefined {
  // Instances and prototypes are compared by identity, so they cannot be substituted.
  if (!parent || parent.key === 'prototype' || !isPlainObject(owner)) return undefined;
  const substitute = getOrCompute(substitutes, owner, () => ({
    object: Object.create(Object.getPrototypeOf(owner)),
    referenceCount: 0,
  }));
  if (!substitute.undo) {
    mirrorProperties(substitute.object, owner);
    substitute.undo = replaceProperty(parent, substitute.object);
  }
  return substitute.undo && substitute;
}
