// A helper can receive tensors without importing their library, so records are a property of the whole program.
import { dirname, join, resolve } from 'node:path';
import { existsSync } from 'node:fs';
import { isFile, listAncestors, readText } from '@backtrail/config';
import { needsRecords } from '@backtrail/origins/register';
import { findSource } from './resolve.ts';
import defer * as mentions from '@backtrail/directives/mentions';

const TENSOR_SCOPES = ['@tensorflow', '@jax-js'];
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.[^'"\n]*)['"]/g;

/** Creates a predicate that is true from the first file on which imports a tensor library, or leads to one that does. */
export function createRecordsPredicate(root: string): (file: string, source: string) => boolean {
  const visited = new Set<string>();
  let hasTensors = false;
  // Only a project that has such a library installed pays for reading files ahead of Node.
  const isInstalled = listAncestors(root).some((directory) =>
    TENSOR_SCOPES.some((scope) => existsSync(join(directory, 'node_modules', scope))),
  );

  function reachesTensors(file: string, source: string): boolean {
    visited.add(file);
    if (/@tensorflow|@jax-js|backtrail\/(?:tfjs|origins)/.test(source) && mentions.mentionsTensors(source))
      return true;
    if (!isInstalled) return false;
    return source.matchAll(RELATIVE_IMPORT).some(([, specifier]) => {
      const imported = findSource(resolve(dirname(file), specifier!));
      return (
        !!imported &&
        !visited.has(imported) &&
        isFile(imported) &&
        reachesTensors(imported, readText(imported))
      );
    });
  }

  return (file, source) =>
    (hasTensors ||= needsRecords() || (!visited.has(file) && reachesTensors(file, source)));
}
