import type { Frame } from '@backtrail/frame';
import type { MergedErrorData, Origin } from './core/error-data.ts';
import { inspectValue } from './values/inspect.ts';

export interface LoggedFrame extends Frame {
  /** The trimmed source line that a traceback quotes. A file whose line differs is not shown. */
  readonly source?: string;
  /** The number of consecutive repetitions that the log counts instead of listing. */
  readonly repeats?: number;
  /** Why the frame has no position. */
  readonly unmapped?: string;
}

/** A failure before translation, as read from an error object or a log. */
export interface Failure extends MergedErrorData {
  readonly name: string;
  readonly className?: string;
  readonly message: string;
  readonly code?: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** Other text of its stack, such as the excerpt of a template. */
  readonly details?: string;
  /** Where an `error` event was emitted with no listener. */
  readonly emitted?: { readonly title: string; readonly frames: readonly Frame[] };
  /** Its stack, outermost first. */
  readonly frames: readonly LoggedFrame[];
  /** The line of the log where it starts. */
  readonly logLine?: number;
  /** The line of the log where it ends. */
  readonly logEndLine?: number;
  /** The thrown value, if available. Its attached and explainer data replace the failure's own. */
  readonly thrown?: unknown;
  /** Locations of which one built the failing object. They are listed as origins, and no line is blamed. */
  readonly candidates?: readonly Origin[];
  readonly causes?: readonly Failure[];
  /** On an entry of `causes`: true for a member of an aggregate. */
  readonly isMember?: boolean;
  /** True if causes beyond the limits were omitted. */
  readonly truncated?: boolean;
}

/** How many frames V8 records by default. */
export const ENGINE_STACK_LIMIT = 10;
export const MAX_CAUSE_DEPTH = 32;
/** The total number of causes and members that are read for one error. */
export const MAX_ERRORS = 10_000;

/** Creates the failure for a thrown value that is not an error. */
export function createValueFailure(value: unknown): Failure {
  return {
    name: 'Thrown value',
    message: Object(value) === value ? inspectValue(value) : String(value),
    frames: [],
  };
}
