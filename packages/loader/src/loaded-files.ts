import { existsSync } from 'node:fs';
import { tryCall } from '@backtrail/frame/internal';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import type { Position } from '@backtrail/frame/line-table';
import type { Compiled, Compiler } from './compile.ts';
import defer * as mappings from '@backtrail/errors/mappings';
import defer * as pipeline from './pipeline.ts';

type PositionMapper = (line: number, column: number) => Position | undefined;

const MIN_PRUNE_SIZE = 2000;

/** The files that this thread runs, by the name that they have in stacks: a path for CommonJS, a URL for a module. */
export class LoadedFiles {
  /** The URLs of the JavaScript files that may be ES modules, compiled or not, in the order of loading. */
  readonly moduleUrls: Set<string> = new Set();
  readonly #files = new Map<string, Compiled>();
  readonly #byPath = new Map<string, Compiled>();
  readonly #maps = new WeakMap<Compiled, PositionMapper>();
  readonly #compiler: Compiler;
  #pruneSize = MIN_PRUNE_SIZE;

  constructor(compiler: Compiler) {
    this.#compiler = compiler;
  }

  add(name: string, compiled: Compiled): void {
    this.#files.set(name, compiled);
    this.#byPath.set(compiled.options.file, compiled);
    if (this.#files.size > this.#pruneSize) this.#pruneDeletedFiles();
  }

  /** In the order of loading. */
  get byName(): ReadonlyMap<string, Compiled> {
    return this.#files;
  }

  listUserSources(): Map<string, string> {
    return new Map(
      this.#byPath
        .entries()
        .flatMap(([path, { options, source }]) => (options.passes ? [[path, source] as const] : [])),
    );
  }

  getByPath(path: string): Compiled | undefined {
    return this.#byPath.get(path);
  }

  /** Maps a position in compiled code to the source. Undefined for generated code. */
  getOriginalPosition(compiled: Compiled, line: number, column: number): Position | undefined {
    if (compiled.code === compiled.source) return { line, column };
    const create = (): PositionMapper =>
      withOriginalGlobals(() => createPositionMapper(this.getMappings(compiled)));
    return this.#maps.getOrInsertComputed(compiled, create)(line, column);
  }

  /** The encoded mappings from a file's compiled code to its source. */
  getMappings(compiled: Compiled): string {
    const generate = (input: pipeline.Input): string => pipeline.generateMappings(input, compiled.code);
    return tryCall(() => this.#compiler.derive(compiled, 'mappings', generate)) ?? '';
  }

  /** Bounds the memory of a program that keeps generating and deleting modules. */
  #pruneDeletedFiles(): void {
    for (const [name, { options }] of this.#files) {
      if (existsSync(options.file)) continue;
      this.#files.delete(name);
      this.moduleUrls.delete(name);
      this.#byPath.delete(options.file);
    }
    this.#pruneSize = Math.max(MIN_PRUNE_SIZE, 2 * this.#files.size);
  }
}

/** Caches each position, since a server's stacks repeat. */
function createPositionMapper(text: string): PositionMapper {
  const map = new mappings.Mappings(text, 1, Infinity);
  const positions = new Map<number, Position | undefined>();
  return (line, column) =>
    positions.getOrInsertComputed(column * 2 ** 26 + line, () => {
      const segment = map.find(line - 1, column - 1);
      if (!segment || segment.fieldCount === 1) return undefined;
      return { line: segment.sourceLine + 1, column: segment.sourceColumn + 1 };
    });
}
