export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** `getOrInsertComputed` for a `Map` or a `WeakMap`. That method is newer than the browser baseline. */
export function getOrCompute<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, compute());
  return map.get(key)!;
}

/** Yields `start`, then each object that it inherits from. */
export function* walkPrototypeChain(start: object): Generator<object> {
  for (let current: object | null = start; current; current = Object.getPrototypeOf(current) as object | null)
    yield current;
}
