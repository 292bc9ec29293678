// Profilers, node:test and Node's diagnostics read positions from the engine and apply no source map. A compiler
// reprints a file, so this moves each token of its output back to the line and column that it had in the input.
import { findSortedSubsequence } from '@backtrail/compiler/sorted-subsequence';
import { decode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import { PrintedScanner } from './printed-scanner.ts';
import type { Step } from './step.ts';

export interface PrintedCode {
  readonly code: string;
  readonly mappings: string;
  /** Whether unmapped code at the start of a line belongs to the next mapped token, as oxc's `_decorate([` does. */
  readonly attributesToNext: boolean;
}

export interface RestoredCode extends Step {
  /** It still has a standard decorator or an auto-accessor, which oxc does not lower and Node cannot run. */
  readonly hasDecorators: boolean;
}

/** `[generatedColumn, 0, sourceLine, sourceColumn]`, counting from 0. */
type Mapping = [number, number, number, number];

const LINE_TERMINATOR = /\r\n?|[\n\u2028\u2029]/g;
// The patterns are sticky. Those that look behind match at the end of the previous token.
/** ECMAScript forbids a line break after these tokens. */
const NO_BREAK_AFTER = /(?<=(?<![\w$#])(?:return|throw|yield|break|continue|async|using|accessor))/y;
/** It also forbids one between an operand and these. */
const NO_BREAK_BEFORE = /\+\+|--|=>|using(?![\w$])/y;
const STATEMENT_BOUNDARY = /(?<=[;}]|(?<!\$)\{)/y;
const RETURN_OR_THROW = /(?<=(?<![\w$#.\x80-\uffff])(?:return|throw))/y;
/** These follow a `return` or `throw` that is a property's name. */
const NO_OPERAND = /[=}]|as(?![\w$])/y;

/** Code that a compiler has reordered, such as a decorator's call, stays out of position, and the map covers it. */
export function restoreLayout(printed: PrintedCode): RestoredCode {
  return {
    ...new LayoutWriter(printed).run(),
    generateMap() {
      const mappings: SourceMapSegment[][] = [[]];
      new LayoutWriter(printed, mappings).run();
      return { version: 3, names: [], mappings };
    },
  };
}

/** Copies the printed code in long runs. It drops comments and line breaks, and pads before a mapped token. */
class LayoutWriter {
  readonly #printed: PrintedCode;
  readonly #code: string;
  readonly #scanner: PrintedScanner;
  /** Receives the output's mappings, by line. */
  readonly #segments: SourceMapSegment[][] | undefined;
  #output = '';
  #line = 0;
  /** The offset in the output at which its last line starts. */
  #lineStart = 0;
  /** The offset in the printed code up to which it has been copied or dropped. */
  #copiedEnd = 0;
  /** The end offset of the token before the trivia that was last dropped. */
  #previousEnd = 0;
  /** Whether a space is to be written before the code at `#copiedEnd`. */
  #needsSpace = false;
  #mappedOffset = -1;

  constructor(printed: PrintedCode, segments?: SourceMapSegment[][]) {
    this.#printed = printed;
    this.#code = printed.code;
    this.#segments = segments;
    const hashbang = /^#!.*/.exec(printed.code)?.[0] ?? '';
    this.#scanner = new PrintedScanner(printed.code, hashbang.length);
    if (hashbang) {
      this.#copyTo(hashbang.length);
      this.#breakTo(1);
    }
  }

  run(): Pick<RestoredCode, 'code' | 'hasDecorators'> {
    const code = this.#code;
    const lines = decode(this.#printed.mappings).map((line) => line.filter(isMapping));
    const anchors = findSortedSubsequence(lines.flat(), (mapping) => mapping[2]);
    let anchorIndex = 0;
    for (let line = 0, lineStart = 0; lineStart < code.length; line++) {
      const mappings = lines[line] ?? [];
      this.#scanTo(lineStart);
      // The line break before this line was dropped, unless it is in a literal.
      if (this.#copiedEnd < lineStart) {
        this.#copyTo(lineStart);
        this.#startLine();
      }
      const tokenStart = this.#copiedEnd;
      LINE_TERMINATOR.lastIndex = lineStart;
      const lineEnd = LINE_TERMINATOR.test(code) ? LINE_TERMINATOR.lastIndex : code.length;
      if (this.#segments && tokenStart < lineEnd && this.#scanner.isCode(tokenStart)) {
        const isMapped = mappings.some(([column]) => lineStart + column === tokenStart);
        const next = this.#printed.attributesToNext ? (mappings[0] ?? lines[line + 1]?.[0]) : undefined;
        if (!isMapped) this.#addSegment(tokenStart, next);
      }
      for (let index = 0; index < mappings.length; index++) {
        const mapping = mappings[index]!;
        const isAnchor = mapping === anchors[anchorIndex];
        if (isAnchor) anchorIndex++;
        this.#placeToken(lineStart + mapping[0], mapping, isAnchor);
      }
      lineStart = lineEnd;
    }
    this.#scanTo(code.length);
    this.#copyTo(code.length);
    return { code: this.#output, hasDecorators: this.#scanner.hasDecorators };
  }

  #scanTo(offset: number): void {
    const scanner = this.#scanner;
    while (scanner.start < offset) {
      const { start } = scanner;
      if (scanner.readRange(start === this.#mappedOffset) === 'trivia') this.#dropTrivia(start, scanner.end);
    }
  }

  #placeToken(offset: number, mapping: Mapping, isAnchor: boolean): void {
    const scanner = this.#scanner;
    if (scanner.start < offset) this.#scanTo(offset);
    if (!scanner.isCode(offset) || offset === this.#mappedOffset) return;
    this.#mappedOffset = offset;
    if (isAnchor) {
      if (mapping[2] > this.#line) this.#breakBefore(offset, mapping[2]);
      const padding = mapping[2] === this.#line ? mapping[3] - this.#getColumn(offset) : 0;
      if (padding > 0) {
        this.#copyTo(offset);
        this.#output += ' '.repeat(padding);
      }
    }
    if (this.#segments) this.#addSegment(offset, mapping);
  }

  /** Moves the token at `offset` to `line`, unless a line break would change the meaning of the code. */
  #breakBefore(offset: number, line: number): void {
    if (offset > this.#copiedEnd) this.#dropTrivia(offset, offset);
    const previousEnd = this.#previousEnd;
    if (this.#matches(NO_BREAK_AFTER, previousEnd)) {
      if (
        !this.#needsSpace ||
        !this.#matches(RETURN_OR_THROW, previousEnd) ||
        this.#matches(NO_OPERAND, offset)
      )
        return;
      // The compiler has dropped the parentheses of `return (`, so a comma expression carries the line break.
      this.#output += ' 0,';
    } else if (this.#matches(NO_BREAK_BEFORE, offset) && !this.#matches(STATEMENT_BOUNDARY, previousEnd))
      return;
    this.#breakTo(line);
  }

  #breakTo(line: number): void {
    this.#output += '\n'.repeat(line - this.#line);
    this.#needsSpace = false;
    while (this.#line < line) this.#startLine();
  }

  #startLine(): void {
    this.#line++;
    this.#lineStart = this.#output.length;
    this.#segments?.push([]);
  }

  /** Replaces a range, and any spaces before it, with at most one space. */
  #dropTrivia(start: number, end: number): void {
    while (start > this.#copiedEnd && this.#code[start - 1] === ' ') start--;
    this.#copyTo(start);
    this.#needsSpace = end > start && this.#output.length > this.#lineStart;
    this.#previousEnd = start;
    this.#copiedEnd = end;
  }

  #copyTo(offset: number): void {
    if (this.#needsSpace) this.#output += ' ';
    this.#needsSpace = false;
    this.#output += this.#code.slice(this.#copiedEnd, offset);
    this.#copiedEnd = offset;
  }

  #getColumn(offset: number): number {
    return this.#output.length - this.#lineStart + (this.#needsSpace ? 1 : 0) + offset - this.#copiedEnd;
  }

  #addSegment(offset: number, source: Mapping | undefined): void {
    const column = this.#getColumn(offset);
    this.#segments!.at(-1)!.push(source ? [column, 0, source[2], source[3]] : [column]);
  }

  #matches(pattern: RegExp, offset: number): boolean {
    pattern.lastIndex = offset;
    return pattern.test(this.#code);
  }
}

function isMapping(segment: SourceMapSegment): segment is Mapping {
  return segment.length > 1;
}
