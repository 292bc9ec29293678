// The table of sites that the compiler writes into a file, and that @backtrail/origins reads.
// docs/architecture.md describes the protocol.

/** One site. Rows are numbered from 1, and trailing fields may be omitted. */
export type SiteRow = [
  line: number,
  column: number,
  /** The enclosing function, or empty. */
  name?: string,
  /** A bit mask of {@link SiteFlags}. An `await` has none. */
  flags?: number,
  /** The callee, or the operand of a `for await`, as the engine would print it. */
  api?: string,
  /** For a call of `then`, `catch` or `finally`, the site of the call that made the first promise of its chain. */
  promiseSite?: number,
  /** The position at which the result is used as a condition. */
  conditionLine?: number,
  conditionColumn?: number,
  /** For a recorded call, the site of the call that returned its receiver. */
  receiverSite?: number,
];

export const SiteFlags = {
  isCall: 1,
  isThrow: 2,
  /** A `throw` of a constant, which many failures may share. */
  throwsConstant: 4,
  /** The call is in code that the engine may optimize, where its tag must soon cost nothing. */
  mayBeHot: 8,
  /** The result reaches the condition through a `const`. */
  isConditionIndirect: 16,
  isReturned: 32,
  /** The call is inside the arguments of another. */
  isNested: 64,
  /** A read of a member, whose getter may throw, on the way to a recorded call. */
  isMemberRead: 128,
  /** A chain of `then` has a callback that is passed by reference, whose promise no site observes. */
  hasUnwatchedCallback: 256,
} as const;
