import type { SettlementListeners } from '@backtrail/origins/response-json';

/**
 * Observes a promise of the browser through a derived one. Chromium's `SyntaxError` for a response's body has no
 * frames, and raises no `unhandledrejection`, so it is replaced by an equal one that script creates.
 */
export function observePagePromise(
  call: () => Promise<unknown>,
  { onFulfilled, onRejected }: SettlementListeners,
): Promise<unknown> {
  return call().then(
    (value) => {
      onFulfilled?.(value);
      return value;
    },
    onRejected &&
      ((reason: unknown) => {
        const error = reason instanceof SyntaxError ? new SyntaxError(reason.message) : reason;
        onRejected(error);
        throw error;
      }),
  );
}
