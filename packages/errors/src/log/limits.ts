/** In characters. */
export const MAX_LINE_LENGTH: number = 2 ** 25;
/** The lines, and the characters, that one failure may span. */
export const MAX_FAILURE_LINES = 100_000;
export const MAX_FAILURE_LENGTH: number = 2 ** 27;
/**
 * How many lines of a message are searched, and how many lines of other processes may separate two lines of a stack.
 */
export const MAX_SEARCH_LINES = 500;
/** How many lines before an anchor are retained, since they may contain its header. */
export const CONTEXT_LINE_COUNT: number = 2 * MAX_SEARCH_LINES;
/** How many lines with the stack's own prefix may interrupt it. */
export const MAX_INTERLEAVED_LINES = 5;
/** The maximum length of the prefix that a log puts before each line. */
export const MAX_PREFIX_LENGTH = 500;
/** How deep JSON is searched, JSON in strings included. */
export const MAX_JSON_DEPTH = 64;

/** A log exceeds one of the reader's limits. The message names the line and the limit. */
export class LogLimitError extends RangeError {
  override name = 'LogLimitError';
}
