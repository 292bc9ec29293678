// Utilities shared between Backtrail's packages. They are not part of the public API.
export { getOrCompute, isObject, walkPrototypeChain } from './objects.ts';
export { matchesWildcard } from './wildcard.ts';
export { tryCall, logSuppressedError } from './suppressed-errors.ts';
export { getPackageName, isBacktrailFile } from './library-files.ts';
export { getEnvironmentVariable, isDisabled, readBooleanEnv } from './environment.ts';
export { createHiddenMap, type HiddenMap } from './hidden-map.ts';

/** The name prefix of each script from a `CodeWriter`. Such a script is not user code, even after eviction. */
export const GENERATED_PREFIX = 'generated:';

/** The maximum length of a parsed file, in UTF-16 code units. */
export const MAX_SOURCE_LENGTH: number = 32 * 2 ** 20;
