import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { mentionsDirectives, mentionsTensors } from '@backtrail/directives/mentions';
import type { Output } from '@backtrail/directives/transform';
import defer * as transformModule from '@backtrail/directives/transform';
import { isUserFile } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { findSourceMapUrl } from '@backtrail/frame/map-comment';
import {
  CONFIG_FILE_NAMES,
  isFile,
  listAncestors,
  manifests,
  memoize,
  readText,
  validateOptions,
  type Options,
} from '@backtrail/config';
import {
  createTransformer,
  mayChange,
  transformFile,
  type FileOptions,
  type Transformer,
} from '@backtrail/loader/transformer';
import { compileWithCache } from './cache.ts';
import { createCacheKey } from './cache-key.ts';
import { isComponent, transformScripts } from './components.ts';
import type { MapInput } from './positions.ts';
import defer * as positions from './positions.ts';
import { formatPrelude, getPreludeSettings, type RuntimeImport } from './runtime.ts';

export interface PluginOptions extends Options {
  /** The directory that stamped paths are relative to, and where the config file is. Default: the bundler's root. */
  readonly root?: string;
}

export type Origins = NonNullable<Options['origins']>;

/** One module, as a bundler adapter passes it to a pass. */
export interface Module {
  readonly code: string;
  readonly file: string;
  /** Registers a file that the output depends on with the bundler. */
  readonly addWatchFile?: (file: string) => void;
}

export interface CompiledModule extends Module {
  /** Returns the combined map of the earlier transforms. Absent if the build makes no maps. */
  readonly readMap?: () => MapInput | null | undefined;
  /** How the module imports the origins run-time. Absent if the host installs the run-time. */
  readonly runtimeImport?: RuntimeImport;
  /** Statements that install the run-time, for a host that cannot import it. */
  readonly prelude?: string;
  /** Overrides the `origins` setting with `false`. */
  readonly omitsOrigins?: boolean;
  /** Whether the code runs only on this machine, and so may contain its absolute path. */
  readonly isLocal?: boolean;
  /** Whether Vitest collects tests from the output's syntax. */
  readonly isTestFile?: boolean;
}

/** Scripts and components, with any query. */
export const MODULE_ID: RegExp = /\.(?:[cm]?[jt]s|[jt]sx|vue|svelte|astro)(?:\?|$)/;
export const NODE_MODULES_ID: RegExp = /[\\/]node_modules[\\/]/;
/** The query of a module that exports a file's text or URL, or holds a component's styles or custom block. */
const NON_CODE_QUERY = /[?&](?:raw|url|type=(?:style|custom))(?:&|$)/;

/** The user's script or component that the module `id` refers to, if any. */
export function getUserFile(id: string): string | undefined {
  const file = id.replace(/\?[^/]*$|\?\w+&.*$/, '');
  const isCode = isAbsolute(file) && MODULE_ID.test(file) && !NON_CODE_QUERY.test(id.slice(file.length));
  return isCode && isUserFile(file) ? file : undefined;
}

/** A helper can receive tensors without importing their library, so the package's dependencies decide on records. */
const dependsOnTensors = memoize((directory): boolean => {
  const { dependencies, devDependencies, peerDependencies } = manifests.findOwner(directory)?.json ?? {};
  return mentionsTensors(JSON.stringify([dependencies, devDependencies, peerDependencies]));
});

/** A custom directive's `lower` is a closure, which cannot be serialized into a cache key. */
export function isCacheable(code: string, { directives }: FileOptions): boolean {
  return directives.length === 0 || !mentionsDirectives(code, directives);
}

/**
 * The transforms that every bundler adapter runs on user files. Directives run first, before another tool lowers the
 * loops that they mark. Stamps and origins run last, so that tools which match a call's syntax see it unchanged.
 */
export class Passes {
  readonly options: Options;
  readonly #rootOption: string | undefined;
  readonly #settingsFiles = new Set<string>();
  #root: string;
  #defaultOrigins: Origins = true;
  #transformer: Transformer | undefined;
  #findMissingConfigs: ((directory: string) => string[]) | undefined;

  constructor({ root, ...options }: PluginOptions = {}) {
    this.options = validateOptions(options, '@backtrail/plugin');
    this.#rootOption = root;
    this.#root = resolve(root ?? '.');
  }

  get root(): string {
    return this.#root;
  }

  /** Sets the bundler's root. The `root` option takes precedence. */
  setRoot(directory = '.'): void {
    this.#root = resolve(this.#rootOption ?? directory);
    this.reload();
  }

  /** Sets the value of `origins` for files where neither the options nor a config file set it. */
  setDefaultOrigins(origins: Origins): void {
    this.#defaultOrigins = origins;
    this.reload();
  }

  /** Discards the cached config files and manifests. */
  reload(): void {
    this.#transformer = this.#findMissingConfigs = undefined;
  }

  /** Reloads if `file` is a config file or a manifest that was read. Returns whether it reloaded. */
  onFileChange(file: string): boolean {
    const isSettingsFile =
      CONFIG_FILE_NAMES.includes(basename(file)) || this.#settingsFiles.has(resolve(file));
    if (isSettingsFile) this.reload();
    return isSettingsFile;
  }

  getFileOptions({ code, file, addWatchFile }: Module): FileOptions {
    this.#transformer ??= createTransformer(
      { ...this.options, root: this.#root },
      { origins: this.#defaultOrigins },
    );
    const options = this.#transformer.optionsFor(code, resolve(file));
    for (const source of options.sources) {
      this.#settingsFiles.add(source);
      addWatchFile?.(source);
    }
    // The preset finds the user's lines through records.
    const hasChecks = options.nan || options.strict || options.leaks;
    return hasChecks && options.origins === 'trails' ? { ...options, origins: true } : options;
  }

  /**
   * A hash of what the output for `module` depends on, other than its code. Undefined if a host must not cache that
   * output, or if the settings are invalid, which the pass then reports.
   */
  getCacheKey(module: Module): string | undefined {
    const options = tryCall(() => this.getFileOptions(module));
    if (!options || !isCacheable(module.code, options)) return undefined;
    return createCacheKey([
      this.#root,
      options,
      isFile(`${module.file}.map`),
      dependsOnTensors(dirname(module.file)),
    ]);
  }

  /** The paths that do not exist, and that would change the output for `file` if they did. */
  findMissingFiles(file: string): string[] {
    this.#findMissingConfigs ??= memoize((directory) => {
      const ancestors = [...listAncestors(directory)];
      const lastIndex = ancestors.findIndex(
        (path) => path === this.#root || isFile(join(path, 'package.json')),
      );
      return [...new Set([...ancestors.slice(0, lastIndex + 1), this.#root])]
        .flatMap((ancestor) => CONFIG_FILE_NAMES.map((name) => join(ancestor, name)))
        .filter((path) => !isFile(path));
    });
    return [...this.#findMissingConfigs(dirname(file)), ...(isFile(`${file}.map`) ? [] : [`${file}.map`])];
  }

  /** Loads the compiler early, so that the first hot update after a fully cached start does not wait for it. */
  preloadCompiler(): void {
    const code = 'export async function load(db) { return await db.query(1); }';
    tryCall(() => transformFile(code, 'warm-up.ts', { origins: true, root: null })?.map);
  }

  lowerDirectives(module: Module): Output | undefined {
    const { code, file } = module;
    const options = this.getFileOptions(module);
    const { directives } = options;
    if (!mentionsDirectives(code, directives)) return undefined;
    const compile = (): Output | undefined => compileDirectives(code, file, directives);
    const source = isCacheable(code, options) ? tryCall(() => readText(file)) : undefined;
    return source === undefined
      ? compile()
      : compileWithCache({ file, source, code, hasMaps: true }, 'directives', compile);
  }

  /** Writes stamps and origins, at the positions that the code has in the file on disk. */
  addSites(module: CompiledModule): Output | undefined {
    const { code, file, readMap, runtimeImport, prelude, isLocal, isTestFile } = module;
    const options = this.getFileOptions(module);
    if (!mayChange(code, options)) return undefined;
    const source = tryCall(() => readText(file));
    if (source === undefined) return undefined;

    const settings = {
      track: options.track,
      origins: !module.omitsOrigins && options.origins,
      records: dependsOnTensors(dirname(file)),
      root: isLocal ? null : this.#root,
      // A hidden map has no comment, and is in the directory of its script.
      isGenerated: findSourceMapUrl(source) !== undefined || isFile(`${file}.map`),
    };
    const preludeSettings = runtimeImport && getPreludeSettings(file, options, runtimeImport);
    const isUnchanged = source === code.replace(/^\uFEFF/, '');
    const compile = (): Output | undefined =>
      transformFile(code, file, {
        ...settings,
        directives: options.directives,
        originalPosition:
          isUnchanged && !isTestFile
            ? undefined
            : positions.createPositionMapper(code, source, file, readMap, isTestFile),
        prelude: (isModule) =>
          preludeSettings ? formatPrelude(code, isModule, preludeSettings) : (prelude ?? ''),
      });
    if (!isCacheable(code, options)) return compile();
    return compileWithCache(
      { file, source, code, hasMaps: !!readMap },
      [settings, preludeSettings ?? prelude, isTestFile],
      compile,
    );
  }
}

function compileDirectives(
  code: string,
  file: string,
  directives: FileOptions['directives'],
): Output | undefined {
  const { transform, TransformError } = transformModule;
  const lowerScript = (text: string, filename: string): Output | undefined => {
    const output = transform(text, { filename, directives });
    return output.code === text ? undefined : output;
  };
  if (!isComponent(file)) return lowerScript(code, file);
  try {
    return transformScripts(code, file, (text, extension) => lowerScript(text, `${file}?lang.${extension}`));
  } catch (error) {
    if (!(error instanceof TransformError)) throw error;
    throw new TransformError(error.problems.map((problem) => ({ ...problem, file })));
  }
}
