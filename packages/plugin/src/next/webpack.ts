import type { Compiler } from 'webpack';
import { MODULE_ID, NODE_MODULES_ID, type PluginOptions } from '../bundler/passes.ts';
import type { WebpackPlugin } from '../bundler/webpack.ts';
import { LOADER_PATH, prepareProject, type LoaderOptions } from './project.ts';

/** By the name of Next's compiler. */
const TARGETS: Record<string, LoaderOptions['target']> = { client: 'browser', 'edge-server': 'edge' };

export function createNextWebpackPlugin(
  pluginOptions: PluginOptions = {},
  hasReactCompiler = false,
): WebpackPlugin {
  return {
    apply(compiler) {
      const { context, mode, name = '', cache, module } = (compiler as Compiler).options;
      // A configuration may have both `withBacktrail` and `backtrail.webpack()`.
      if (module.rules.some((rule) => typeof rule === 'object' && rule?.loader === LOADER_PATH)) return;
      const project = prepareProject(context!, mode === 'development', pluginOptions);
      if (cache && cache.type !== 'memory') cache.version = `${cache.version ?? ''}${project.cacheKey}`;
      module.rules.push({
        enforce: 'pre',
        test: MODULE_ID,
        exclude: NODE_MODULES_ID,
        loader: LOADER_PATH,
        options: { ...project, hasReactCompiler, target: TARGETS[name] ?? 'node' } satisfies LoaderOptions,
      });
    },
  };
}
