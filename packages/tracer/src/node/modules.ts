import { readFileSync, realpathSync } from 'node:fs';
import { createRequire, findPackageJSON, isBuiltin, Module, syncBuiltinESMExports } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isModuleNamespaceObject } from 'node:util/types';
import { isUserFile } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { resolve as resolveImport } from 'import-meta-resolve';
import { getOriginal, mirrorProperties } from '../intercept/replace.ts';
import type { Exports } from '../intercept/state.ts';
import type { LoadedModule } from '../runtime/host.ts';
import { publishFacade } from './facade.ts';

const require = createRequire(process.execPath);
/** By file, whether the program had imported it when it was first listed. */
const importedEarly = new Map<string, boolean>();

export function getLoadedExports(): unknown[] {
  return Object.values(require.cache).map((module) => module?.exports as unknown);
}

export function loadModule(
  specifier: string,
  directories: readonly string[],
  canWait: boolean,
): LoadedModule | Promise<LoadedModule> {
  if (isBuiltin(specifier)) {
    const owner = Object.freeze({ exports: require(specifier) as unknown });
    return { properties: [{ owner, key: 'exports' }], publishExports: syncBuiltinESMExports };
  }
  const files = findBuilds(specifier, directories);
  for (const file of files) if (!importedEarly.has(file)) importedEarly.set(file, isImported(file));
  const loadAllBuilds = (): LoadedModule => {
    const builds = files.map(loadBuild);
    return {
      properties: builds.flatMap(({ properties }) => properties),
      wasImported: files.some((file) => importedEarly.get(file)),
      publishExports: () => builds.forEach((build) => build.publishExports?.()),
    };
  };
  const filesToImport = canWait ? files.filter(needsImport) : [];
  return filesToImport.length > 0
    ? Promise.all(filesToImport.map(importForRequire)).then(loadAllBuilds)
    : loadAllBuilds();
}

function findBuilds(specifier: string, directories: readonly string[]): string[] {
  const mainDirectory = process.argv[1] && tryCall(() => dirname(realpathSync(process.argv[1]!)));
  const searchDirectories = [
    ...new Set([...directories, mainDirectory || '.', '.'].map((directory) => resolve(directory))),
  ];
  for (const directory of searchDirectories) {
    const files = resolveBuilds(specifier, directory);
    if (files.length > 0) return files;
  }
  throw new Error(`It cannot be found from ${searchDirectories.join(' or ')}.`);
}

/** The files that `import` and `require` would load, which differ for a package with two builds. */
function resolveBuilds(specifier: string, directory: string): string[] {
  const parent = join(directory, 'index.js');
  const files = [
    tryCall(() => realpathSync(fileURLToPath(resolveImport(specifier, pathToFileURL(parent).href)))),
    tryCall(() => createRequire(parent).resolve(specifier)),
  ];
  return [...new Set(files)].filter((file) => file !== undefined);
}

function loadBuild(file: string): LoadedModule {
  const exports = getOriginal(require(file) as Exports) as Exports;
  const module = getOriginal(require.cache[file]!) as NodeJS.Module;
  const publishExports = (): void => {
    if (isModuleNamespaceObject(exports)) {
      publishFacade(pathToFileURL(file).href, exports, module.exports as Exports);
    } else {
      // `import` uses the exports that a module object had when it loaded, so new exports need a new module object.
      require.cache[file] =
        module.exports === exports ? module : mirrorProperties(Object.create(module), module);
    }
  };
  return { properties: [{ owner: module, key: 'exports' }], publishExports };
}

/** A loader may compile a separate copy of a user ES module for `require`, and top-level `await` cannot be required. */
function needsImport(file: string): boolean {
  if (require.cache[file]) return false;
  if (isUserFile(file)) {
    return /\.m[jt]s$/.test(file) || (/\.[jt]sx?$/.test(file) && getPackageType(file) === 'module');
  }
  try {
    require(file);
    return false;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_REQUIRE_ASYNC_MODULE') return true;
    throw error;
  }
}

function getPackageType(file: string): unknown {
  const manifest = findPackageJSON(pathToFileURL(file));
  // If no package contains `file`, the result is `file` itself.
  if (!manifest || basename(manifest) !== 'package.json') return undefined;
  return JSON.parse(new TextDecoder().decode(readFileSync(manifest))).type;
}

/** Makes `require` return the same module instance as `import`. */
async function importForRequire(file: string): Promise<void> {
  const exports: unknown = await import(pathToFileURL(file).href);
  require.cache[file] ??= Object.assign(new Module(file), { exports, filename: file, loaded: true });
}

function isImported(file: string): boolean {
  // A CommonJS module has no parent when an `import` loaded it.
  const cached = require.cache[file];
  if (cached) return cached.loaded && cached.parent === undefined;
  // Node.js does not expose its ES module cache, but the inspector lists the scripts that V8 has compiled.
  const { href } = pathToFileURL(file);
  let isCompiled = false;
  tryCall(() => {
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    session.on('Debugger.scriptParsed', ({ params }) => (isCompiled ||= params.url === href));
    session.connect();
    session.post('Debugger.enable');
    session.disconnect();
  });
  return isCompiled;
}
