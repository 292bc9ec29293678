import { printable } from '@backtrail/frame';
import { MAX_LINE_LENGTH, MAX_NESTING, type Call, type Entry, type Value } from './call.ts';
import { formatName, isKeyword } from './format.ts';

/** A line that is not a call. */
export class CallSyntaxError extends SyntaxError {
  override readonly name = 'CallSyntaxError';
  /** The column at which parsing failed, counting from 1. */
  readonly column: number;

  constructor(message: string, column: number) {
    super(message);
    this.column = column;
  }
}

const CONSTANTS = new Map<string, Value>([
  ['None', { kind: 'none' }],
  ['True', { kind: 'bool', value: true }],
  ['False', { kind: 'bool', value: false }],
  ['Ellipsis', { kind: 'ellipsis' }],
  ['math.inf', { kind: 'float', value: Infinity }],
  ['-math.inf', { kind: 'float', value: -Infinity }],
  ['nan', { kind: 'float', value: NaN }],
  ['math.nan', { kind: 'float', value: NaN }],
  ['undefined', { kind: 'undefined' }],
  ['Cycle', { kind: 'cycle' }],
  ['Unreadable', { kind: 'unreadable' }],
]);
for (const value of CONSTANTS.values()) Object.freeze(value);

const NUMBER = /-?\d{1,5000}(?:n|(\.\d+)?(e[+-]\d+)?)/y;
const [SPACE, QUOTE, OPEN, CLOSE, COMMA, MINUS, DOT, COLON, EQUALS] = [32, 34, 40, 41, 44, 45, 46, 58, 61];
const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_DICT, CLOSE_DICT] = [91, 92, 93, 123, 125];
const IS_WORD_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w$.-]/.test(String.fromCharCode(code))),
);

/**
 * Parses one line of a trace, Backtrail's or PaddlePaddle's. Ignores whitespace around `line` and after a comma.
 *
 * @throws {CallSyntaxError} With the column, what was expected there and what was found.
 */
export function parseCall(line: string): Call {
  if (typeof line !== 'string')
    throw new TypeError(`parseCall: \`line\` must be a string; received ${typeof line}.`);
  if (line.length > MAX_LINE_LENGTH) throw createLineLengthError();
  return new Parser(line).parseCall();
}

export function createLineLengthError(): CallSyntaxError {
  return new CallSyntaxError(`The line is longer than ${MAX_LINE_LENGTH} characters.`, MAX_LINE_LENGTH + 1);
}

class Parser {
  readonly #line: string;
  #offset: number;
  #depth = 0;

  constructor(line: string) {
    this.#line = line.trimEnd();
    this.#offset = Math.max(0, this.#line.length - this.#line.trimStart().length);
  }

  parseCall(): Call {
    const api = this.#parseName(OPEN, 'the name of an API');
    const args: Value[] = [];
    const kwargs: Entry[] = [];
    while (!this.#consumeIf(CLOSE)) {
      const start = this.#offset;
      const word = this.#parseWord();
      if (this.#peekCode() === EQUALS && isKeyword(word)) {
        this.#offset++;
        kwargs.push([word, this.#parseValue()]);
      } else if (kwargs.length > 0) this.#throwExpected('a keyword argument', start);
      else args.push(this.#parseValueAfter(word));
      this.#parseItemEnd(CLOSE);
    }
    if (this.#offset < this.#line.length) this.#throwExpected('the end of the line');
    return { api, args, kwargs };
  }

  #parseValue(): Value {
    return this.#parseValueAfter(this.#parseWord());
  }

  /** Parses the rest of a value whose leading `word` is consumed. `word` is empty before a number or a string. */
  #parseValueAfter(word: string): Value {
    if (word === '')
      return this.#peekCode() === QUOTE
        ? { kind: 'string', value: this.#parseString() }
        : this.#parseNumber();
    const start = this.#offset - word.length;
    const bracket = this.#peekCode();
    if (bracket !== OPEN && bracket !== OPEN_LIST && bracket !== OPEN_DICT) {
      return CONSTANTS.get(word) ?? this.#throwExpected('a value', start);
    }
    if (++this.#depth > MAX_NESTING) this.#throwExpected(`values at most ${MAX_NESTING} deep`, start);
    this.#offset++;
    let value: Value | undefined;
    if (bracket === OPEN) value = this.#parseParenthesized(word);
    else if (bracket === OPEN_LIST && word === 'list')
      value = { kind: 'list', items: this.#parseItems(CLOSE_LIST) };
    else if (bracket === OPEN_DICT && word === 'dict')
      value = { kind: 'dict', entries: this.#parseEntries() };
    this.#depth--;
    return value ?? this.#throwExpected('a value', start);
  }

  #parseParenthesized(word: string): Value | undefined {
    let value: Value;
    switch (word) {
      case 'Tensor':
        value = { kind: 'tensor', shape: this.#parseShape(), dtype: this.#parseComma().#parseString() };
        break;
      case 'tuple':
        return { kind: 'tuple', items: this.#parseItems(CLOSE) };
      case 'slice':
        value = {
          kind: word,
          start: this.#parseValue(),
          stop: this.#parseComma().#parseValue(),
          step: this.#parseComma().#parseValue(),
        };
        break;
      case 'complex':
        value = { kind: word, real: this.#parseValue(), imag: this.#parseComma().#parseValue() };
        break;
      case 'Dtype':
      case 'VarType':
      case 'type':
        return { kind: word.toLowerCase() as 'dtype', name: this.#parseName(CLOSE, 'the name of a type') };
      case 'escaped':
        return { kind: 'string', value: this.#parseEscaped() };
      case 'buffer':
        value = { kind: word, name: this.#parseString(), length: this.#parseComma().#parseCount() };
        break;
      case 'function':
      case 'object':
      case 'symbol':
        value = { kind: word, name: this.#parseString() };
        break;
      case 'text':
      case 'omitted':
        value = { kind: word, length: this.#parseCount() };
        break;
      default:
        return undefined;
    }
    this.#expectCode(CLOSE);
    return value;
  }

  #parseShape(): number[] {
    const shape: number[] = [];
    this.#expectCode(OPEN_LIST);
    while (!this.#consumeIf(CLOSE_LIST)) {
      shape.push(this.#consumeIf(MINUS) ? 0 - this.#parseCount() : this.#parseCount());
      this.#parseItemEnd(CLOSE_LIST);
    }
    return shape;
  }

  #parseItems(closingBracket: number): Value[] {
    const items: Value[] = [];
    while (!this.#consumeIf(closingBracket)) {
      items.push(this.#parseValue());
      this.#parseItemEnd(closingBracket);
    }
    return items;
  }

  #parseEntries(): Entry[] {
    const entries: Entry[] = [];
    while (!this.#consumeIf(CLOSE_DICT)) {
      const key = this.#parseString();
      this.#expectCode(COLON);
      entries.push([key, this.#parseValue()]);
      this.#parseItemEnd(CLOSE_DICT);
    }
    return entries;
  }

  #parseNumber(): Value {
    const start = this.#offset;
    const isNegative = this.#consumeIf(MINUS);
    const magnitude = this.#parseDigits();
    const next = this.#peekCode();
    // Nearly every number is a small integer, which needs no regular expression.
    if (magnitude <= Number.MAX_SAFE_INTEGER && next !== DOT && !IS_WORD_CHARACTER[next]) {
      return { kind: 'int', value: isNegative ? 0 - magnitude : magnitude };
    }
    NUMBER.lastIndex = start;
    const [text, fraction, exponent] = NUMBER.exec(this.#line) ?? this.#throwExpected('a value', start);
    this.#offset = start + text.length;
    if (fraction || exponent) return { kind: 'float', value: Number(text) };
    if (text.endsWith('n')) return { kind: 'bigint', value: BigInt(text.slice(0, -1)) };
    return { kind: 'int', value: Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text) };
  }

  #parseCount(): number {
    const start = this.#offset;
    const count = this.#parseDigits();
    return count <= Number.MAX_SAFE_INTEGER
      ? count
      : this.#throwExpected('a non-negative integer below 2^53', start);
  }

  /** Returns NaN if there are no digits. */
  #parseDigits(): number {
    const start = this.#offset;
    let value = 0;
    for (let digit; (digit = this.#peekCode() - 48) >= 0 && digit < 10; this.#offset++)
      value = value * 10 + digit;
    return this.#offset > start ? value : NaN;
  }

  #parseString(): string {
    if (!this.#consumeIf(QUOTE)) {
      const start = this.#offset;
      return this.#parseWord() === 'escaped' && this.#consumeIf(OPEN)
        ? this.#parseEscaped()
        : this.#throwExpected('a string', start);
    }
    const start = this.#offset;
    const end = this.#line.indexOf('"', start);
    if (end < 0) this.#throwExpected('a closing quote', this.#line.length);
    this.#offset = end + 1;
    return this.#line.slice(start, end);
  }

  #parseEscaped(): string {
    const start = this.#offset;
    this.#expectCode(QUOTE);
    while (this.#offset < this.#line.length && this.#peekCode() !== QUOTE)
      this.#offset += this.#peekCode() === BACKSLASH ? 2 : 1;
    this.#expectCode(QUOTE);
    const json = this.#line.slice(start, this.#offset);
    this.#expectCode(CLOSE);
    try {
      return JSON.parse(json) as string;
    } catch {
      return this.#throwExpected('a JSON string', start);
    }
  }

  /** Parses a dotted name and the `bracket` that ends it. */
  #parseName(bracket: number, expected: string): string {
    const start = this.#offset;
    let name = this.#parseWord();
    if (name === '' || this.#peekCode() !== bracket) {
      const end = this.#line.indexOf(String.fromCharCode(bracket), start);
      name = this.#line.slice(start, end < 0 ? undefined : end);
      if (name !== formatName(name)) this.#throwExpected(expected, start);
      this.#offset = start + name.length;
    }
    this.#expectCode(bracket);
    return name;
  }

  /** Returns an empty string at a number. */
  #parseWord(): string {
    const line = this.#line;
    const start = this.#offset;
    const first = line.charCodeAt(line.charCodeAt(start) === MINUS ? start + 1 : start);
    if (first >= 48 && first <= 57) return '';
    let end = start;
    while (end < line.length && IS_WORD_CHARACTER[line.charCodeAt(end)] === 1) end++;
    this.#offset = end;
    return line.slice(start, end);
  }

  #parseItemEnd(closingBracket: number): void {
    if (this.#peekCode() !== closingBracket) this.#parseComma();
  }

  #parseComma(): this {
    this.#expectCode(COMMA);
    while (this.#peekCode() === SPACE) this.#offset++;
    return this;
  }

  /** Returns 0 past the end, since an out-of-bounds read would deoptimize every later read. */
  #peekCode(): number {
    return this.#offset < this.#line.length ? this.#line.charCodeAt(this.#offset) : 0;
  }

  #consumeIf(code: number): boolean {
    if (this.#peekCode() !== code) return false;
    this.#offset++;
    return true;
  }

  #expectCode(code: number): void {
    if (!this.#consumeIf(code)) this.#throwExpected(`'${String.fromCharCode(code)}'`);
  }

  #throwExpected(expected: string, offset: number = this.#offset): never {
    const rest = printable(this.#line.slice(offset, offset + 20));
    const found = rest ? `found '${rest}'` : 'the line ends there';
    throw new CallSyntaxError(`Expected ${expected} at column ${offset + 1}, but ${found}.`, offset + 1);
  }
}
