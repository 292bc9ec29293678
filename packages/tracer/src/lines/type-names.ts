import { getOriginal } from '../intercept/replace.ts';

/** Only classes and built-in constructors have a `prototype` that cannot be set. */
export function isClass(callable: Function): boolean {
  return Object.getOwnPropertyDescriptor(getOriginal(callable), 'prototype')?.writable === false;
}

/** A dtype is a string, an enum's number, or an object with a name. */
export function getDtypeName(dtype: unknown): string | undefined {
  if (typeof dtype === 'string') return dtype;
  if (typeof dtype === 'number') return String(dtype);
  const name = (dtype as { name?: unknown } | null | undefined)?.name;
  return typeof name === 'string' ? name : undefined;
}
