// Every look-up of a package.json goes through here.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ignoreConfigError, wrapConfigErrors } from './config-error.ts';
import { isFile, readText } from './files.ts';
import { memoize } from './memoize.ts';

export interface Manifest {
  readonly file: string;
  readonly json: Readonly<Record<string, unknown>>;
}

export interface ManifestCache {
  /** The manifest in `directory` itself. */
  readManifest(directory: string): Manifest | undefined;
  /** The manifest that governs the files in `directory`. As in Node, the search ends at node_modules. */
  findOwner(directory: string): Manifest | undefined;
  /** The manifest of the package that `name` resolves to from `directory`. An invalid one prints a warning. */
  findInstalled(directory: string, name: string): Manifest | undefined;
}

/** Reads each manifest once, so create a new cache to see changes. */
export function createManifestCache(): ManifestCache {
  const parseManifest = memoize((file): Manifest => ({
    file,
    json: wrapConfigErrors(file, () => ({ ...JSON.parse(readText(file)) })),
  }));
  const parseInstalled = memoize((file) => ignoreConfigError(() => parseManifest(realpathSync.native(file))));

  function readManifest(directory: string): Manifest | undefined {
    const file = join(directory, 'package.json');
    return isFile(file) ? parseManifest(file) : undefined;
  }
  const findOwner = memoize((directory): Manifest | undefined => {
    if (basename(directory) === 'node_modules') return undefined;
    const parent = dirname(directory);
    return readManifest(directory) ?? (parent === directory ? undefined : findOwner(parent));
  });
  const getPackageFinder = memoize((directory): ((name: string) => Manifest | undefined) => {
    const parent = dirname(directory);
    const findAbove = parent === directory ? () => undefined : getPackageFinder(parent);
    if (!existsSync(join(directory, 'node_modules'))) return findAbove;
    return memoize((name) => {
      const file = join(directory, 'node_modules', name, 'package.json');
      return isFile(file) ? parseInstalled(file) : findAbove(name);
    });
  });
  return { readManifest, findOwner, findInstalled: (directory, name) => getPackageFinder(directory)(name) };
}

/** The cache that lasts as long as the thread, as Node's own does. */
export const manifests: ManifestCache = createManifestCache();
