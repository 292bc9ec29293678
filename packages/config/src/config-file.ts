import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ConfigError, wrapConfigErrors } from './config-error.ts';
import { isFile, readText } from './files.ts';
import { manifests } from './manifests.ts';
import { memoize } from './memoize.ts';
import { validateOptions, type SourcedOptions } from './options.ts';

/** Evaluates a config file and returns its exports. It adds the files that the config imports to `sources`. */
export type RequireConfig = (file: string, sources: Set<string>) => unknown;

export const CONFIG_FILE_NAMES: readonly string[] = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs', 'json'].map(
  (extension) => `backtrail.config.${extension}`,
);

/** Creates a function that finds the nearest config file from a directory up to its package's directory or `root`. */
export function createConfigFinder(root: string): (directory: string) => string | undefined {
  const findConfig = memoize((directory): string | undefined => {
    const [file, duplicate] = CONFIG_FILE_NAMES.map((name) => join(directory, name)).filter(isFile);
    if (duplicate) throw new ConfigError(file!, `${duplicate} is a config file too. Keep one of them.`);
    const parent = dirname(directory);
    return file || directory === root || parent === directory || manifests.readManifest(directory)
      ? file
      : findConfig(parent);
  });
  return findConfig;
}

export function loadConfig(file: string, requireConfig: RequireConfig = createRequire(file)): SourcedOptions {
  const sources = new Set([file]);
  const value = wrapConfigErrors(file, () => {
    if (file.endsWith('.json')) return JSON.parse(readText(file));
    const exports = requireConfig(file, sources) as { default?: unknown };
    return exports.default ?? exports;
  });
  return { ...validateOptions(value, file), sources: [...sources] };
}
