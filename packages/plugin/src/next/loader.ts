// Turbopack has no stage after its own compiler, so under both bundlers all passes run on the source.
import type { LoaderContext } from 'webpack';
import type { MapInput } from '../bundler/positions.ts';
import { runPasses } from '../bundler/webpack-loader.ts';
import { createPasses, getRuntimeSpecifier, type LoaderOptions } from './project.ts';

const JSX_OR_HOOK = /<\/|\/>|\buse[A-Z]|['"]use memo['"]/;

export const raw = true;

export default function compileModule(
  this: LoaderContext<LoaderOptions>,
  content: Buffer,
  map?: MapInput,
  meta?: object,
): void {
  const options = this.getOptions();
  const isDevPage = options.isDev && options.target === 'browser';
  const getSpecifier = (name: string): string =>
    getRuntimeSpecifier(options, isDevPage && name !== 'preset' ? 'next-page' : name, this.resourcePath);
  // A loader is not notified when a config file changes, so the settings are read for each module.
  const passes = createPasses(options);
  const runtimeImport = { canRequire: true, getSpecifier };
  // The React Compiler skips a component that has a generated `finally`, which would lose its memoization.
  const omitsOrigins =
    options.hasReactCompiler && options.target === 'browser' && JSX_OR_HOOK.test(content.toString());
  const names = ['lowerDirectives', 'addSites'] as const;
  runPasses(this, { content, map, meta }, { passes, names, runtimeImport, omitsOrigins });
}
