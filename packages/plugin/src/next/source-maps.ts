import { findSourceMap } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toPath, type Frame } from '@backtrail/frame';
import { FlattenMap, isIgnored, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import MagicString from 'magic-string';
import type { SourcePosition } from './protocol.ts';

const traceMaps = new WeakMap<object, TraceMap>();

/** Maps a frame of a server chunk, or of a module that webpack or a hot update evaluated. */
export function mapServerFrame({ file, line, column }: Frame, directory: string): SourcePosition | undefined {
  const sourceMap = findSourceMap(file!) ?? findSourceMap(toPath(file!));
  if (!sourceMap) return undefined;
  const traceMap = traceMaps.getOrInsertComputed(sourceMap, () => new FlattenMap(sourceMap.payload as never));
  const position = originalPositionFor(traceMap, { line: line!, column: (column ?? 1) - 1 });
  if (position.source === null || isIgnored(traceMap, position.source)) return undefined;
  const source = toPath(position.source).replace(/^webpack:\/\/[^/]*\/|\?\w+$/g, '');
  return { file: resolve(directory, source), line: position.line, column: position.column + 1 };
}

/**
 * Next shows a frame's code only if Node.js has a source map for its file. This registers one that maps `file` to
 * itself, by evaluating a script that has only the two comments.
 */
export function registerIdentityMap(file: string, source: string): void {
  const url = pathToFileURL(file).href;
  if (findSourceMap(url)?.payload.sourcesContent?.[0] === source) return;
  const { mappings } = new MagicString(source).generateMap({ hires: 'boundary' });
  const map = { version: 3, sources: [url], sourcesContent: [source], names: [], mappings };
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  // A URL that has passed through React has no escapes for characters such as the brackets of a dynamic route.
  for (const name of new Set([url, new URL(decodeURI(url)).href]))
    // oxlint-disable-next-line no-eval -- A URL and base64 have no line break, so neither ends its comment.
    globalThis.eval(`//# sourceURL=${name}\n//# sourceMappingURL=data:application/json;base64,${data}`);
}
