import { isUserFile, getLoadedSource, toPath } from '@backtrail/frame';
import { getOrCompute, tryCall } from '@backtrail/frame/internal';
import { BoundedCache } from '../core/bounded-cache.ts';
import { getWorkingDirectory } from '../core/environment.ts';
import type { SourceFile } from '../core/resolved-frame.ts';
import type { TranslateOptions } from '../core/translate-options.ts';
import { resolveAddress } from '../source-map/address.ts';
import { MapError } from '../source-map/map-format.ts';
import { readSourceMap, type SourceMap } from '../source-map/source-map.ts';
import { SourceText } from '../source-map/source-text.ts';
import { host, type HostFile } from './host.ts';

const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const COMMAND = /[\\/][\w-]+$/;
const NO_TEXT = new SourceText('', null);

const MAX_CACHED_CHARACTERS = 2 ** 26;
/** Added to each entry's weight, which bounds the number of small files. */
const BASE_WEIGHT = 2 ** 15;

const texts = new BoundedCache<{ version: string; text: SourceText }>(MAX_CACHED_CHARACTERS);
/** Keyed by the text that contains the map, so that a map is evicted with its file. */
const maps = new WeakMap<SourceText, SourceMap | MapError>();

/** Evicts `file` and its adjacent map from the cache. A file that changes on disk is reread without this call. */
export function forgetSource(file: string): void {
  texts.delete(toPath(file));
  texts.delete(`${toPath(file)}.map`);
}

/** Reads the files of one translation. Each is checked for changes once. */
export class SourceLoader {
  /** By path, the reason why a file is not from the build that wrote the log. */
  readonly changedFiles: Map<string, string> = new Map();
  readonly #options: TranslateOptions;
  readonly #files = new Map<string, SourceFile | undefined>();

  constructor(options: TranslateOptions) {
    this.#options = options;
  }

  /**
   * Reads the file that a frame names.
   *
   * @param isInProcess The frame comes from this process, not from untrusted text. Since a message can still imitate
   *   frames, a file outside the root must look like a script.
   */
  readScript(name: string, isInProcess: boolean): SourceFile | undefined {
    if (!isInProcess) return this.readFile(name, false);
    const unrestricted = this.readFile(name, SCRIPT.test(name) || COMMAND.test(name));
    const file =
      SCRIPT.test(name) || unrestricted?.text.text.startsWith('#!')
        ? unrestricted
        : this.readFile(name, false);
    const loaded = file && getLoadedSource(file.path);
    return loaded === undefined
      ? file
      : { ...file!, text: getCachedText(`loaded:${name}`, loaded, () => loaded) };
  }

  /** Reads a file that a bundle names relative to its project, which need not be the working directory. */
  readProjectScript(name: string): SourceFile | undefined {
    const entry = host?.getEntryFile() ?? '';
    // A runner's own entry file does not indicate the project directory.
    const separators = isUserFile(entry) ? [...entry.matchAll(/[\\/]/g)].reverse() : [];
    for (const path of [...separators.map(({ index }) => entry.slice(0, index + 1) + name), name]) {
      const file = this.readScript(path, true);
      if (file && !file.isInexactMatch) return { ...file, isInexactMatch: true };
    }
    return undefined;
  }

  /** Returns an empty placeholder for a missing script whose adjacent `.map` file exists. */
  findMapOnlyScript(name: string): SourceFile | undefined {
    const map = this.readFile(`${name.replace(/[?#].*/s, '')}.map`, false);
    return map && { path: map.path.slice(0, -'.map'.length), text: NO_TEXT };
  }

  /** @param mayLeaveRoot The file may be outside the root, unless the `root` option is set. */
  readFile(name: string, mayLeaveRoot: boolean): SourceFile | undefined {
    const allowOutsideRoot = mayLeaveRoot && this.#options.root === undefined;
    const key = `${allowOutsideRoot}:${name}`;
    return getOrCompute(this.#files, key, () => tryCall(() => this.#readUncached(name, allowOutsideRoot)));
  }

  /**
   * Reads the source map of a script, if it has one.
   *
   * @throws MapError if the map that its comment names is missing, or if the map is invalid.
   */
  readMap({ path, text }: SourceFile, isInProcess: boolean): SourceMap | undefined {
    const url = text.mapUrl;
    if (url?.startsWith('data:')) return getCachedMap(text, () => readSourceMap(decodeDataUrl(url), path));
    // A "hidden" map has no comment, and is next to its script.
    const file = this.readFile(url ? resolveAddress(url, path) : `${path}.map`, isInProcess);
    if (file && (url || !file.isInexactMatch))
      return getCachedMap(file.text, () => readSourceMap(file.text.text, file.path, file.readContent));
    if (url) throw new MapError('its source map is missing or outside the root');
    return undefined;
  }

  #readUncached(name: string, allowOutsideRoot: boolean): SourceFile | undefined {
    const { root = getWorkingDirectory(), readSource } = this.#options;
    const suppliedText = (readSource ?? (host ? undefined : getLoadedSource))?.(name);
    const suppliedFile =
      suppliedText == null
        ? undefined
        : { path: name, version: suppliedText, read: (): string => suppliedText };
    const file: HostFile | undefined =
      readSource || !host ? suppliedFile : host.findFile(name, root, allowOutsideRoot);
    if (!file) return undefined;
    const { path, version, read, isInexactMatch, readContent } = file;
    return { path, text: getCachedText(path, version, read), isInexactMatch, readContent };
  }
}

function getCachedText(path: string, version: string, read: () => string): SourceText {
  let entry = texts.get(path);
  if (entry?.version !== version) {
    entry = { version, text: new SourceText(read(), path) };
    texts.set(path, entry, BASE_WEIGHT + entry.text.text.length);
  }
  return entry.text;
}

function getCachedMap(container: SourceText, read: () => SourceMap): SourceMap {
  let map = maps.get(container);
  try {
    map ??= read();
  } catch (error) {
    map = error instanceof MapError ? error : new MapError('its source map cannot be decoded');
  }
  maps.set(container, map);
  if (map instanceof MapError) throw map;
  return map;
}

function decodeDataUrl(url: string): string {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  if (!url.slice(0, comma).endsWith(';base64')) return decodeURIComponent(data);
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new TextDecoder().decode(bytes);
}
