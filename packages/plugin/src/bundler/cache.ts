import { hash } from 'node:crypto';
import type { Output } from '@backtrail/directives/transform';
import { openCacheEntry } from '@backtrail/loader/cache';
import { createCacheKey } from './cache-key.ts';

interface CacheInput {
  readonly file: string;
  /** The file's text on disk. */
  readonly source: string;
  /** The output of the tools that ran before this pass. */
  readonly code: string;
  readonly hasMaps: boolean;
}

/** Stores the result of `compile` in the loader's disk cache. A build with only cache hits loads no parser. */
export function compileWithCache(
  { file, source, code, hasMaps }: CacheInput,
  settings: unknown,
  compile: () => Output | undefined,
): Output | undefined {
  const entry = openCacheEntry(file, source);
  const key = createCacheKey([settings, hasMaps, hash('sha1', code)]);
  const cached = entry.getOrCompute(key, () => {
    const output = compile();
    const { mappings, names } = (hasMaps && output?.map) || {};
    return output && { code: output.code, mappings, names };
  });
  entry.save();
  if (!cached) return undefined;
  const { mappings, names = [] } = cached;
  const map =
    mappings === undefined
      ? null
      : { version: 3 as const, sources: [file], sourcesContent: [code], names, mappings };
  return { code: cached.code, map };
}
