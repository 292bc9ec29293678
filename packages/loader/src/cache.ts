// The disk cache has one entry per source file: a JSON header line, the input, and each result. An entry stores its
// whole input, so two inputs cannot collide, and a checksum, so an entry that is damaged or partly written is a miss.
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
  writevSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { tryCall, logSuppressedError, MAX_SOURCE_LENGTH } from '@backtrail/frame/internal';
// By the package's name, which keeps it out of this module's chunk.
import { disableBytecodeCache, getCacheDirectory, toEntryName } from '@backtrail/loader/cache-directory';
import defer * as sweep from './cache-sweep.ts';

export interface CacheEntry {
  /** Returns the cached result for `key`, or calls `compute`. The result must be a string or JSON data. */
  getOrCompute<T>(key: string, compute: () => T): T;
  /** Writes the entry, if it has new results. */
  save(): void;
}

export type Header = [
  file: string,
  compilerVersion: string,
  parts: [key: string, byteLength: number][],
  checksum: number,
];

type Part = [key: string, bytes: Buffer];

const INPUT = '';
/** The first character of a stored result. */
const STRING_TAG = 's';
const JSON_TAG = 'j';
/** Per entry. The oldest results are evicted first. */
const MAX_RESULTS = 12;
const SWEEP_AFTER_MS = 24 * 60 * 60 * 1000;
const SWEEP_AFTER_BYTES = 64 * 2 ** 20;

// Read at load time, since the program may fake the clock.
const startTime = Date.now();

let compilerVersion: string | undefined;
let lastSaved: { file: string; path: string } | undefined;
let bytesSinceSweep = 0;
let isWarm = false;

/** Whether this thread has had a cache hit. */
export function isCacheWarm(): boolean {
  return isWarm;
}

/** @param input The file's text, or whatever else its results depend on. */
export function openCacheEntry(file: string, input: string): CacheEntry {
  let results: Map<string, Buffer> | undefined;
  let isDirty = false;
  const directory = input.length > MAX_SOURCE_LENGTH ? null : getCacheDirectory();
  const path = directory && `${directory}/${toEntryName(file)}`;

  return {
    getOrCompute<T>(key: string, compute: () => T): T {
      results ??= (path && readEntry(path, file, input)) || new Map();
      const cached = results.get(key);
      if (cached) {
        const text = cached.toString('utf8', 1);
        return cached[0] === STRING_TAG.charCodeAt(0) ? (text as T) : JSON.parse(text);
      }
      const result = compute();
      const text =
        typeof result === 'string' ? STRING_TAG + result : JSON_TAG + JSON.stringify(result ?? null);
      results.set(key, Buffer.from(text));
      isDirty = true;
      return result;
    },
    save() {
      if (path && isDirty) writeEntry(path, file, input, [...results!].slice(-MAX_RESULTS));
      isDirty = false;
    },
  };
}

/** The results are not decoded, since a run uses few of them. */
function readEntry(path: string, file: string, input: string): Map<string, Buffer> | undefined {
  // `existsSync` is cheaper than catching ENOENT.
  if (!existsSync(path)) return undefined;
  return tryCall(() => {
    const bytes = readFileSync(path);
    let offset = bytes.indexOf('\n') + 1;
    const [entryFile, entryVersion, lengths, checksum] = JSON.parse(
      bytes.toString('utf8', 0, offset),
    ) as Header;
    if (entryFile !== file || entryVersion !== getCompilerVersion()) return undefined;
    const parts = new Map(lengths.map(([key, length]) => [key, bytes.subarray(offset, (offset += length))]));
    if (!parts.get(INPUT)!.equals(Buffer.from(input))) return undefined;
    parts.delete(INPUT);
    if (offset !== bytes.length || computeChecksum(parts) !== checksum) return undefined;
    isWarm = true;
    return parts;
  });
}

function writeEntry(path: string, file: string, input: string, results: Part[]): void {
  const parts: Part[] = [[INPUT, Buffer.from(input)], ...results];
  const lengths = parts.map(([key, bytes]): [string, number] => [key, bytes.length]);
  const header: Header = [file, getCompilerVersion(), lengths, computeChecksum(results)];
  try {
    // ext4 flushes a file to disk when it is truncated and written again.
    if (existsSync(path)) unlinkSync(path);
    const buffers = [Buffer.from(`${JSON.stringify(header)}\n`), ...parts.map(([, bytes]) => bytes)];
    evictEntries(file, path, writeBuffers(path, buffers));
  } catch (error) {
    // A full disk costs only speed.
    logSuppressedError(error);
  }
}

/** Returns the byte count. Concatenating `buffers` would copy a large file's input and every result. */
function writeBuffers(path: string, buffers: Buffer[]): number {
  const descriptor = openSync(path, 'w');
  try {
    return writevSync(descriptor, buffers);
  } finally {
    closeSync(descriptor);
  }
}

/** The input needs none, since it is compared with the source. */
function computeChecksum(results: Iterable<Part>): number {
  let checksum = 0;
  for (const [key, bytes] of results) checksum = crc32(bytes, crc32(key, checksum));
  return checksum;
}

/** Keeps the cache bounded. A program that generates modules tends to delete each before it writes the next. */
function evictEntries(file: string, path: string, bytes: number): void {
  if (lastSaved && !existsSync(lastSaved.file)) {
    rmSync(lastSaved.path, { force: true });
    // Node never evicts bytecode.
    disableBytecodeCache();
  }
  const marker = join(getCacheDirectory()!, 'swept');
  const isDue = lastSaved
    ? (bytesSinceSweep += bytes) > SWEEP_AFTER_BYTES
    : startTime - (statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0) > SWEEP_AFTER_MS;
  lastSaved = { file, path };
  if (!isDue) return;
  const isNewDirectory = !existsSync(marker);
  bytesSinceSweep = 0;
  writeFileSync(marker, '');
  if (!isNewDirectory) sweep.sweepCache(getCacheDirectory()!, marker);
}

/** Identifies this build of the compilers. A version number would not change in a development checkout. */
function getCompilerVersion(): string {
  if (compilerVersion) return compilerVersion;
  const { resolve } = createRequire(import.meta.url);
  const compiler = resolve('@backtrail/compiler');
  const files = [
    new URL('pipeline.js', import.meta.url),
    compiler,
    createRequire(compiler).resolve('oxc-parser'),
    ...['@backtrail/directives/transform', 'oxc-transform', 'esbuild'].map((name) => resolve(name)),
  ];
  return (compilerVersion = files.map((file) => statSync(file).ctimeMs).join());
}
