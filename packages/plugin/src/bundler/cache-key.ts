import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getRuntimePath } from './runtime.ts';

/** With the plugin itself, the packages whose code determines the output. */
const COMPILER_MODULES = [
  '@backtrail/compiler',
  '@backtrail/config',
  '@backtrail/directives',
  '@backtrail/frame',
  '@backtrail/loader',
];

let buildHash: string | undefined;

/** Hashes `settings`, which is JSON data, together with this build of Backtrail. Every cache key comes from here. */
export function createCacheKey(settings: unknown): string {
  return hash('sha1', (buildHash ??= readBuildHashes()) + JSON.stringify(settings));
}

/** A version number does not change in a git install, and a timestamp would invalidate a cache that CI restores. */
function readBuildHashes(): string {
  const { resolve } = createRequire(import.meta.url);
  const entryPaths = [dirname(getRuntimePath('register')), ...COMPILER_MODULES.map((name) => resolve(name))];
  return entryPaths.map((path) => readFileSync(join(dirname(path), 'build-hash.txt'), 'utf8')).join();
}
