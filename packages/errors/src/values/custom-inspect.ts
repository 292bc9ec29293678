import { walkPrototypeChain } from '@backtrail/frame/internal';

const CUSTOM_INSPECT = Symbol.for('nodejs.util.inspect.custom');

/**
 * Calls the `util.inspect.custom` method of `object`, which a class defines to hide its values. Returns `object`
 * itself if it has none. Throws what the method throws.
 *
 * @param inspect Formats a value for the method, in place of `util.inspect`.
 */
export function runCustomInspect(
  object: object,
  depth: number,
  inspect: (value: unknown) => string,
): unknown {
  // Descriptors, since a proxy may return a function for any key.
  for (const owner of walkPrototypeChain(object)) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, CUSTOM_INSPECT);
    if (!descriptor) continue;
    const method: unknown = descriptor.get ? descriptor.get.call(object) : descriptor.value;
    if (typeof method !== 'function') break;
    return method.call(object, depth, { depth, colors: false, stylize: (text: string) => text }, inspect);
  }
  return object;
}
