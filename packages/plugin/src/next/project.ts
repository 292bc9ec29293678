import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tryCall } from '@backtrail/frame/internal';
import { createCacheKey } from '../bundler/cache-key.ts';
import { getDefaultOrigins } from '../bundler/default-origins.ts';
import { Passes, type PluginOptions } from '../bundler/passes.ts';
import { getRuntimePath } from '../bundler/runtime.ts';
import defer * as serverHost from './server-host.ts';

/** JSON data, since Turbopack runs loaders in other processes. */
export interface Project {
  readonly options: PluginOptions & { readonly root: string };
  readonly isDev: boolean;
  /** The directory of the project's copy of the run-time modules. */
  readonly runtimeDirectory: string;
  /** Covers the inputs of the output that are not file dependencies of each module. */
  readonly cacheKey: string;
}

export interface LoaderOptions extends Project {
  readonly hasReactCompiler: boolean;
  readonly target: 'browser' | 'node' | 'edge';
}

export const LOADER_PATH: string = fileURLToPath(new URL('loader.js', import.meta.url));

const RUNTIME_NAMES = ['register', 'register-trails', 'preset', 'next-page'];

/** Makes the run-time available to the Next.js project in `directory`, and to this process if it is the dev server. */
export function prepareProject(directory: string, isDev: boolean, pluginOptions: PluginOptions): Project {
  if (pluginOptions.directives?.length) {
    throw new TypeError(
      '@backtrail/plugin: Next.js cannot pass `directives` to a loader; set it in backtrail.config.js.',
    );
  }
  const options = JSON.parse(
    JSON.stringify({ ...pluginOptions, root: resolve(pluginOptions.root ?? directory) }),
  );
  const runtimeDirectory = join(directory, 'node_modules/.cache/backtrail-next', createCacheKey(null));
  const cacheKey = createPasses({ options, isDev }).getCacheKey({
    code: '',
    file: join(options.root, 'index.js'),
  });
  // `next start` loads the configuration too, possibly from a read-only directory.
  tryCall(() => copyRuntime(runtimeDirectory));
  if (isDev) serverHost.installServerHost(options.root, directory);
  return { options, isDev, runtimeDirectory, cacheKey: cacheKey ?? '' };
}

export function createPasses({ options, isDev }: Pick<Project, 'options' | 'isDev'>): Passes {
  const passes = new Passes(options);
  passes.setDefaultOrigins(getDefaultOrigins({ isLibrary: false, isProduction: !isDev }));
  return passes;
}

/** A relative specifier, since Turbopack resolves no absolute one. */
export function getRuntimeSpecifier({ runtimeDirectory }: Project, name: string, importer: string): string {
  return `./${relative(dirname(importer), join(runtimeDirectory, `${name}.mjs`)).replaceAll(sep, '/')}`;
}

/** Turbopack reads no file outside its root, where a linked package or a global store may be. */
function copyRuntime(runtimeDirectory: string): void {
  for (const name of RUNTIME_NAMES) {
    const path = join(runtimeDirectory, `${name}.mjs`);
    if (existsSync(path)) continue;
    mkdirSync(runtimeDirectory, { recursive: true });
    copyFileSync(getRuntimePath(name), `${path}.${process.pid}`);
    renameSync(`${path}.${process.pid}`, path);
  }
}
