import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Compiler } from 'webpack';
import { createEsbuildPlugin } from './bundler/esbuild.ts';
import { Passes, type PluginOptions } from './bundler/passes.ts';
import { createRollupPlugins } from './bundler/rollup.ts';
import { createVitePlugins } from './bundler/vite.ts';
import { createWebpackPlugin, type WebpackPlugin } from './bundler/webpack.ts';
import defer * as next from './next/webpack.ts';

/** Typed by its name alone, so that it is assignable in every version of Vite, Rollup and Rolldown. */
export interface NamedPlugin {
  name: string;
}

export interface Plugins {
  /** For Vitest too. */
  vite(options?: PluginOptions): NamedPlugin[];
  rollup(options?: PluginOptions): NamedPlugin[];
  rolldown(options?: PluginOptions): NamedPlugin[];
  esbuild(options?: PluginOptions): EsbuildPlugin;
  webpack(options?: PluginOptions): WebpackPlugin;
  rspack(options?: PluginOptions): WebpackPlugin;
}

/**
 * Compiles directives, stamps and origins into the user's own files.
 *
 * @example plugins: [backtrail.vite()]
 */
export const backtrail: Plugins = {
  vite: (options) => createVitePlugins(new Passes(options)),
  rollup: (options) => createRollupPlugins(new Passes(options)),
  rolldown: (options) => createRollupPlugins(new Passes(options)),
  esbuild: (options) => createEsbuildPlugin(createPassesFactory(options)),
  webpack: createCompilerPlugin,
  rspack: createCompilerPlugin,
};

/** Next.js configures its compilers like a library's and maps stacks itself, so they get its own adapter. */
function createCompilerPlugin(options: PluginOptions | undefined): WebpackPlugin {
  const plugin = createWebpackPlugin(createPassesFactory(options));
  return {
    apply(compiler) {
      const isNext = 'next-swc-loader' in ((compiler as Compiler).options.resolveLoader.alias ?? {});
      (isNext ? next.createNextWebpackPlugin(options) : plugin).apply(compiler);
    },
  };
}

/** One plugin may serve several builds at once, each with its own root and mode. Invalid `options` throw immediately. */
function createPassesFactory(options: PluginOptions | undefined): () => Passes {
  new Passes(options);
  return () => new Passes(options);
}
