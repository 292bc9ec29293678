export type { PluginOptions } from './bundler/passes.ts';
export { backtrail, backtrail as default } from './plugin.ts';
export type { Options, Track } from '@backtrail/config';
