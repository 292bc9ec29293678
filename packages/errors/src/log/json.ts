import { StackTrace } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { createValueFailure, MAX_CAUSE_DEPTH, type Failure } from '../failure.ts';
import { formatFields } from '../values/fields.ts';
import { MAX_JSON_DEPTH } from './limits.ts';
import { stripAnsiEscapes } from './lines.ts';
import type { Unwrap } from './process-lines.ts';

type Fields = Record<string, unknown>;
/** Parses a string found at `depth` in JSON as a separate log. */
export type ReadText = (text: string, depth: number) => Failure[];

const ENTRY = /^\s*\[\s*[{"]|\{\s*"/;
/** The fields that identify the process that wrote an entry. */
const PROCESS_ID_KEY = /^_?(?:stream|pid|host(?:name)?|source|(?:container|pod|logStream)_?(?:name|id)?)$/i;
/** A line of indented JSON that holds a string. */
const QUOTED_LINE = /^\s*(?:"([\w@.]+)": ?)?(".*"),?$/;
/** One line of a long string that `console.log` split: `'text\n' +`, or the last line. */
const STRING_FRAGMENT = /(?: {2}|(?<=: ))(['"`])(?:(.{0,2000})\\n\1 \+|( {4}at .{0,2000})\1,?)$/;
/** The keys of a serialized error that a report shows elsewhere. */
const REPORTED_KEYS = ['type', 'name', 'message', 'stack', 'code', 'cause', 'errors', 'aggregateErrors'];
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', x1B: '\x1b', u001b: '\x1b' };

/** Parses the JSON that `line` consists of or ends with. */
export function parseEntry(line: string): unknown {
  const start = line.search(ENTRY);
  return start < 0 ? undefined : tryCall(() => JSON.parse(line.slice(start)));
}

/**
 * Creates one function for each way in which `line` may contain a line of output: as a JSON string, since collectors
 * such as Docker wrap each line in an entry, or verbatim. Each also unwraps the other lines of the same process.
 */
export function createUnwrappers(line: string, entry: unknown): Unwrap[] {
  // A logger may append JSON fields to a frame. A frame inside that JSON does not belong to the line.
  const unwrapVerbatim: Unwrap = (otherLine) =>
    unquoteFragment(otherLine === line && entry ? line.slice(0, line.search(ENTRY)) : otherLine.trimEnd());
  return [...createFieldUnwrappers(line, entry), unwrapVerbatim];
}

function createFieldUnwrappers(line: string, entry: unknown): Unwrap[] {
  if (!isObject(entry)) {
    const quoted = QUOTED_LINE.exec(line);
    return quoted ? [(otherLine) => parseQuotedLine(otherLine, quoted[1])] : [];
  }
  const keys = Object.keys(entry);
  const processIdKeys = keys.filter((key) => PROCESS_ID_KEY.test(key) && !isObject(entry[key]));
  return keys
    .filter((key) => key !== 'stack' && typeof entry[key] === 'string')
    .map((key) => (otherLine) => {
      const fields = otherLine === line ? entry : parseEntry(otherLine);
      const isSameProcess =
        isObject(fields) && processIdKeys.every((idKey) => fields[idKey] === entry[idKey]);
      return isSameProcess ? toSingleLine(fields[key]) : undefined;
    });
}

function parseQuotedLine(line: string, key: string | undefined): string | undefined {
  const quoted = QUOTED_LINE.exec(line);
  return quoted && (key === undefined || quoted[1] === key)
    ? toSingleLine(tryCall(() => JSON.parse(quoted[2]!)))
    : undefined;
}

function toSingleLine(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.trimEnd() : undefined;
  return text === undefined || /[\r\n]/.test(text) ? undefined : unquoteFragment(stripAnsiEscapes(text));
}

/** Removes the quotes from one line of a string that `console.log` split. Other text is returned unchanged. */
function unquoteFragment(text: string): string {
  const fragment =
    text.length < 4000 && /['"`](?:,| \+)?$/.test(text.slice(-3)) && STRING_FRAGMENT.exec(text);
  return fragment ? text.slice(0, fragment.index) + decodeEscapes(fragment[2] ?? fragment[3]!) : text;
}

function decodeEscapes(text: string): string {
  return text.replace(/\\(x1B|u001b|[nrt"'\\])/g, (_, code: string) => ESCAPED[code] ?? code);
}

/**
 * Restores the line breaks that were escaped or removed in a non-JSON line, as in logfmt, syslog or a truncated
 * entry.
 */
export function restoreLineBreaks(line: string): string | undefined {
  if (/\r|#012/.test(line)) return line.replace(/\r|#012/g, '\n');
  if (!line.includes('\\n'))
    return / {4}at /.test(line.trimStart()) ? line.replace(/(?= {4}at )/g, '\n') : undefined;
  // Each quote that opens or closes a value also ends a line.
  return decodeEscapes(line.replace(/(?<=[=:,] ?|^\s{0,99})"|(?<!\\)"(?=[\s,}]|$)/g, '\n'));
}

/** Finds the failures at any depth of `entry`. One that occurs in several fields is returned once. */
export function findJsonFailures(entry: unknown, readText: ReadText, depth: number): Failure[] {
  const distinct = new Map<string, Failure>();
  const failures = searchValue(entry, readText, depth);
  if (failures.length < 2 || Array.isArray(entry)) return failures;
  for (const failure of failures) {
    distinct.set(`${failure.message}\n${StackTrace.from(failure.frames).toString()}`, failure);
  }
  return [...distinct.values()];
}

function searchValue(value: unknown, readText: ReadText, depth: number): Failure[] {
  if (depth > MAX_JSON_DEPTH) return [];
  if (typeof value === 'string') return readText(value, depth + 1);
  if (Array.isArray(value)) return readText(joinItems(value), depth + 1);
  if (!isObject(value)) return [];
  const error = readSerializedError(value, readText, depth, 0);
  if (error && hasFrames(error)) return [error];
  return Object.values(value).flatMap((field) => searchValue(field, readText, depth + 1));
}

function hasFrames({ frames, causes = [] }: Failure): boolean {
  return frames.length > 0 || causes.some(hasFrames);
}

function joinItems(items: unknown[]): string {
  const toLine = (item: unknown): string | undefined =>
    typeof item === 'string' ? item.trimEnd() : tryCall(() => JSON.stringify(item));
  return items.map(toLine).join('\n');
}

/** Reads an error as pino, winston, bunyan and AWS Lambda serialize it. */
function readSerializedError(
  fields: Fields,
  readText: ReadText,
  depth: number,
  causeDepth: number,
): Failure | undefined {
  const stack = fields['stack'] ?? fields['stackTrace'];
  if (causeDepth === 0 && stack === undefined) return undefined;
  const getStringField = (...keys: string[]): string | undefined =>
    keys.map((key) => fields[key]).find((field) => typeof field === 'string');
  const stackText = Array.isArray(stack) ? joinItems(stack) : stack;
  const parsedStack = typeof stackText === 'string' ? readText(stackText, depth + 1).at(-1) : undefined;
  const message = getStringField('message', 'errorMessage');
  if (!parsedStack && message === undefined) return undefined;

  const members = fields['aggregateErrors'] ?? fields['errors'];
  const readRelatedError = (value: unknown): Failure =>
    (isObject(value) && readSerializedError(value, readText, depth, causeDepth + 1)) ||
    createValueFailure(value);
  const hasCause = fields['cause'] != null && !parsedStack?.causes?.length && !isEmptyObject(fields['cause']);
  const canNest = causeDepth < MAX_CAUSE_DEPTH;
  // Firefox, Safari and Python's Lambda runtime write no header into the stack.
  const hasHeader = parsedStack && (parsedStack.message !== '' || parsedStack.name !== 'Error');
  return {
    name: hasHeader ? parsedStack.name : (getStringField('errorType', 'type', 'name') ?? 'Error'),
    message: hasHeader ? parsedStack.message : (message ?? ''),
    code: getStringField('code') ?? parsedStack?.code,
    // Only pino's `type` shows that the object is the error alone. Other loggers mix in the entry's own fields.
    fields:
      parsedStack?.fields ??
      (typeof fields['type'] === 'string' && !('level' in fields) && message !== undefined
        ? formatFields(fields, REPORTED_KEYS)
        : undefined),
    frames: parsedStack?.frames ?? [],
    causes: [
      ...(canNest && Array.isArray(members)
        ? members.map((member) => ({ ...readRelatedError(member), isMember: true }))
        : []),
      ...(canNest && hasCause ? [readRelatedError(fields['cause'])] : (parsedStack?.causes ?? [])),
    ],
    truncated: (!canNest && (hasCause || Array.isArray(members))) || undefined,
  };
}

/** `JSON.stringify` serializes an error as `{}`. */
function isEmptyObject(value: unknown): boolean {
  return isObject(value) && Object.keys(value).length === 0;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
