/** The subset of `WeakMap` that associates a value with an object. */
export interface HiddenMap<Value> {
  get(key: unknown): Value | undefined;
  set(key: object, value: Value): void;
}

/** The constructor returns `target`, so a subclass defines its private field on that object. */
class ReturnOverride {
  constructor(target: object) {
    return target;
  }
}

/**
 * Creates a weak map for short-lived keys such as errors. Each value is stored in a private field of its key, which
 * is invisible to the program and saves microseconds of garbage collection per entry over a `WeakMap`.
 */
export function createHiddenMap<Value>(): HiddenMap<Value> {
  const fallback = new WeakMap<object, Value>();
  return class Field extends ReturnOverride {
    #value: Value | undefined;

    static get(key: unknown): Value | undefined {
      if (typeof key !== 'object' || key === null) return fallback.get(key as object);
      return #value in key ? key.#value : fallback.get(key);
    }

    static set(key: object, value: Value): void {
      if (typeof key !== 'object') return void fallback.set(key, value);
      try {
        (#value in key ? key : new Field(key)).#value = value;
      } catch {
        // Some engines reject a private field on a frozen object. `Object.isFrozen` would run a proxy's trap.
        fallback.set(key, value);
      }
    }
  };
}
