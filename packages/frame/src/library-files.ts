import type { Frame } from './frame.ts';
import { toPath } from './path.ts';
import { state } from './state.ts';

// Each pattern matches a path or URL with forward slashes.

const RUNTIME =
  /^(?:(?:node|bun|deno|ext|jsr|npm|wasm|\w+-extension):|https:\/\/jsr\.io\/|<frozen |self-hosted$)/;
const INSTALLED = /(?:^|\/)(?:node_modules|(?:site|dist)-packages)\//;
/** Code that webpack and Vite inject. The names of webpack's runtime modules have no extension, and what a loader generates has no path. */
const BUNDLER =
  /^webpack:\/\/[^/]*\/\?|(?:^|\/)webpack\/(?:runtime\/[^.]+|bootstrap)$|^\w+:\/\/[^/]+\/@(?:vite\/|react-refresh)/;
/** The source maps of TensorFlow.js name files that resolve to siblings of node_modules. */
const TENSORFLOW_JS = /\/tfjs-(?:core|layers|converter|data|backend-(?:cpu|webgl|webgpu|wasm))\/src\//;

const PYTHON_FILE = /\.py[cwx]?$/;
const POSIX_PYTHON = /(?:^|\/)lib(?:64)?\/(?:python|pypy)\d\.\d+t?\//;
/** On Windows the standard library is `Lib` in the interpreter's directory, whose name depends on the installer. */
const WINDOWS_INTERPRETERS = [
  /python ?\d+(?:-\w\w|-arm64)?/,
  /(?:cpython|pythoncore|pypy)-?\d[^/]*/,
  /PythonSoftwareFoundation\.[^/]+/,
  /(?:anaconda|miniconda|miniforge|mambaforge)\d*/,
  /envs\/[^/]+/,
  /(?:versions|python)\/\d\.\d[^/]*(?:\/\w+)?/,
];
const WINDOWS_PYTHON = new RegExp(
  `^(?:[a-z]:|/)/(?:.*/)?(?:${WINDOWS_INTERPRETERS.map(({ source }) => source).join('|')})/lib/`,
  'i',
);
/** Excludes Keras and test files, which TensorFlow also classifies as user code. */
const TENSORFLOW = /^(?!.*(?:keras|test\.py))(?:.*\/)?tensorflow\/python\/\w+\//;

/** Whether a file belongs to a runtime, a bundler or an installed package. */
export function isLibraryFile(file: string): boolean {
  const path = file.replaceAll('\\', '/');
  if (RUNTIME.test(path) || INSTALLED.test(path) || isInCheckout(path)) return true;
  if (PYTHON_FILE.test(path))
    return POSIX_PYTHON.test(path) || WINDOWS_PYTHON.test(path) || TENSORFLOW.test(path);
  // A file that matches `TENSORFLOW_JS` and exists on disk is user code.
  return BUNDLER.test(path) || (TENSORFLOW_JS.test(path) && !state.fileExists?.(file));
}

/** The name of the installed package that a frame is in. */
export function getPackageName({ file }: Frame): string | undefined {
  const path = file?.slice(-1000).replaceAll('\\', '/') ?? '';
  return /^.*(?:node_modules|-packages)\/((?:@[^/]+\/)?[^/.][^/]*)/.exec(path)?.[1];
}

/** Whether a file is part of Backtrail, installed or linked. */
export function isBacktrailFile(file: string): boolean {
  const path = file.replaceAll('\\', '/');
  return /\/node_modules\/@?backtrail\//.test(path) || isInCheckout(path);
}

function isInCheckout(path: string): boolean {
  const { checkoutDirectory } = state;
  if (!checkoutDirectory || !/\/(?:dist|bin)\//.test(path)) return false;
  const normalizedPath = toPath(path).replaceAll('\\', '/');
  return (
    normalizedPath.startsWith(checkoutDirectory) &&
    /^[^/]+\/(?:dist|bin)\//.test(normalizedPath.slice(checkoutDirectory.length))
  );
}
