import { lstatSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, extname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isUserFile } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { isFile, listAncestors, manifests, memoize } from '@backtrail/config';
import { isScript, isTypeScriptOrJsx } from './script.ts';
import type { Tsconfigs } from './tsconfig.ts';

/** Resolves what Node cannot. Undefined defers to Node. */
export interface Resolver {
  /** For an importer that is TypeScript: the file that the compiler would take `specifier` to mean. */
  resolveBeforeNode(specifier: string, importer: string): string | undefined;
  /** For any importer, after Node has failed with `error`. */
  resolveAfterNode(specifier: string, importer: string, error: unknown): string | undefined;
}

const EXTENSIONS = ['.ts', '.tsx', '.jsx', '.js', '.json'];
const NODE_EXTENSIONS_FIRST = ['.js', '.json', '.ts', '.tsx', '.jsx'];
/** The sources that TypeScript compiles to a file with each extension. */
const SOURCE_EXTENSIONS: Readonly<Record<string, string[]>> = {
  '.js': ['.ts', '.tsx', '.jsx'],
  '.jsx': ['.tsx'],
  '.mjs': ['.mts'],
  '.cjs': ['.cts'],
};
const SEPARATOR = sep === '/' ? '/' : String.raw`[/\\]`;
const RELATIVE = new RegExp(String.raw`^\.\.?(?:${SEPARATOR}|$)`);
const DIRECTORY_SPECIFIER = new RegExp(String.raw`(?:^|${SEPARATOR})\.{0,2}$`);
const DECLARATIONS = /\.d\.[cm]?ts$/;
/** What compiled code imports for decorators and `using`. It is our dependency, and not the project's. */
export const HELPERS = '@oxc-project/runtime/helpers/';

/** As in Node's resolver. `realpathSync.native` would also resolve a Windows `subst` drive. */
export const getRealPath: (file: string) => string = memoize((file) => {
  // `realpathSync` would check every ancestor again for each file.
  const directory = dirname(file);
  if (directory === file || lstatSync(file).isSymbolicLink()) return realpathSync(file);
  return join(getRealPath(directory), basename(file));
});

/** Node parses the package's large `exports` map again for each resolution. */
const resolveHelper = memoize((specifier) => createRequire(import.meta.url).resolve(specifier));

export function createResolver(tsconfigs: Tsconfigs): Resolver {
  // Only what was found is kept, since a program may write a file and then load it.
  const found = new Map<string, string>();

  function findPath(specifier: string, importer: string): string | undefined {
    const directory = dirname(importer);
    const getPath = (): string =>
      resolve(directory, specifier) + (DIRECTORY_SPECIFIER.test(specifier) ? sep : '');
    if (!isTypeScriptOrJsx(importer)) return findSource(getPath());
    const key = `${directory}\0${specifier}`;
    const file = found.get(key) ?? findSource(getPath(), true);
    if (file) found.set(key, file);
    return file;
  }

  function findFile(specifier: string, importer: string): string | undefined {
    if (RELATIVE.test(specifier) || isAbsolute(specifier)) return findPath(specifier, importer);
    if (specifier.startsWith(HELPERS)) return resolveHelper(specifier);
    if (isBuiltin(specifier) || !isUserFile(importer)) return undefined;
    return findFirstSource(tsconfigs.getAliasedPaths(specifier, importer), isTypeScriptOrJsx(importer));
  }

  return {
    resolveBeforeNode: (specifier, importer) =>
      isTypeScriptOrJsx(importer) ? findFile(specifier, importer) : undefined,

    resolveAfterNode(specifier, importer, error) {
      const { code = '', message, url } = error as NodeJS.ErrnoException & { url?: string };
      if (!/MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|IMPORT_NOT_DEFINED|INVALID_MODULE_SPEC/.test(code))
        return undefined;
      // A broken tsconfig.json must not replace Node's own error in JavaScript.
      const own = isScript(importer) ? tryCall(() => findFile(specifier, importer)) : undefined;
      if (own) return own;
      // The source of the file that a package's name, `exports` or `imports` led to.
      const target = url?.startsWith('file:')
        ? fileURLToPath(url)
        : /^Cannot find (?:module|package) '((?:\/|\w:\\|\\\\).*?)'(?:$|\. | imported )/m.exec(message)?.[1];
      if (target) return findSource(target);
      // Libraries probe for optional packages, and should not pay for this.
      if (!/^[@\w]/.test(specifier) || !isScript(importer)) return undefined;
      return findFirstSource(
        listAncestors(dirname(importer)).map((directory) => join(directory, 'node_modules', specifier)),
      );
    },
  };
}

/** Resolves an import, ahead of loading, as if it were a `require`. */
export function resolveAsRequire(
  resolver: Resolver,
  specifier: string,
  importer: string,
): { file?: string; isImportOnly?: boolean } {
  if (isBuiltin(specifier)) return {};
  let file = resolver.resolveBeforeNode(specifier, importer);
  try {
    file ??= resolveNativeRequire(specifier, importer);
  } catch (error) {
    if (isNotExported(error)) return { isImportOnly: true };
    file = resolver.resolveAfterNode(specifier, importer, error);
  }
  // Another hook may resolve to a virtual file.
  return { file: file && isFile(file) ? getRealPath(file) : undefined };
}

/** Whether Node finds an import by itself. The file is left out where `import` and `require` may resolve differently. */
export function resolveNativeImport(
  specifier: string,
  importer: string,
): { isFound: boolean; file?: string } {
  if (/^(?:\.{0,2}\/|file:)/.test(specifier)) {
    const path = tryCall(() => fileURLToPath(new URL(specifier, pathToFileURL(importer))));
    return path && isFile(path) ? { isFound: true, file: getRealPath(path) } : { isFound: false };
  }
  if (isBuiltin(specifier) || URL.canParse(specifier)) return { isFound: true };
  if (RELATIVE.test(specifier)) return { isFound: false };
  try {
    const file = resolveNativeRequire(specifier, importer);
    if (!isFile(file)) return { isFound: true };
    const name = /^(?:@[^/]+\/)?\w[^/]*/.exec(specifier)?.[0];
    const manifest = name ? manifests.findInstalled(dirname(importer), name) : undefined;
    const exports = manifest?.json['exports'];
    if (exports)
      return /"(?:import|module-sync)"/.test(JSON.stringify(exports))
        ? { isFound: true }
        : { isFound: true, file };
    // Only `require` adds an extension, or looks into a directory.
    const isExact = !manifest || specifier === name || file.endsWith(join(specifier.slice(name!.length)));
    return isExact ? { isFound: true, file } : { isFound: false };
  } catch (error) {
    return { isFound: isNotExported(error) };
  }
}

/** The loader's `require` hook does nothing when `paths` is given. */
function resolveNativeRequire(specifier: string, importer: string): string {
  return createRequire(importer).resolve(specifier, { paths: [dirname(importer)] });
}

function isNotExported(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ERR_PACKAGE_PATH_NOT_EXPORTED';
}

function findFirstSource(paths: string[], isSourceFirst?: boolean): string | undefined {
  for (const path of paths) {
    const file = findSource(path, isSourceFirst);
    if (file && !DECLARATIONS.test(file)) return file;
  }
  return undefined;
}

/**
 * The file at `path`, with an extension added or changed, or the index of the directory there.
 *
 * @param isSourceFirst Whether `x.js` means `x.ts` where both exist.
 */
export function findSource(path: string, isSourceFirst = false): string | undefined {
  const extension = extname(path);
  const sources = (SOURCE_EXTENSIONS[extension] ?? []).map(
    (source) => path.slice(0, -extension.length) + source,
  );
  const extensions = isSourceFirst ? EXTENSIONS : NODE_EXTENSIONS_FIRST;
  const extended = extensions.map((extension) => path + extension);
  const prefersSource = isSourceFirst && isUserFile(path);
  const candidates = prefersSource
    ? [...sources, ...(extension ? [path, ...extended] : [...extended, path])]
    : [path, ...sources, ...extended];
  return (
    candidates.find(isFile) ??
    findMainSource(path) ??
    extensions.map((extension) => join(path, `index${extension}`)).find(isFile)
  );
}

function findMainSource(directory: string): string | undefined {
  const main = manifests.readManifest(directory)?.json['main'];
  const path = typeof main === 'string' && resolve(directory, main);
  return path && path !== resolve(directory) ? findSource(path) : undefined;
}
