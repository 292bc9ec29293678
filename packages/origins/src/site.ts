import type { StackTrace } from '@backtrail/frame';

/** A call in the user's code. One call in the source is one object, so sites compare with `===`. */
export interface Site {
  /** What is called, as in `db.selectFrom(...).where`. */
  readonly api: string;
  /** Its innermost user frame is the call. */
  readonly trace: StackTrace;
  /** In a chain such as `sgd().minimize()`, the call that returned the receiver. */
  readonly receiverSite?: Site | undefined;
}
