import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { logSuppressedError } from '@backtrail/frame/internal';

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch (exception) {
    logSuppressedError(exception);
    return false;
  }
}

/** Reads UTF-8 text and drops a byte-order mark, which editors do not count as a column. */
export function readText(file: string): string {
  return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
}

/** `directory` and its ancestors, nearest first. */
export function listAncestors(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...listAncestors(parent)];
}
