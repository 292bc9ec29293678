import type { Call, Value } from './call.ts';

/** Characters that need `escaped(…)`: the quote, and those that would corrupt a line, UTF-8 or a terminal. */
const UNSAFE = /["\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;
const UNSAFE_IN_JSON = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const NOT_IN_API_NAME = /[^\p{ID_Continue}$.@/:~#-]|\p{Cf}/gu;

const TYPE_PREFIXES = { dtype: 'Dtype', vartype: 'VarType', type: 'type' };

/** Formats a call as a line, without a line feed. `parseCall` parses the result. */
export function formatCall({ api, args, kwargs }: Call): string {
  let line = `${formatName(api)}(`;
  for (const value of args) line += `${formatValue(value)}, `;
  for (const [name, value] of kwargs) {
    if (!isKeyword(name))
      throw new TypeError(
        `formatCall: each name in \`kwargs\` must be an identifier; received ${quoteString(name)}.`,
      );
    line += `${name}=${formatValue(value)}, `;
  }
  return `${line})`;
}

/** Formats one argument in the line format. */
export function formatValue(value: Value): string {
  switch (value.kind) {
    case 'tensor':
      return `Tensor([${value.shape.join(', ')}],${formatString(value.dtype)})`;
    case 'int':
      return String(Number.isSafeInteger(value.value) ? value.value : BigInt(value.value));
    case 'float':
      return formatFloat(value.value);
    case 'bool':
      return value.value ? 'True' : 'False';
    case 'string':
      return formatString(value.value);
    case 'undefined':
      return value.kind;
    case 'none':
    case 'ellipsis':
    case 'cycle':
    case 'unreadable':
      return value.kind[0]!.toUpperCase() + value.kind.slice(1);
    case 'list':
      return `list[${formatItems(value.items)}]`;
    case 'tuple':
      return `tuple(${formatItems(value.items)})`;
    case 'slice':
      return `slice(${formatValue(value.start)},${formatValue(value.stop)},${formatValue(value.step)})`;
    case 'complex':
      return `complex(${formatValue(value.real)},${formatValue(value.imag)})`;
    case 'dtype':
    case 'vartype':
    case 'type':
      return `${TYPE_PREFIXES[value.kind]}(${formatName(value.name)})`;
    case 'bigint':
      return `${value.value}n`;
    case 'dict':
      return `dict{${value.entries.map(([key, item]) => `${formatString(key)}:${formatValue(item)},`).join('')}}`;
    case 'buffer':
      return `buffer(${formatString(value.name)},${value.length})`;
    case 'function':
    case 'object':
    case 'symbol':
      return `${value.kind}(${formatString(value.name)})`;
    case 'text':
    case 'omitted':
      return `${value.kind}(${value.length})`;
    default:
      throw new TypeError(
        `formatValue: \`value\` must have a known \`kind\`, as in { kind: 'int', value: 1 }; received ${typeof value}.`,
      );
  }
}

function formatItems(items: readonly Value[]): string {
  return items.map((item) => `${formatValue(item)},`).join('');
}

export function isKeyword(name: string): boolean {
  return IDENTIFIER.test(name);
}

/** Replaces each character of `name` that `parseCall` would reject with an underscore. */
export function formatName(name: string): string {
  return name.replace(NOT_IN_API_NAME, '_') || '_';
}

/** PaddlePaddle's strings have no escape sequences, so a string that needs them uses `escaped(…)`. */
export function formatString(text: string): string {
  return UNSAFE.test(text) ? `escaped(${quoteString(text)})` : `"${text}"`;
}

function quoteString(text: string): string {
  const escapeCharacter = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(UNSAFE_IN_JSON, escapeCharacter);
}

/** As Python's `repr`: the same shortest digits as JavaScript's, with other rules for the exponent. */
export function formatFloat(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'math.inf' : '-math.inf';
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const magnitude = Math.abs(value);
  if (magnitude < 1e-4 || magnitude >= 1e16) return value.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
