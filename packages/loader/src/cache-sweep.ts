import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tryCall } from '@backtrail/frame/internal';
import type { Header } from './cache.ts';

const MAX_BYTES = 256 * 2 ** 20;
const MAX_PATH_BYTES = 8192;

/** Removes bytecode, the entries whose source files are deleted, and the oldest entries beyond `MAX_BYTES`. */
export function sweepCache(directory: string, marker: string): void {
  const newestFirst = readdirSync(directory)
    .map((name) => join(directory, name))
    .filter((path) => path !== marker)
    .flatMap((path) => tryCall(() => ({ path, stats: statSync(path) })) ?? [])
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { path, stats } of newestFirst) {
    const file = stats.isFile() ? tryCall(() => readSourcePath(path)) : undefined;
    const isKept = file !== undefined && existsSync(file) && (bytes += stats.size) <= MAX_BYTES;
    if (!isKept) rmSync(path, { force: true, recursive: true });
  }
}

function readSourcePath(entry: string): Header[0] {
  const start = Buffer.alloc(MAX_PATH_BYTES);
  const descriptor = openSync(entry, 'r');
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return JSON.parse(/"(?:[^"\\]|\\.)*"/.exec(start.toString())![0]) as string;
}
