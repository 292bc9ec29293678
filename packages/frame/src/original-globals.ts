// A program may replace a global around a `require`, as the tests of a polyfill do. Backtrail's modules and their
// dependencies load on demand and read globals as they run, so the originals are restored while they work.
const globals = globalThis as Record<string, unknown>;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { keys, values } = Object;

/** Reads by name are many times as fast as by a computed key, and this runs for every stack that is read. */
// prettier-ignore
const readGlobals = (): object => ({
  Array, ArrayBuffer, Boolean, DataView, Date, Error, Int32Array, JSON, Map, Math, Number, Object, Promise, Proxy,
  Reflect, RegExp, Set, String, Symbol, TextDecoder, TextEncoder, URL, Uint8Array, Uint32Array, WeakMap, WeakRef,
  WeakSet, Buffer: globals['Buffer'], process: globals['process'],
});
const NAMES = keys(readGlobals());
const originals: unknown[] = values(readGlobals());

function hasOriginalGlobals(): boolean {
  try {
    return values(readGlobals()).every((value, index) => value === originals[index]);
  } catch {
    // A global has been deleted.
    return false;
  }
}

/** Calls `callback`, which must run none of the program's code, with the globals that existed when Backtrail loaded. */
export function withOriginalGlobals<T>(callback: () => T, start = 0): T {
  if (start === 0 && hasOriginalGlobals()) return callback();
  let index = start;
  while (index < NAMES.length && globals[NAMES[index]!] === originals[index]) index++;
  if (index === NAMES.length) return callback();
  const name = NAMES[index]!;
  const replacement = getOwnPropertyDescriptor(globals, name);
  defineProperty(globals, name, { value: originals[index], ...(!replacement && { configurable: true }) });
  try {
    return withOriginalGlobals(callback, index + 1);
  } finally {
    if (replacement) defineProperty(globals, name, replacement);
    else deleteProperty(globals, name);
  }
}
