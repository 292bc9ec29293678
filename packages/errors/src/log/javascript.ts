import { isSameFrame, type Frame } from '@backtrail/frame';
import {
  createValueFailure,
  ENGINE_STACK_LIMIT,
  MAX_CAUSE_DEPTH,
  type Failure,
  type LoggedFrame,
} from '../failure.ts';
import { parseSyntaxErrorFrame } from '../syntax-error.ts';
import { countPartialFrameLines, readFrameLine } from './frame-line.ts';
import {
  EXCERPT,
  findDetachedHeader,
  findHeader,
  hasErrorName,
  parseHeader,
  readHeader,
  type Header,
} from './header.ts';
import { MAX_INTERLEAVED_LINES, MAX_SEARCH_LINES } from './limits.ts';
import {
  dedentLines,
  getIndent,
  isBlank,
  mayAnnounceFailure,
  startsEntry,
  type Lines,
  type ParsedFailure,
} from './lines.ts';
import { formatPrintedFields, startsField } from './printed-fields.ts';

const OMITTED = /^\s*\.\.\. (\d+) lines? matching cause stack trace/;
/** Lines that engines and libraries put between the frames of one stack. */
const DIVIDER = /^\s*(?:-{3,}|From previous event:|Emitted '\w+' event|\.\.\. (?:\d+|collapsed))/;
const EVENT_LOOP = /^node:internal\/(?:main|process|timers|modules\/(?:esm|run_main))/;
const CAUSED_BY = /^\s*caused by:? /i;
const CAUSE = /^\s*(?:\[cause\]|cause): /;
const MEMBERS = /^\s*(?:\[errors\]|errors): \[$/;
/** The placeholder that `console.log` prints for a value beyond its depth limit. */
const DEPTH_PLACEHOLDER = /\[(?:\w*Error|Object|Array|Circular \*\d+)\],?$/;
const CODE = /^\s*code: ['"](.*)['"],?$/;
/** How `console.log` shows an error that has no frames: `[Error: message] {`. */
const BRACKETED = /\](?:,| \{)?$/;

/** A placeholder for a possible user frame, which prevents its caller from being blamed instead. */
const UNKNOWN_FRAME = { file: null, line: null, column: null, name: null, user: true };
const PARTIAL_FRAME: LoggedFrame = { ...UNKNOWN_FRAME, unmapped: 'the log has only a part of this frame' };
const REVERSED_FRAME: LoggedFrame = {
  ...UNKNOWN_FRAME,
  unmapped: 'the log may have these lines in reverse order',
};

/** Reads the stack that has a frame at index 0, with its header, causes and members. */
export function readJavaScriptStack(lines: Lines): ParsedFailure {
  let first = 0;
  for (let length; (length = countFrameLinesAbove(lines, first));) first -= length;
  const start = findHeader(lines, first);
  const parser = new ErrorParser(lines, first);
  const header = findDetachedHeader(lines, start, first) ?? readHeader(lines, start, first);
  const failure = parser.readStack(header, 0);
  const frames = [...failure.frames, ...findSyntaxErrorFrame(lines, start, failure)];
  const end = parser.index;

  // A log viewer may list the newest line first, which puts the header below the frames.
  const below = lines.at(end) ?? '';
  const hasHeader = start < first && mayAnnounceFailure(lines.at(start)!);
  const hasHeaderBelow = !hasHeader && hasErrorName(below) && !readFrameLine(lines.at(end + 1));
  const isOutermostFirst =
    isProgramStart(frames.at(-1)!) && !isProgramStart(frames[0]!) && !frames[0]!.isAsync;
  if (!hasHeaderBelow && !isOutermostFirst) return { failure: { ...failure, frames }, start, end };
  const reversedFailure = { ...failure, frames: [...frames, REVERSED_FRAME] };
  if (!hasErrorName(below)) return { failure: reversedFailure, start, end };
  return { failure: { ...reversedFailure, ...parseHeader(below) }, start: first, end: end + 1 };
}

function isProgramStart({ file, name }: Frame): boolean {
  return !!file?.startsWith('node:internal/main') || !!name?.endsWith('processTimers');
}

/** Counts the lines of the complete or partial frame that ends directly above `end`. */
function countFrameLinesAbove(lines: Lines, end: number): number {
  if (readFrameLine(lines.at(end - 1))) return 1;
  for (let length = 1; length <= MAX_INTERLEAVED_LINES; length++) {
    if (countPartialFrameLines(lines, end - length) === length) return length;
  }
  return 0;
}

/** Reads an error without frames, such as that of `Promise.any`, from its `[errors]` or `[cause]` at index 0. */
export function readFramelessError(lines: Lines): ParsedFailure | undefined {
  const indent = getIndent(lines.at(0)!) - 2;
  let start = -1;
  while (start > -MAX_SEARCH_LINES && getIndent(lines.at(start) ?? '') > indent) start--;
  const line = lines.at(start);
  if (!line?.endsWith('] {') || !hasErrorName(line)) return undefined;
  const parser = new ErrorParser(lines, start);
  return { failure: parser.readValue(line, 0), start, end: parser.index };
}

function findSyntaxErrorFrame(lines: Lines, header: number, { name, frames }: Failure): Frame[] {
  if (name !== 'SyntaxError') return [];
  const indent = getIndent(lines.at(header) ?? '');
  const texts = [4, 3].map((distance) =>
    dedentLines(lines, header - distance, header + 1, indent).join('\n'),
  );
  return texts.flatMap((text) => parseSyntaxErrorFrame(text, frames) ?? []).slice(0, 1);
}

/** Parses an error as `console.log` prints it, where indentation shows nesting. */
class ErrorParser {
  readonly #lines: Lines;
  index: number;

  constructor(lines: Lines, index: number) {
    this.#lines = lines;
    this.index = index;
  }

  get #line(): string | undefined {
    return this.#lines.at(this.index);
  }

  /** Starts at the first frame. */
  readStack(header: Header, depth: number): Failure {
    const { frames, omitted, indent, opensProperties } = this.#readFrames();
    const properties = opensProperties ? this.#readProperties(indent - 4, depth) : {};
    const causes = [...(properties.causes ?? [])];
    // A test runner may print an excerpt first.
    let next = this.index;
    while (
      next < this.index + MAX_SEARCH_LINES &&
      (isBlank(this.#lines.at(next)) || EXCERPT.test(this.#lines.at(next) ?? ''))
    )
      next++;
    if (CAUSED_BY.test(this.#lines.at(next) ?? '')) this.index = next;
    if (CAUSED_BY.test(this.#line ?? '') && depth < MAX_CAUSE_DEPTH) {
      causes.push(this.readValue(this.#line!.replace(CAUSED_BY, ''), depth + 1));
    }
    const start = this.index;
    while (depth >= MAX_CAUSE_DEPTH && (CAUSED_BY.test(this.#line ?? '') || readFrameLine(this.#line)))
      this.index++;
    if (omitted) restoreOmittedFrames(frames, omitted, causes);
    return {
      ...header,
      truncated: this.index > start || undefined,
      ...properties,
      frames: frames.reverse(),
      causes,
    };
  }

  /** Starts at the line whose value, without any key, is `text`. */
  readValue(text: string, depth: number): Failure {
    const start = this.index++;
    const indent = getIndent(this.#lines.at(start)!);
    if (hasErrorName(text) && text.includes('[') && BRACKETED.test(text) && !readFrameLine(this.#line)) {
      const header = parseHeader(text.replace(BRACKETED, ''));
      return { ...header, ...(text.endsWith('{') && this.#readProperties(indent, depth)), frames: [] };
    }
    const first = /^\s*["'`{[]/.test(text) ? undefined : this.#findFirstFrame(indent);
    if (first === undefined) {
      const value = text.trim().replace(/,$/, '');
      if (/^\w/.test(value) && hasErrorName(value)) return { ...parseHeader(value), frames: [] };
      return createValueFailure(
        value.endsWith('{') ? `${value} … }` : value.replace(/^(["'`])(.*)\1$/, '$2'),
      );
    }
    const message = [parseHeader(text).message, ...dedentLines(this.#lines, start + 1, first, indent)];
    this.index = first;
    return this.readStack({ ...parseHeader(text), message: message.join('\n').trim() }, depth);
  }

  /** Returns the index of the first frame after the message that continues at the current line, if there is one. */
  #findFirstFrame(indent: number): number | undefined {
    for (let index = this.index; index < this.index + MAX_SEARCH_LINES; index++) {
      const line = this.#lines.at(index);
      if (readFrameLine(line) || countPartialFrameLines(this.#lines, index)) return index;
      if (line === undefined || hasErrorName(line) || startsEntry(line)) break;
      if (!isBlank(line) && getIndent(line) < indent) break;
    }
    return undefined;
  }

  /** Returns the frames in printed order, innermost first. */
  #readFrames(): { frames: Frame[]; omitted?: OmittedFrames; indent: number; opensProperties: boolean } {
    const indent = getIndent(this.#line!);
    const frames: Frame[] = [];
    let omitted: OmittedFrames | undefined;
    for (;;) {
      const line = this.#line ?? '';
      const frameLine = readFrameLine(line);
      if (frameLine) {
        frames.push(frameLine.frame);
        this.index++;
        if (frameLine.opensProperties) return { frames, omitted, indent, opensProperties: true };
      } else if (OMITTED.test(line)) {
        omitted = { index: frames.length, count: Number(OMITTED.exec(line)![1]) };
        this.index++;
      } else if (line.startsWith('at ', indent) || countPartialFrameLines(this.#lines, this.index)) {
        // Bun prints complete frames with no file, such as `at run (2:1)`.
        if (!line.endsWith(')')) frames.push(PARTIAL_FRAME);
        this.index += countPartialFrameLines(this.#lines, this.index) || 1;
      } else if (!this.#skipInterruption(indent, frames)) break;
    }
    return { frames, omitted, indent, opensProperties: false };
  }

  /** Advances past interleaved output to the line where the stack resumes. Returns false if it does not resume. */
  #skipInterruption(indent: number, frames: readonly Frame[]): boolean {
    for (
      let index = this.index, skippedCount = 0;
      skippedCount <= MAX_INTERLEAVED_LINES && index < this.index + MAX_SEARCH_LINES;
      index++
    ) {
      const line = this.#lines.at(index);
      // Vitest prints an excerpt under the first user frame.
      if (EXCERPT.test(line ?? '')) continue;
      skippedCount++;
      const frameLine = readFrameLine(line);
      if (frameLine && (frameLine.indent !== indent || startsNewStack(frames, frameLine.frame))) return false;
      if (frameLine || countPartialFrameLines(this.#lines, index)) {
        while (this.index < index) this.#lines.excludeLine(this.index++);
        return true;
      }
      if (line === undefined || (mayAnnounceFailure(line) && !DIVIDER.test(line))) return false;
    }
    return false;
  }

  /** Reads up to the brace that closes an error whose header has this `indent`. */
  #readProperties(indent: number, depth: number): Pick<Failure, 'code' | 'fields' | 'causes' | 'truncated'> {
    const properties: { code?: string; causes: Failure[]; truncated?: true } = { causes: [] };
    /** The lines of each property that the failure has no other member for. */
    const fieldLines: string[][] = [];
    let currentField: string[] | undefined;
    let isInMembers = false;
    let interruptionCount = 0;
    for (let line; (line = this.#line) !== undefined;) {
      const level = getIndent(line) - indent;
      if (level <= 0 && line.trimStart().startsWith('}')) {
        this.index++;
        break;
      }
      if (
        level <= 0 &&
        !isBlank(line) &&
        (mayAnnounceFailure(line) || ++interruptionCount > MAX_INTERLEAVED_LINES)
      )
        break;
      if (level === 2) isInMembers = MEMBERS.test(line);
      const isMember = isInMembers && level === 4 && !/^\s*(?:[\]}],?$|\.\.\. )/.test(line);
      const isRelatedError = isMember || (level === 2 && CAUSE.test(line));
      const code = level === 2 && CODE.exec(line)?.[1];
      if (level === 2 && startsField(line.trimStart())) {
        currentField = isRelatedError || isInMembers || code ? undefined : [];
        if (currentField) fieldLines.push(currentField);
      }
      if (level >= 2) currentField?.push(line.trim());
      if (isRelatedError && depth < MAX_CAUSE_DEPTH && !DEPTH_PLACEHOLDER.test(line)) {
        const relatedError = this.readValue(isMember ? line : line.replace(CAUSE, ''), depth + 1);
        properties.causes.push(isMember ? { ...relatedError, isMember } : relatedError);
        continue;
      }
      if (isRelatedError) properties.truncated = true;
      if (code) properties.code = code;
      // Any other property may contain an unrelated error.
      if (!properties.truncated) this.#lines.excludeLine(this.index);
      this.index++;
    }
    properties.causes.sort((a, b) => Number(!a.isMember) - Number(!b.isMember));
    return { ...properties, fields: formatPrintedFields(fieldLines.map((lines) => lines.join('\n'))) };
  }
}

/** Whether `next` is the first frame of another stack, whose header was not recognised. */
function startsNewStack(frames: readonly Frame[], next: Frame): boolean {
  const isComplete = frames.length === ENGINE_STACK_LIMIT || EVENT_LOOP.test(frames.at(-1)!.file ?? '');
  return isSameFrame(next, frames[0]!) || (isComplete && !next.isAsync && !next.file?.startsWith('node:'));
}

interface OmittedFrames {
  readonly index: number;
  readonly count: number;
}

/** Node omits the frames that an error shares with its cause, except the first and the last. */
function restoreOmittedFrames(
  frames: Frame[],
  { index, count }: OmittedFrames,
  causes: readonly Failure[],
): void {
  const causeFrames = causes.find(({ isMember }) => !isMember)?.frames.toReversed() ?? [];
  const before = causeFrames.findIndex((frame) => index > 0 && isSameFrame(frame, frames[index - 1]!));
  const after = frames.splice(index);
  if (before >= 0) for (const frame of causeFrames.slice(before + 1, before + 1 + count)) frames.push(frame);
  for (const frame of after) frames.push(frame);
}
