import { posix } from 'node:path';
import { readText } from '@backtrail/config';
import type { Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import type { TraceMap } from '@jridgewell/trace-mapping';
import type { ViteDevServer } from 'vite';
import defer * as traceMapping from '@jridgewell/trace-mapping';

/** Maps frames in the chunks that Vite pre-bundles to their packages' files. A chunk's name identifies no package. */
export class OptimizedDependencies {
  /** The start of each chunk's URL path. */
  readonly urlPrefix: string;
  readonly #server: ViteDevServer;
  readonly #root: string;
  readonly #directory: string;
  /** The keys are Vite's records of the chunks, which it replaces when it bundles again. */
  readonly #traceMaps = new WeakMap<object, TraceMap | undefined>();

  constructor(server: ViteDevServer, root: string) {
    const { base, cacheDir, root: viteRoot } = server.config;
    this.#server = server;
    this.#root = root.replaceAll('\\', '/');
    this.#directory = posix.join(cacheDir, 'deps');
    const path = posix.relative(viteRoot, this.#directory);
    this.urlPrefix = `${base}${path.startsWith('../') ? posix.join('@fs', this.#directory) : path}/`;
  }

  /** Null unless `url` names a current chunk whose source map has that position. */
  mapPosition(url: string, line: number, column: number): Partial<Frame> | null {
    const chunkFile = `${this.#directory}/${url.slice(this.urlPrefix.length).replace(/\?.*/, '')}`;
    const metadata = this.#server.environments.client.depsOptimizer?.metadata;
    const chunk = metadata?.depInfoList.find(({ file }) => file === chunkFile);
    if (!chunk) return null;
    if (!this.#traceMaps.has(chunk))
      this.#traceMaps.set(
        chunk,
        tryCall(() => new traceMapping.TraceMap(readText(`${chunkFile}.map`)!)),
      );
    const traceMap = this.#traceMaps.get(chunk);
    const position = traceMap && traceMapping.originalPositionFor(traceMap, { line, column: column - 1 });
    if (!position?.source) return null;
    const file = posix.relative(this.#root, posix.join(this.#directory, position.source));
    return { file, line: position.line, column: position.column + 1, original: true, user: false };
  }
}
