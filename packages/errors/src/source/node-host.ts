import { readFileSync, realpathSync, statSync } from 'node:fs';
import { findSourceMap } from 'node:module';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { formatFrame, parseStack, toPath, type Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { isUrl } from '../source-map/address.ts';
import { readSourceMap, type SourceMap } from '../source-map/source-map.ts';
import type { Host, HostFile } from './host.ts';
import { readMapFile, readSourceContent } from './map-file.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const MAX_SUFFIX_SEGMENTS = 16;

const loadedMaps = new WeakMap<object, SourceMap>();

export const nodeHost: Host = {
  findFile(file, root, allowOutsideRoot) {
    // Even `stat` on a UNC path opens a network connection.
    const isLocal = !isUrl(file) && (allowOutsideRoot || !/^[\\/]{2}/.test(file) || file.startsWith(root));
    const path = resolve(root, file);
    const found = isLocal ? openFile(path, allowOutsideRoot ? undefined : root) : undefined;
    return found ?? (allowOutsideRoot ? undefined : findBySuffix(file, root));
  },

  mapsStacks: () => process.sourceMapsEnabled || 'Bun' in globalThis || 'Deno' in globalThis,

  getEntryFile: () => process.argv[1],

  getLoadedMap(file) {
    const found = tryCall(() => findSourceMap(file));
    if (!found) return undefined;
    const map = loadedMaps.get(found) ?? tryCall(() => readSourceMap(found.payload, toPath(file)));
    if (map) loadedMaps.set(found, map);
    return map;
  },

  mapWithStackHook(frame) {
    return tryCall(() => parseStack(Error.prepareStackTrace(new Error(), [createCallSite(frame)])).at(0));
  },
};

function pathExists(path: string): boolean {
  return tryCall(() => statSync(path, { throwIfNoEntry: false })) !== undefined;
}

/**
 * Accepts only regular files, since reading a pipe or a device may block. Symlinks are resolved before the `root`
 * check.
 */
function openFile(path: string, root: string | undefined): HostFile | undefined {
  return tryCall(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    const realPath = root === undefined ? path : realpathSync.native(path);
    const relativePath = root === undefined ? '' : relative(realpathSync.native(root), realPath);
    if (relativePath.split(sep)[0] === '..' || isAbsolute(relativePath)) return undefined;
    const version = `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
    if (!path.endsWith('.map')) return { path, version, read: () => readFileSync(realPath, 'utf8') };
    const readContent = (entry: string): string => readSourceContent(realPath, entry);
    return { path, version, read: () => readMapFile(realPath), readContent };
  });
}

/** Finds a file from another machine or a web server: `/srv/app/dist/main.js` may be `dist/main.js` here. */
function findBySuffix(file: string, root: string): HostFile | undefined {
  const name = isUrl(file) ? tryCall(() => decodeURIComponent(new URL(file).pathname)) : file;
  const parts = (name ?? '').split(/[\\/]/).slice(-MAX_SUFFIX_SEGMENTS);
  const path = parts.map((_, index) => join(root, ...parts.slice(index))).find(pathExists);
  const found = path === undefined ? undefined : openFile(path, root);
  return found && { ...found, isInexactMatch: true };
}

/** Enough of V8's `CallSite` for the `prepareStackTrace` hooks of Vitest, Jest and source-map-support. */
function createCallSite(frame: Frame): NodeJS.CallSite {
  const returnValues = {
    getFileName: frame.file,
    getScriptNameOrSourceURL: frame.file,
    getLineNumber: frame.line,
    getColumnNumber: frame.column,
    getFunctionName: frame.name,
    toString: formatFrame(frame),
    isToplevel: true,
    ...Object.fromEntries(
      'getMethodName getTypeName getEvalOrigin isNative isEval isConstructor isAsync isPromiseAll'
        .split(' ')
        .map((method) => [method, null]),
    ),
  };
  // The hooks copy a call site's methods from its prototype.
  const methods = Object.entries(returnValues).map(([method, returnValue]) => [method, () => returnValue]);
  return Object.create(Object.fromEntries(methods)) as NodeJS.CallSite;
}
