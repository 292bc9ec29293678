import { dirname, relative, resolve, sep } from 'node:path';
import type { Analyzer } from '@backtrail/loader/explainer';
import type { Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { LineTable } from '@backtrail/frame/line-table';
import type { EncodedSourceMap, TraceMap } from '@jridgewell/trace-mapping';
import { readText } from '@backtrail/config';
import defer * as traceMapping from '@jridgewell/trace-mapping';
import defer * as analysis from '@backtrail/loader/analysis';
import defer * as components from './components.ts';
import defer * as positions from './positions.ts';

/** A module as the dev server sent it. With no map, its lines are those of its file. */
export interface ServedModule {
  readonly file: string;
  readonly code: string;
  readonly map: EncodedSourceMap | undefined;
}

/** Code from before a hot update may still run, in a timer or a listener. This many versions of a file are kept. */
const MAX_VERSIONS = 8;

/** The modules that the dev server has sent to pages. A page can query no other file. */
export class ServedSources {
  readonly #root: string;
  readonly #modulesByUrl = new Map<string, ServedModule>();
  readonly #urlsByFile = new Map<string, string[]>();
  readonly #traceMaps = new WeakMap<ServedModule, TraceMap>();

  constructor(root: string) {
    this.#root = root;
  }

  add(url: string, served: ServedModule): void {
    const urls = [...(this.#urlsByFile.get(served.file) ?? []).filter((other) => other !== url), url];
    if (urls.length > MAX_VERSIONS) this.#modulesByUrl.delete(urls.shift()!);
    this.#urlsByFile.set(served.file, urls);
    // Reinsertion keeps the map ordered from oldest to newest.
    this.#modulesByUrl.delete(url);
    this.#modulesByUrl.set(url, served);
  }

  /** Null for a `url` that was not served. The line is null where the map has a gap or is wrong. */
  mapPosition(url: string, line: number, column: number): Partial<Frame> | null {
    const served = this.#modulesByUrl.get(url);
    if (!served) return null;
    if (!served.map) return { file: this.#getRelativePath(served), line, column, original: true };
    if (!this.#traceMaps.has(served)) this.#traceMaps.set(served, new traceMapping.TraceMap(served.map));
    const traceMap = this.#traceMaps.get(served)!;
    const position =
      positions.findOmittedMapping(served.code, { line, column }, traceMap) ??
      traceMapping.originalPositionFor(traceMap, { line, column: column - 1 });
    // The bundler or a framework added that code. In a component it implements the user's markup, so no caller is blamed.
    if (position.source === null)
      return {
        file: this.#getRelativePath(served),
        line: null,
        column: null,
        user: components.isComponent(served.file),
      };
    const file = this.#getRelativePath(served, position.source);
    const source = traceMapping.sourceContentFor(traceMap, position.source);
    const mapped = { line: position.line, column: position.column + 1 };
    const verified = source
      ? positions.verifyPosition(served.code, { line, column }, source, mapped)
      : mapped;
    return verified ? { file, ...verified, original: true } : { file, line: null, column: null };
  }

  /** The source location of the compiled text `code`. Null unless it occurs once in the files' latest versions. */
  findFunction(code: string): Frame | null {
    if (!code) return null;
    let found: Frame | null = null;
    for (const [url, served] of this.#modulesByUrl) {
      const offset = served.code.indexOf(code);
      if (offset < 0 || url !== this.#urlsByFile.get(served.file)!.at(-1)) continue;
      if (found || served.code.includes(code, offset + 1)) return null;
      const { line, column } = new LineTable(served.code).getPosition(offset);
      found = { file: null, line: null, column: null, name: null, ...this.mapPosition(url, line, column) };
    }
    return found?.line ? found : null;
  }

  /** The most recently served text of the file `name`, a path relative to the root. */
  readSource(name: string): string | null {
    for (const served of [...this.#modulesByUrl.values()].reverse()) {
      const { map, file } = served;
      if (!map && this.#getRelativePath(served) === name) return tryCall(() => readText(file)) ?? null;
      const index =
        map?.sources.findIndex((source) => this.#getRelativePath(served, source ?? '') === name) ?? -1;
      const text = map?.sourcesContent?.[index];
      if (typeof text === 'string') return text;
    }
    return null;
  }

  /** Analyzes a failure in the served files. The files of its frames, and those of the result, are relative. */
  analyze<Method extends keyof Analyzer>(
    method: Method,
    failure: Parameters<Analyzer[Method]>[0],
  ): NonNullable<ReturnType<Analyzer[Method]>> | null {
    const sources = new Map<string, string>();
    for (const served of this.#modulesByUrl.values()) {
      const { map, file } = served;
      if (!map) sources.set(resolve(file), tryCall(() => readText(file)) ?? '');
      for (const [index, source] of map?.sources.entries() ?? []) {
        const text = map!.sourcesContent?.[index];
        if (text) sources.set(resolve(this.#root, this.#getRelativePath(served, source ?? '')), text);
      }
    }
    const analyzer = analysis.createAnalyzer({ root: this.#root, getLoadedSources: () => sources });
    const frames = failure.frames.map((frame) => ({
      ...frame,
      file: frame.file && resolve(this.#root, frame.file),
    }));
    const result = analyzer[method]({ ...failure, frames } as never, (file) => sources.get(file)) ?? null;
    return JSON.parse(JSON.stringify(result), (key, value) =>
      key === 'file' ? relative(this.#root, value).replaceAll(sep, '/') : value,
    );
  }

  #getRelativePath({ file }: ServedModule, source = file): string {
    return relative(this.#root, resolve(dirname(file), source.replace(/\?.*/, ''))).replaceAll(sep, '/');
  }
}
