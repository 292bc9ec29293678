import type { SettlementListeners } from '@backtrail/origins/response-json';

/**
 * Observes a promise that undici creates with `Promise.withResolvers` during `call`. A reaction would mark a rejection
 * as handled, and a derived promise would settle one microtask later, so the resolving functions are wrapped instead.
 */
export function observeUndiciPromise(
  call: () => Promise<unknown>,
  { onFulfilled, onRejected }: SettlementListeners,
): Promise<unknown> {
  const owner = Promise;
  const original: unknown = Object.getOwnPropertyDescriptor(owner, 'withResolvers')?.value;
  if (typeof original !== 'function') return call();
  Reflect.set(owner, 'withResolvers', function withResolvers(this: unknown): PromiseWithResolvers<unknown> {
    const { promise, resolve, reject } = Reflect.apply(original, this, []) as PromiseWithResolvers<unknown>;
    return {
      promise,
      resolve(value) {
        onFulfilled?.(value);
        resolve(value);
      },
      reject(error) {
        onRejected?.(error);
        reject(error);
      },
    };
  });
  try {
    return call();
  } finally {
    Reflect.set(owner, 'withResolvers', original);
  }
}
