import type { Failure } from '../failure.ts';
import { ANCHOR_FILTER, findMentionAnchor, findStackAnchor, parseAtAnchor, type Anchor } from './anchor.ts';
import { createUnwrappers, findJsonFailures, parseEntry, restoreLineBreaks } from './json.ts';
import {
  CONTEXT_LINE_COUNT,
  LogLimitError,
  MAX_FAILURE_LENGTH,
  MAX_FAILURE_LINES,
  MAX_INTERLEAVED_LINES,
  MAX_JSON_DEPTH,
  MAX_LINE_LENGTH,
  MAX_SEARCH_LINES,
} from './limits.ts';
import { toPlainText } from './lines.ts';
import type { LogWindow, Unwrap } from './process-lines.ts';

const CARRIAGE_RETURN = 13;

/** Searches a sliding window of lines for anchors, and parses the failure around each. */
export class LogScanner implements LogWindow {
  #lines: string[] = [];
  readonly #mentions: RegExp | undefined;
  /** The depth of the text in JSON. */
  readonly #depth: number;
  /** How many lines have left the window. */
  #droppedCount = 0;
  #position = 0;
  /** The 0-based numbers, in the whole log, of the lines that belong to a parsed failure. */
  #consumed = new Set<number>();
  /** How many lines an incomplete failure waits for. Doubling the count keeps reparsing linear. */
  #awaitedCount = 0;
  /** Parsing the current failure read past the last buffered line. */
  #hasReachedEnd = false;

  constructor(mentions: RegExp | undefined, depth: number) {
    this.#mentions = mentions;
    this.#depth = depth;
  }

  get isSelfContained(): boolean {
    return this.#depth > 0;
  }

  getLine(position: number): string | undefined {
    if (position >= this.#lines.length) this.#hasReachedEnd = true;
    return this.#lines[position];
  }

  isConsumed(position: number): boolean {
    return this.#consumed.has(this.#droppedCount + position);
  }

  get hasUnscannedLines(): boolean {
    return this.#position < this.#lines.length;
  }

  addLines(lines: readonly string[]): void {
    for (const line of lines)
      this.#lines.push(line.charCodeAt(line.length - 1) === CARRIAGE_RETURN ? line.trimEnd() : line);
  }

  /** Adds lines that contain no anchor. The window must be fully scanned. */
  addContext(lines: readonly string[]): void {
    this.addLines(lines);
    this.#position = this.#lines.length;
  }

  /** Counts `lineCount` lines that no failure can include, and empties the window, which must be fully scanned. */
  skipLines(lineCount: number): void {
    this.#droppedCount += this.#lines.length + lineCount;
    this.#lines = [];
    this.#position = 0;
  }

  /** @param isFinal Do not wait for more lines. */
  scan(isFinal: boolean): Failure[] {
    const failures: Failure[] = [];
    if (!isFinal && this.#lines.length - this.#position < this.#awaitedCount)
      return this.#checkPendingLength(failures);
    this.#awaitedCount = 0;
    for (; this.#position < this.#lines.length; this.#position++) {
      if (!this.#mayContainAnchor(this.#lines[this.#position]!) || this.isConsumed(this.#position)) continue;
      const newFailures = this.#readFailures(isFinal);
      if (!newFailures) {
        this.#awaitedCount = Math.min(
          2 * (this.#lines.length - this.#position),
          MAX_FAILURE_LINES + 2 * MAX_SEARCH_LINES,
        );
        break;
      }
      for (const failure of newFailures) failures.push(failure);
    }
    this.#slideWindow();
    return this.#checkPendingLength(failures);
  }

  #mayContainAnchor(text: string): boolean {
    return ANCHOR_FILTER.test(text) || (this.#mentions !== undefined && text.search(this.#mentions) >= 0);
  }

  /** Returns the failures at the current line, or undefined if more lines are needed. */
  #readFailures(isFinal: boolean): Failure[] | undefined {
    const line = this.#lines[this.#position]!;
    const precedingLines = this.#lines.slice(
      Math.max(0, this.#position - MAX_INTERLEAVED_LINES),
      this.#position,
    );
    const entry = parseEntry(line);
    const unwrappers = createUnwrappers(line, entry);
    for (const unwrap of unwrappers) {
      const text = unwrap(line);
      const anchor =
        text && this.#mayContainAnchor(text) && !parseEntry(text)
          ? findStackAnchor(text, precedingLines)
          : undefined;
      if (anchor) return this.#parseAtAnchor(anchor, text!, unwrap, isFinal);
    }
    const readText = (text: string, depth: number): Failure[] => this.#readNested(text, depth);
    const nestedFailures = findJsonFailures(entry ?? restoreLineBreaks(line), readText, this.#depth);
    // A mention in a JSON entry may be one line of a message that continues in the adjacent entries.
    const isComplete = nestedFailures.some(({ frames }) => !entry || frames.length > 0);
    for (const unwrap of this.#mentions && !isComplete ? unwrappers : []) {
      const text = unwrap(line);
      const anchor = text && !parseEntry(text) && findMentionAnchor(text, this.#mentions!);
      if (anchor) return this.#parseAtAnchor(anchor, text, unwrap, isFinal);
    }
    if (nestedFailures.length > 0) this.#consumed.add(this.#droppedCount + this.#position);
    const logLine = this.#droppedCount + this.#position + 1;
    return nestedFailures.map((failure) => ({ ...failure, logLine, logEndLine: logLine }));
  }

  #parseAtAnchor(anchor: Anchor, text: string, unwrap: Unwrap, isFinal: boolean): Failure[] | undefined {
    this.#hasReachedEnd = false;
    const { lines, parsed } = parseAtAnchor(anchor, text, { window: this, position: this.#position, unwrap });
    if (parsed && parsed.end > MAX_FAILURE_LINES) this.#throwLimitError(`${MAX_FAILURE_LINES} lines`);
    if (this.#hasReachedEnd && !isFinal) return undefined;
    if (!parsed) return [];
    const positions = lines.getIncludedPositions(parsed.start, parsed.end);
    for (const position of positions) this.#consumed.add(this.#droppedCount + position);
    const [logLine, logEndLine] = [lines.getPosition(parsed.start), positions.at(-1) ?? this.#position].map(
      (position) => (this.#depth === 0 ? this.#droppedCount + position + 1 : undefined),
    );
    return [{ ...parsed.failure, logLine, logEndLine }];
  }

  #readNested(text: string, depth: number): Failure[] {
    if (depth > MAX_JSON_DEPTH || !(text.includes('\n') || this.#mayContainAnchor(text))) return [];
    const scanner = new LogScanner(this.#mentions, depth);
    scanner.addLines(toPlainText(text).split('\n'));
    return scanner.scan(true);
  }

  /** Drops scanned lines, except those that may contain a header. */
  #slideWindow(): void {
    let first = this.#position;
    for (
      let length = 0;
      first > 0 && first > this.#position - CONTEXT_LINE_COUNT && length < MAX_LINE_LENGTH;
    ) {
      length += this.#lines[--first]!.length;
    }
    if (first === 0) return;
    this.#lines = this.#lines.slice(first);
    this.#droppedCount += first;
    this.#position -= first;
    this.#consumed = new Set([...this.#consumed].filter((lineIndex) => lineIndex >= this.#droppedCount));
  }

  #checkPendingLength(failures: Failure[]): Failure[] {
    let length = 0;
    for (let position = this.#position; position < this.#lines.length; position++)
      length += this.#lines[position]!.length;
    if (length > MAX_FAILURE_LENGTH) this.#throwLimitError(`${MAX_FAILURE_LENGTH} characters`);
    return failures;
  }

  #throwLimitError(limit: string): never {
    throw new LogLimitError(
      `The failure at line ${this.#droppedCount + this.#position + 1} is over the limit of ${limit}.`,
    );
  }
}
