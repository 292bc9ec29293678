// Loads packages from the user's project and from its installation of Jest.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { tryCall } from '@backtrail/frame/internal';
import type { JestTransformer, ProjectConfig, TransformedSource } from './types.ts';

interface TransformerModule extends Partial<JestTransformer> {
  readonly default?: TransformerModule;
  createTransformer?(config: unknown): Partial<JestTransformer>;
}

interface Babel {
  transformSync(code: string, options: object): TransformedSource;
}

function resolvePackage(name: string, { rootDir, runner, testRunner }: ProjectConfig): string {
  const importers = [join(rootDir, 'package.json'), runner, testRunner];
  for (const importer of importers) {
    const path = tryCall(() => createRequire(importer).resolve(name.replace('<rootDir>', rootDir)));
    if (path) return path;
  }
  throw new Error(`@backtrail/plugin/jest: cannot resolve '${name}' from ${rootDir}.`);
}

/** Loads the transformer `name`, as Jest would for the entry `[name, transformerConfig]`. */
export function loadTransformer(
  name: string,
  transformerConfig: unknown,
  config: ProjectConfig,
): JestTransformer {
  const exports = createRequire(import.meta.url)(resolvePackage(name, config)) as TransformerModule;
  const factory = exports.default ?? exports;
  const transformer = factory.createTransformer?.(transformerConfig) ?? factory;
  if (typeof transformer.process !== 'function')
    throw new TypeError(`@backtrail/plugin/jest: \`transformer\` must be synchronous; received '${name}'.`);
  return transformer as JestTransformer;
}

/**
 * Adds Istanbul's counters with Jest's own Babel. Jest would add them after the last pass, and count its branches.
 *
 * @param map From `code` to `file`. The result's map leads only to `code`.
 */
export function addCoverageCounters(
  { code, map }: TransformedSource,
  file: string,
  config: ProjectConfig,
): TransformedSource {
  const requireFromJest = createRequire(
    resolvePackage('@jest/transform', { ...config, rootDir: config.runner }),
  );
  const istanbulOptions = {
    cwd: config.rootDir,
    exclude: [],
    extension: false,
    inputSourceMap: map,
    useInlineSourceMaps: false,
  };
  return (requireFromJest('@babel/core') as Babel).transformSync(code, {
    filename: file,
    babelrc: false,
    configFile: false,
    compact: false,
    sourceType: 'unambiguous',
    parserOpts: { allowReturnOutsideFunction: true },
    inputSourceMap: false,
    sourceMaps: true,
    plugins: [[requireFromJest.resolve('babel-plugin-istanbul'), istanbulOptions]],
  });
}
