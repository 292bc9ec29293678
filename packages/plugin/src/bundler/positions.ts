import { basename } from 'node:path';
import type { OriginalPosition } from '@backtrail/directives/transform';
import { tryCall } from '@backtrail/frame/internal';
import { LineTable } from '@backtrail/frame/line-table';
import {
  decodedMappings,
  TraceMap,
  traceSegment,
  type EncodedSourceMap,
  type OriginalMapping,
} from '@jridgewell/trace-mapping';
import { alignTokens } from './align.ts';
import { isComponent, maskMarkup } from './components.ts';
import { findTestDeclarationOffsets } from './test-declarations.ts';
import { getTokenText } from './tokens.ts';

type Position = NonNullable<ReturnType<OriginalPosition>>;

/** The `user.` of `user.name`, at the end of a text. */
const RECEIVER = /[\w$]+\??\.$/;
const TRAILING_NAME = /[\w$]+$/;
const MAX_RECEIVER_LENGTH = 80;

/** A source map as bundlers pass it: an object or JSON text. */
export type MapInput = object | string;

/**
 * Maps positions in `code`, which other tools compiled from `file`, to positions in its `source`. The bundler's map
 * is used only where it leads to an equal token, since plugins omit maps, and map the code that they add to a nearby
 * position. Elsewhere the two texts are aligned. The map and the alignment are computed on first use.
 *
 * @param isTestFile Gives test declarations no position, which leaves their calls unchanged.
 */
export function createPositionMapper(
  code: string,
  source: string,
  file: string,
  readMap?: () => MapInput | null | undefined,
  isTestFile = false,
): OriginalPosition {
  const codeLines = new LineTable(code);
  const sourceLines = new LineTable(source);
  const excludedOffsets = isTestFile ? findTestDeclarationOffsets(code) : undefined;
  const getAlignment = computeOnce(() =>
    alignTokens(code, isComponent(file) ? maskMarkup(source, file) : source),
  );
  const getTraceMap = computeOnce(() =>
    tryCall(() => {
      const map = readMap?.();
      return map ? new TraceMap(map as EncodedSourceMap) : undefined;
    }),
  );

  /** `line` and `column` count from 1, and the fields of a segment from 0. */
  function findMappedOffset(line: number, column: number, token: string): number | undefined {
    const traceMap = getTraceMap();
    const segment = traceMap && traceSegment(traceMap, line - 1, column - 1);
    if (!segment || segment.length === 1) return undefined;
    const [segmentColumn, sourceIndex, sourceLine, sourceColumn] = segment;
    if (!traceMap.sources[sourceIndex]?.includes(basename(file))) return undefined;
    const offset = sourceLines.getOffset(sourceLine + 1, sourceColumn + 1);
    if (offset === undefined) return undefined;
    // A segment may span several tokens, or turn a name into a member: `query` into `imports.query`.
    const candidates = [offset + column - 1 - segmentColumn, offset];
    return candidates.find((candidate) => getTokenText(source, candidate) === token);
  }

  return (line, column) => {
    const offset = codeLines.getOffset(line, column) ?? code.length;
    if (excludedOffsets?.has(offset)) return undefined;
    if (code === source) return { line, column };
    const token = getTokenText(code, offset);
    if (token === undefined || !source.includes(token)) return undefined;
    const sourceOffset = findMappedOffset(line, column, token) ?? getAlignment().get(offset);
    if (sourceOffset === undefined) return undefined;
    // V8 locates `(0, imports.query)()` at its last `(`, and the source's `query()` at the name.
    const isIndirectCall = code.startsWith(')(', offset - 1);
    const prefix = source.slice(Math.max(0, sourceOffset - MAX_RECEIVER_LENGTH), sourceOffset);
    const calleeName = (isIndirectCall && TRAILING_NAME.exec(prefix)?.[0]) || '';
    return sourceLines.getPosition(sourceOffset - calleeName.length);
  };
}

/**
 * A compiler omits a segment that has the same source position as the previous one, even on a new line, as for the
 * body of an arrow function that Fast Refresh expands. So a position before the first segment of its line takes the
 * previous segment, if that leads to an equal token.
 */
export function findOmittedMapping(
  code: string,
  { line, column }: Position,
  traceMap: TraceMap,
): OriginalMapping | undefined {
  if (traceSegment(traceMap, line - 1, column - 1)) return undefined;
  const segment = decodedMappings(traceMap)
    .findLast((segments, index) => index < line - 1 && segments.length > 0)
    ?.at(-1);
  if (!segment || segment.length === 1) return undefined;
  const [, sourceIndex, sourceLine, sourceColumn] = segment;
  const source = traceMap.sourcesContent?.[sourceIndex] ?? '';
  const token = getTokenAt(code, { line, column });
  if (!token || token !== getTokenAt(source, { line: sourceLine + 1, column: sourceColumn + 1 }))
    return undefined;
  return {
    source: traceMap.resolvedSources[sourceIndex]!,
    line: sourceLine + 1,
    column: sourceColumn,
    name: null,
  };
}

function getTokenAt(text: string, { line, column }: Position): string | undefined {
  return getTokenText(text, new LineTable(text).getOffset(line, column) ?? text.length);
}

/**
 * Checks a map's result for a frame. A compiler that copies an expression, as React Compiler does for its cache checks,
 * may leave the copy with the mapping of unrelated code. So a name from `source` must be on the line that it maps to.
 *
 * @returns `mapped`, or else the only occurrence of that member expression in `source`, or else undefined.
 */
export function verifyPosition(
  code: string,
  generated: Position,
  source: string,
  mapped: Position,
): Position | undefined {
  const offset = new LineTable(code).getOffset(generated.line, generated.column) ?? code.length;
  const name = getTokenText(code, offset);
  if (!name || !/^[\p{ID_Start}$_#]/u.test(name)) return mapped;
  const sourceLines = new LineTable(source);
  const nameOffsets = findWordOffsets(source, name);
  // A name that the compiler introduced, such as JSX's factory, maps to the construct that it implements.
  if (nameOffsets.length === 0) return mapped;
  if (nameOffsets.some((index) => sourceLines.getPosition(index).line === mapped.line)) return mapped;
  const receiver = RECEIVER.exec(code.slice(Math.max(0, offset - MAX_RECEIVER_LENGTH), offset))?.[0];
  const [memberOffset, duplicate] = receiver ? findWordOffsets(source, receiver + name) : [];
  if (memberOffset === undefined || duplicate !== undefined) return undefined;
  return sourceLines.getPosition(memberOffset + receiver!.length);
}

function findWordOffsets(text: string, word: string): number[] {
  const pattern = new RegExp(`(?<![\\w$])${RegExp.escape(word)}(?![\\w$])`, 'g');
  return Array.from(text.matchAll(pattern), ({ index }) => index);
}

function computeOnce<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}
