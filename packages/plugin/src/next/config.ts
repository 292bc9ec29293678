import { dirname, join } from 'node:path';
import { getCallSites } from 'node:util';
import { toPath } from '@backtrail/frame';
import { isDisabled } from '@backtrail/frame/internal';
import { MODULE_ID, type PluginOptions } from '../bundler/passes.ts';
import { getRuntimeSpecifier, LOADER_PATH, prepareProject, type LoaderOptions } from './project.ts';
import { createNextWebpackPlugin } from './webpack.ts';

/** The members of Next's configuration that are extended. */
interface NextConfig {
  readonly turbopack?: { readonly rules?: Record<string, unknown> };
  readonly webpack?: ((config: WebpackConfig, context: unknown) => WebpackConfig) | null;
  readonly experimental?: object;
  readonly reactCompiler?: unknown;
  readonly instrumentationClientInject?: readonly string[];
}

interface WebpackConfig {
  plugins: object[];
}

/** Turbopack's built-in condition for each target. */
const CONDITIONS: Record<LoaderOptions['target'], string> = {
  browser: 'browser',
  node: 'node',
  edge: 'edge-light',
};

/**
 * Adds Backtrail to a Next.js configuration, under Turbopack and webpack.
 *
 * @param config An object, a promise of one, or a function that returns either. The result has the same form.
 * @example export default withBacktrail(nextConfig);
 */
export function withBacktrail<Config extends object = object>(
  config?: Config,
  options?: PluginOptions,
): Config {
  const directory = findConfigDirectory();
  const extend = (value: unknown): unknown => {
    if (typeof value === 'function') return (...args: unknown[]) => extend(value(...args));
    if (value instanceof Promise) return value.then(extend);
    return isDisabled() ? value : extendConfig(value as NextConfig, directory, options);
  };
  return extend(config ?? {}) as Config;
}

/** Next does not tell a configuration its directory, and `next dev DIRECTORY` does not change to it. */
function findConfigDirectory(): string {
  const caller = getCallSites().find(({ scriptName }) => /[\\/]next\.config\.[^\\/]+$/.test(scriptName));
  return caller ? dirname(toPath(caller.scriptName)) : process.cwd();
}

function extendConfig(config: NextConfig, directory: string, options: PluginOptions = {}): NextConfig {
  const isDev = process.env['NODE_ENV'] === 'development' || !!process.env['__NEXT_DEV_SERVER'];
  const project = prepareProject(directory, isDev, options);
  const hasReactCompiler = !!config.reactCompiler;
  const rules = Object.entries(CONDITIONS).map(([target, condition]) => ({
    condition: { all: [condition, { not: 'foreign' }, { path: MODULE_ID }] },
    loaders: [{ loader: LOADER_PATH, options: { ...project, target, hasReactCompiler } }],
  }));
  const { '*': ownRules = [], ...otherRules } = config.turbopack?.rules ?? {};
  // A glob's value is a rule, a list of rules or a list of loaders.
  const isLoaderList =
    Array.isArray(ownRules) && ownRules.some((item) => typeof item === 'string' || 'loader' in item);
  return {
    ...config,
    turbopack: {
      ...config.turbopack,
      rules: { ...otherRules, '*': [isLoaderList ? { loaders: ownRules } : ownRules, rules].flat() },
    },
    webpack(webpackConfig, context) {
      const result = config.webpack ? config.webpack(webpackConfig, context) : webpackConfig;
      result?.plugins.push(createNextWebpackPlugin(options, hasReactCompiler));
      return result;
    },
    // Turbopack discards a loader's source map when it merges modules, so a build's maps would lead to instrumented code.
    ...(!isDev &&
      process.env['TURBOPACK'] && {
        experimental: { turbopackScopeHoisting: false, ...config.experimental },
      }),
    // A page whose files have nothing to instrument can still fail on a bad value.
    ...(isDev && {
      instrumentationClientInject: [
        ...(config.instrumentationClientInject ?? []),
        getRuntimeSpecifier(project, 'next-page', join(directory, 'next.config.js')),
      ],
    }),
  };
}
