/** Gives the global object of a `vm` context this thread's run-time and shared state. */
export function shareGlobals(contextGlobal: object): void {
  for (const key of Object.getOwnPropertySymbols(globalThis)) {
    if (!Symbol.keyFor(key)?.startsWith('backtrail.') || key in contextGlobal) continue;
    // After each test file, Jest deletes the properties of every value that a data property of its global holds.
    Object.defineProperty(contextGlobal, key, {
      get: (): unknown => Reflect.get(globalThis, key),
      configurable: true,
    });
  }
}
