import type { Failure } from '../failure.ts';
import { ANCHOR_FILTER } from './anchor.ts';
import { FragmentJoiner } from './fragment-joiner.ts';
import { CONTEXT_LINE_COUNT, LogLimitError, MAX_LINE_LENGTH, MAX_PREFIX_LENGTH } from './limits.ts';
import { toPlainText } from './lines.ts';
import { LogScanner } from './scanner.ts';

/** The number of characters that are searched for an anchor at once. */
const BLOCK_LENGTH = 2 ** 16;
const BLOCK_FILTER = new RegExp(ANCHOR_FILTER, 'm');

export interface LogOptions {
  /** A matching message is a failure even without a stack, such as one that names a graph node. */
  readonly mentions?: RegExp;
  /** Called for a line over the length limit, of which only the start is then read. Without it, `error` is thrown. */
  readonly onLongLine?: (error: LogLimitError) => void;
}

/**
 * Returns the failures in a log, in order, for `translateFailures`. Lines may have any prefix or colour codes, or be
 * JSON.
 *
 * @throws LogLimitError if a line or a failure is too long.
 */
export function readLog(text: string, options?: LogOptions): Failure[] {
  const reader = new LogReader(options);
  return [...reader.write(text), ...reader.end()];
}

/** A streaming {@link readLog}. Chunks may end anywhere, and only the most recent lines are buffered. */
export class LogReader {
  readonly #scanner: LogScanner;
  readonly #joiner = new FragmentJoiner();
  readonly #onLongLine: LogOptions['onLongLine'];
  /** A pattern of `mentions` is written for one line, so it cannot be applied to a block. */
  readonly #hasMentions: boolean;
  /** The latest blocks of lines with no anchor. They are split into lines only if an anchor follows them. */
  readonly #deferredBlocks: { text: string; lineCount: number }[] = [];
  #deferredLineCount = 0;
  #deferredLength = 0;
  #lineCount = 0;
  /** The last line, which has no terminator yet. */
  #partialLine = '';
  /** `#partialLine` exceeded the limit, and the rest of it is dropped. */
  #isTruncated = false;

  constructor({ mentions, onLongLine }: LogOptions = {}) {
    this.#scanner = new LogScanner(mentions, 0);
    this.#onLongLine = onLongLine;
    this.#hasMentions = mentions !== undefined;
  }

  /** How many complete lines have been read. */
  get lineCount(): number {
    return this.#lineCount;
  }

  /** Whether a failure has started, and waits for more lines. */
  get hasIncompleteFailure(): boolean {
    return this.#scanner.hasUnscannedLines;
  }

  /** Returns the failures that are complete so far. */
  write(text: string): Failure[] {
    const failures: Failure[] = [];
    // Blocks are shorter than the line limit, so only a line that spans several of them can exceed it.
    for (let start = 0; start < text.length; start += BLOCK_LENGTH) {
      this.#addChunk(text.slice(start, start + BLOCK_LENGTH));
      for (const failure of this.#scanner.scan(false)) failures.push(failure);
    }
    return failures;
  }

  /** Returns any failure that is waiting for more lines. Call it when a live log is idle. */
  flush(): Failure[] {
    if (this.#partialLine) return [];
    this.#scanner.addLines(this.#joiner.flush());
    return this.#scanner.scan(true);
  }

  /** Returns the remaining failures. */
  end(): Failure[] {
    if (this.#partialLine) this.#addChunk('\n');
    return this.flush();
  }

  #addChunk(text: string): void {
    const [firstBreak, lastBreak] = [text.indexOf('\n'), text.lastIndexOf('\n')];
    this.#extendPartialLine(firstBreak < 0 ? text : text.slice(0, firstBreak));
    if (firstBreak < 0) return;
    // Added separately, since concatenation would copy the whole chunk.
    this.#addLines(this.#partialLine);
    if (firstBreak < lastBreak) this.#addLines(text.slice(firstBreak + 1, lastBreak));
    [this.#partialLine, this.#isTruncated] = [text.slice(lastBreak + 1), false];
  }

  #extendPartialLine(text: string): void {
    if (!this.#isTruncated) this.#partialLine += text;
    if (this.#partialLine.length <= MAX_LINE_LENGTH) return;
    this.#scanner.addLines(this.#joiner.flush());
    const error = new LogLimitError(
      `Line ${this.#lineCount + 1} is over the limit of ${MAX_LINE_LENGTH} characters.`,
    );
    if (!this.#onLongLine) throw error;
    this.#onLongLine(error);
    [this.#partialLine, this.#isTruncated] = [`${this.#partialLine.slice(0, 2 * MAX_PREFIX_LENGTH)}…`, true];
  }

  #addLines(text: string): void {
    const plainText = toPlainText(text);
    const lineCount = countLines(plainText);
    this.#lineCount += lineCount;
    const isAwaited = this.#hasMentions || this.#scanner.hasUnscannedLines;
    if (!isAwaited && !BLOCK_FILTER.test(plainText) && !this.#joiner.mayJoin(plainText))
      return this.#deferBlock(plainText, lineCount);
    for (const block of this.#deferredBlocks.splice(0)) this.#scanner.addContext(block.text.split('\n'));
    this.#deferredLineCount = this.#deferredLength = 0;
    this.#scanner.addLines(this.#joiner.joinFragments(plainText));
  }

  /** Retains `text`, and drops the blocks that are too far back to contain a header. */
  #deferBlock(text: string, lineCount: number): void {
    this.#deferredBlocks.push({ text, lineCount });
    this.#deferredLineCount += lineCount;
    this.#deferredLength += text.length;
    for (;;) {
      const oldest = this.#deferredBlocks[0]!;
      const remainingLineCount = this.#deferredLineCount - oldest.lineCount;
      const remainingLength = this.#deferredLength - oldest.text.length;
      if (remainingLineCount < CONTEXT_LINE_COUNT && remainingLength < MAX_LINE_LENGTH) return;
      this.#deferredBlocks.shift();
      [this.#deferredLineCount, this.#deferredLength] = [remainingLineCount, remainingLength];
      this.#scanner.skipLines(oldest.lineCount);
    }
  }
}

function countLines(text: string): number {
  let lineCount = 1;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) lineCount++;
  return lineCount;
}
