import { dirname } from 'node:path';
import { createConfigFinder, loadConfig, type RequireConfig } from './config-file.ts';
import { createDeclarationFinder, findImportedPackages } from './libraries.ts';
import { memoize } from './memoize.ts';
import type { Options } from './options.ts';

export interface TransformerOptions extends Options {
  /** The project's directory, whose config file applies to files with no nearer one. Default: the working directory. */
  readonly root?: string;
  /** Default: Node's `require`, which evaluates a file once per thread. */
  readonly requireConfig?: RequireConfig;
}

/** The merged options of one file. */
export interface FileOptions extends Required<Options> {
  /** The config file and manifests that they were read from, for a build cache. */
  readonly sources: readonly string[];
}

export interface Transformer {
  /** Merges the given options, the config file and libraries' declarations. Throws a `ConfigError`. */
  optionsFor(code: string, file: string): FileOptions;
  /** The same, for a host that has cached the result of `findImportedPackages`. */
  mergeOptions(packageNames: readonly string[], file: string): FileOptions;
}

/**
 * Reads each config file and manifest once, so create a new transformer to reload them.
 *
 * @param defaults Apply where neither `options` nor a config file has a value.
 */
export function createTransformer(options: TransformerOptions = {}, defaults: Options = {}): Transformer {
  const { root = process.cwd(), requireConfig } = options;
  const findDeclarations = createDeclarationFinder();
  const findConfig = createConfigFinder(root);
  const loadConfigOnce = memoize((file) => loadConfig(file, requireConfig));
  const findConfigOptions = memoize((directory) => {
    const file = findConfig(directory) ?? findConfig(root);
    return file ? [loadConfigOnce(file)] : [];
  });

  // Most files of a directory import the same few packages.
  const merged = new Map<string, FileOptions>();
  const mergeOptions: Transformer['mergeOptions'] = (packageNames, file) =>
    merged.getOrInsertComputed([dirname(file), ...packageNames].join('\0'), () =>
      mergeLayers(packageNames, file),
    );

  function mergeLayers(packageNames: readonly string[], file: string): FileOptions {
    const declared = [...findConfigOptions(dirname(file)), ...findDeclarations(packageNames, file)];
    const layers: Options[] = [options, ...declared, defaults];
    const mergeLists = <T>(getList: (layer: Options) => readonly T[] | undefined): T[] => [
      ...new Set(layers.flatMap((layer) => getList(layer) ?? [])),
    ];
    const findValue = <Key extends keyof Options>(key: Key): Options[Key] =>
      layers.find((layer) => layer[key] !== undefined)?.[key];
    return {
      origins: findValue('origins') ?? true,
      nan: findValue('nan') ?? false,
      strict: findValue('strict') ?? false,
      leaks: findValue('leaks') ?? false,
      directives: mergeLists(({ directives }) => directives),
      track: {
        modules: mergeLists(({ track }) => track?.modules),
        methods: mergeLists(({ track }) => track?.methods),
      },
      sources: [...new Set(declared.flatMap(({ sources }) => sources))],
    };
  }

  return { mergeOptions, optionsFor: (code, file) => mergeOptions(findImportedPackages(code), file) };
}
