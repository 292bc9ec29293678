export { ConfigError, ignoreConfigError, wrapConfigErrors } from './config-error.ts';
export { CONFIG_FILE_NAMES, type RequireConfig } from './config-file.ts';
export { isFile, listAncestors, readText } from './files.ts';
export { findImportedPackages } from './libraries.ts';
export { createManifestCache, manifests, type Manifest } from './manifests.ts';
export { memoize } from './memoize.ts';
export { validateOptions, type Options, type Track } from './options.ts';
export {
  createTransformer,
  type FileOptions,
  type Transformer,
  type TransformerOptions,
} from './transformer.ts';
