import defer * as maps from '@backtrail/compiler/maps';
import type { LoaderContext } from 'webpack';
import { getUserFile, isCacheable, type Passes } from './passes.ts';
import type { MapInput } from './positions.ts';
import { getRuntimePath, type RuntimeImport } from './runtime.ts';

export interface LoaderOptions {
  readonly passes: Passes;
  readonly pass: 'lowerDirectives' | 'addSites';
}

interface LoaderInput {
  readonly content: Buffer;
  readonly map?: MapInput;
  readonly meta?: object;
}

interface PassSettings {
  readonly passes: Passes;
  readonly names: readonly LoaderOptions['pass'][];
  readonly runtimeImport: RuntimeImport;
  readonly omitsOrigins?: boolean;
}

/** Loaders that predate asset modules. Their modules have a JavaScript type, but only export the file. */
const ASSET_LOADER = /[\\/](?:raw|file|url|text)-loader[\\/]/;

/** Makes webpack pass a Buffer, so that an unchanged file keeps its bytes. */
export const raw = true;

export default function runPass(
  this: LoaderContext<LoaderOptions>,
  content: Buffer,
  map?: MapInput,
  meta?: object,
): void {
  const { passes, pass } = this.getOptions();
  const runtimeImport = { canRequire: this._module?.type !== 'javascript/esm', getSpecifier: getRuntimePath };
  runPasses(this, { content, map, meta }, { passes, names: [pass], runtimeImport });
}

/** Runs the passes `names` in order on a loader's input, and calls the loader's callback with the result. */
export function runPasses(
  context: LoaderContext<unknown>,
  { content, map, meta }: LoaderInput,
  { passes, names, runtimeImport, omitsOrigins }: PassSettings,
): void {
  const callback = context.callback as (
    error: null,
    content: Buffer | string,
    map?: MapInput,
    meta?: object,
  ) => void;
  const file = getUserFile(context.resourcePath + context.resourceQuery);
  // Turbopack's loader context has no module type.
  const isAsset =
    context._module?.type?.startsWith('javascript/') === false ||
    context.loaders.some(({ path }) => ASSET_LOADER.test(path));
  if (!file || isAsset) return callback(null, content, map, meta);

  const addWatchFile = (source: string): void => context.addDependency(source);
  const readMap = context.sourceMap || map ? () => map : undefined;
  const module = { code: content.toString(), file, addWatchFile, readMap, runtimeImport, omitsOrigins };
  if (names.includes('lowerDirectives')) {
    for (const path of passes.findMissingFiles(file)) context.addMissingDependency(path);
    if (!isCacheable(module.code, passes.getFileOptions(module))) context.cacheable(false);
  }
  let isChanged = false;
  for (const name of names) {
    const output = passes[name](module);
    if (!output) continue;
    isChanged = true;
    module.code = output.code;
    if (readMap) map = map ? maps.composeMaps([map, output.map!]) : { ...output.map! };
  }
  // `meta` may hold an earlier loader's AST, which does not match changed code.
  if (isChanged) callback(null, module.code, map);
  else callback(null, content, map, meta);
}
