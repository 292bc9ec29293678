// Parses what `util.inspect` printed back into data, so that a logged error's fields are masked like a live error's.
import { formatFields } from '../values/fields.ts';
import { MAX_JSON_DEPTH } from './limits.ts';

const STRING = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\\n]|\\.)*\x60`;
const KEY = new RegExp(String.raw`(${STRING}|[\w$]+|\[?Symbol\([^)\n]*\)\]?|\[[\w$]+\])(?::| =>)\s+`, 'y');
const FIELD_START = new RegExp(KEY.source.replace(/\\s\+$/, ''), 'y');
const STRING_PART = new RegExp(String.raw`(${STRING})(?:\s\+\s+|\.\.\. \d+ more characters?)?`, 'y');
/** Such as `[Function: f]`, `[Object]` and `<Buffer 01>`. An array has a space or `]` after its `[`. */
const PLACEHOLDER = /\[[A-Za-z][^\n]*?\](?=,|\s|$)(?! [{[])|<(?!ref )[^\n>]*>/y;
/** An opening bracket, after any class name, size and tag. */
const OPENING = /(?:<ref \*\d+> )?(?:([\w$]+)(?:\(\d+\))? )?(?:\[[A-Za-z][^\n\]]*\] )?([{[])\s*/y;
/** A number, a date or any other text up to the end of the item. */
const BARE = /(?:(?!,(?:\s|$)| [\]}])[^\n{])+/y;
const SEPARATOR = /,?\s*/y;
const CLOSING = /[\]}]/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** Whether `text`, a line at the indentation of an error's properties, starts one. */
export function startsField(text: string): boolean {
  FIELD_START.lastIndex = 0;
  return FIELD_START.test(text);
}

/** @param texts Each is `key: value`, on one or more lines. A value that cannot be parsed is shown as `…`. */
export function formatPrintedFields(texts: readonly string[]): Record<string, string> | undefined {
  const entries = texts.map((text) => new ValueParser(text).readField());
  return formatFields(Object.fromEntries(entries.filter(([key]) => !key.includes('Symbol('))), ['stack']);
}

class ValueParser {
  readonly #text: string;
  #offset = 0;
  #hasFailed = false;

  constructor(text: string) {
    this.#text = text;
  }

  readField(): [key: string, value: unknown] {
    const key = this.#readKey() ?? this.#text.replace(/:\s*$/, '');
    const value = this.#readValue(0);
    this.#match(SEPARATOR);
    return [key, this.#hasFailed || this.#offset < this.#text.length ? createVerbatim('…') : value];
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.#text);
    if (match) this.#offset = pattern.lastIndex;
    return match;
  }

  #readKey(): string | undefined {
    const key = this.#match(KEY)?.[1];
    return key && /^['"`]/.test(key) ? unquote(key) : key;
  }

  #readValue(depth: number): unknown {
    let string: string | undefined;
    for (let part; (part = this.#match(STRING_PART));) string = (string ?? '') + unquote(part[1]!);
    if (string !== undefined) return string;
    const placeholder = this.#match(PLACEHOLDER);
    if (placeholder) return createVerbatim(placeholder[0]);
    const opening = depth < MAX_JSON_DEPTH && this.#match(OPENING);
    if (opening) return this.#readItems(opening[1], opening[2] === '[', depth);
    const text = this.#match(BARE)?.[0];
    this.#hasFailed ||= text === undefined || /['"`]/.test(text);
    if (text === undefined || text === 'undefined') return undefined;
    if (String(Number(text)) === text) return Number(text);
    return /^(?:true|false|null)$/.test(text) ? JSON.parse(text) : createVerbatim(text);
  }

  #readItems(className: string | undefined, isArray: boolean, depth: number): object {
    const items: unknown[] = [];
    const entries: [string, unknown][] = [];
    while (!this.#hasFailed && !this.#match(CLOSING)) {
      const key = this.#readKey();
      const value = this.#readValue(depth + 1);
      if (key === undefined) items.push(value);
      else if (!key.includes('Symbol(')) entries.push([key, value]);
      this.#match(SEPARATOR);
    }
    // An item without a key in an object is part of a nested error's stack, whose message could hide a key.
    this.#hasFailed ||= !isArray && className !== 'Set' && items.length > 0;
    if (isArray || items.length > 0) return items;
    return Object.setPrototypeOf(Object.fromEntries(entries), { constructor: { name: className } }) as object;
  }
}

function createVerbatim(text: string): object {
  return { [INSPECT]: () => text };
}

function unquote(literal: string): string {
  return literal.slice(1, -1).replace(/\\([nrt\\'"`])/g, (_, code: string) => ESCAPES[code] ?? code);
}
