import { isBuiltinLoaded } from '@backtrail/loader/cache-directory';
import { readNodeOptions } from './node-options.ts';

/** What the way that Node was started means for the loader. */
export interface Environment {
  /** The compilers are native addons. */
  readonly allowsAddons: boolean;
  /** Under `--frozen-intrinsics`, neither stack traces nor `Function.prototype.toString` can be hooked. */
  readonly isFrozen: boolean;
  readonly measuresCoverage: boolean;
  /** Whether something may have registered hooks, or changed how Node resolves, before the loader was installed. */
  readonly hasCustomLoading: boolean;
  /** Whether a tool that reads source maps from the running code, such as a debugger, is active. */
  needsInlineMaps(): boolean;
}

export function detectEnvironment(): Environment {
  const options = readNodeOptions();
  const hasOption = (...names: string[]): boolean => names.some((name) => options.get(name));
  const isFrozen = Object.isFrozen(Error) || hasOption('frozen-intrinsics');
  const measuresCoverage = !!process.env['NODE_V8_COVERAGE'] || hasOption('experimental-test-coverage');
  const hasMapReader = isFrozen || measuresCoverage || hasOption('inspect', 'inspect-brk', 'inspect-wait');
  return {
    allowsAddons: options.get('addons') !== false && (!hasOption('permission') || hasOption('allow-addons')),
    isFrozen,
    measuresCoverage,
    hasCustomLoading: hasOption('require', 'import', 'loader', 'experimental-loader', 'preserve-symlinks'),
    // An editor attaches its debugger through `node:inspector`.
    needsInlineMaps: () => hasMapReader || isBuiltinLoaded('inspector'),
  };
}
