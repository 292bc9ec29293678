import { isUserFile } from '@backtrail/frame';
import { logSuppressedError, MAX_SOURCE_LENGTH } from '@backtrail/frame/internal';
import {
  findImportedPackages,
  ConfigError,
  isFile,
  type Options,
  type FileOptions,
  type Transformer,
  type TransformerOptions,
} from '@backtrail/config';
import type { Environment } from './environment.ts';
import { createPlanner, type Plan } from './plan.ts';
import { createResolver, type Resolver } from './resolve.ts';
import { isTypeScriptOrJsx, peekScript, takeScript, type Format, type Script } from './script.ts';
import { createTransformer } from './transformer.ts';
import { createTsconfigs, type CompilerOptions } from './tsconfig.ts';
import { watchFile } from './watch.ts';
import type { MetadataTypes } from './resolve-types.ts';
import defer * as typeResolution from './resolve-types.ts';
import defer * as analyzer from './analyze-module.ts';
import defer * as pipeline from './pipeline.ts';
import defer * as mentions from '@backtrail/directives/mentions';

export interface LoaderOptions extends TransformerOptions {
  /** The tsconfig.json for every file. Default: each file's own. */
  readonly tsconfig?: string;
  /** Hides the source maps of the user's JavaScript from Node, where only the launcher has enabled source maps. */
  readonly hidesFileMaps?: boolean;
}

/** All that a file's compiled code depends on, besides its source and libraries' directives. It is plain data. */
export interface CompileOptions extends Plan {
  readonly file: string;
  readonly compilerOptions?: CompilerOptions;
  readonly metadataTypes?: MetadataTypes;
  /** Absent for a file that is not the user's. */
  readonly passes?: Pick<Options, 'track' | 'origins'> & {
    /** It is another compiler's output, with a map beside it that it may not name. */
    readonly isGenerated?: true;
    /** The program uses tensors. */
    readonly records?: true;
  };
}

export interface Compiled {
  readonly options: CompileOptions;
  readonly source: string;
  readonly code: string;
  readonly format: Format;
  /** The code ends with its source map. */
  readonly hasMap?: boolean;
}

/** What the hooks of one thread share. */
export interface Compiler extends Resolver, Transformer {
  /**
   * Undefined for a file that is left to Node, or to the hook that produced `text`.
   *
   * @param text What Node or another hook has loaded. Default: the file is read.
   */
  compile(file: string, loadedBy: 'import' | 'require', text?: string): Compiled | undefined;
  /** Whether `import` loads a file as JavaScript with CommonJS syntax. */
  isPlainCommonJs(file: string): boolean;
  /** Computes and caches further data about a compiled file, such as its source map. */
  derive<T>(compiled: Compiled, key: string, compute: (input: pipeline.Input) => T): T;
  usesTsxSemantics(): boolean;
}

/** @param hasRecords Whether to compile records into a file. It needs the run-time, which a bundler must not load. */
export function createCompiler(
  loaderOptions: LoaderOptions & { readonly root: string },
  environment: Environment,
  hasRecords: (file: string, source: string) => boolean,
): Compiler {
  const transformer = createTransformer(loaderOptions);
  const tsconfigs = createTsconfigs(loaderOptions.root, loaderOptions.tsconfig);
  const resolver = createResolver(tsconfigs);
  // Node ignores tsconfig.json, so naming one selects tsx semantics.
  const planner = createPlanner(resolver, !!loaderOptions.tsconfig);
  let resolveTypes: ReturnType<typeof typeResolution.createTypeResolver> | undefined;

  function getOrCompute<T>(
    script: Script,
    input: pipeline.Input,
    key: string,
    compute: (input: pipeline.Input) => T,
  ): T {
    const { options, source, directives } = input;
    // A library's lowering is a function, whose result may depend on anything.
    const isCacheable = directives.length === 0 || !mentions.mentionsDirectives(source, directives);
    const result = isCacheable
      ? script.getOrCompute(key + JSON.stringify(options), () => compute(input))
      : compute(input);
    script.save();
    return result;
  }

  function getFileOptions(script: Script): FileOptions {
    const packages = script.getOrCompute('packages', () => findImportedPackages(script.source));
    return transformer.mergeOptions(packages, script.file);
  }

  function derive<T>({ options, source }: Compiled, key: string, compute: (input: pipeline.Input) => T): T {
    const script = takeScript(options.file, source);
    const directives = options.passes ? getFileOptions(script).directives : [];
    return getOrCompute(script, { options, source, directives }, key, compute);
  }

  /** @param isOriginal Whether `script` has the text that the user wrote, which the passes need. */
  function compileScript(
    script: Script,
    loadedBy: 'import' | 'require',
    isOriginal: boolean,
  ): Compiled | undefined {
    const { file, source } = script;
    const isUserCode = isUserFile(file);
    const isTyped = isTypeScriptOrJsx(file);
    if (isUserCode) watchFile(file);
    if (source.length > MAX_SOURCE_LENGTH) return undefined;
    // An inline map would replace the one that leads to this file's own sources.
    const hasOwnMap = !isTyped && source.includes('sourceMappingURL=');
    const keepsOwnMap = hasOwnMap && environment.needsInlineMaps();
    const hasMap = environment.needsInlineMaps() || (process.sourceMapsEnabled && !hasOwnMap);
    const settings = isUserCode && isOriginal && !keepsOwnMap ? getFileOptions(script) : undefined;
    settings?.sources.forEach(watchFile);
    const plan = planner.createPlan(script, loadedBy);
    const directives = settings?.directives ?? [];
    const { measuresCoverage } = environment;
    // Coverage is a list of offsets, and only Node's own type stripping keeps those.
    if (measuresCoverage && plan.usesNativeSemantics && !mentions.mentionsDirectives(source, directives))
      return undefined;
    const compilerOptions =
      isUserCode && isTyped && !plan.usesNativeSemantics ? tsconfigs.getCompilerOptions(file) : undefined;
    const options: CompileOptions = {
      file,
      ...plan,
      compilerOptions,
      metadataTypes:
        compilerOptions?.emitDecoratorMetadata && source.includes('@')
          ? (resolveTypes ??= typeResolution.createTypeResolver(resolver))(script, compilerOptions)
          : undefined,
      passes: settings && {
        track: measuresCoverage ? undefined : settings.track,
        origins: settings.origins,
        records: (settings.origins === true && hasRecords(file, source)) || undefined,
        isGenerated: (!isTyped && isFile(`${file}.map`)) || undefined,
      },
    };
    const input = { options, source, directives };
    let code =
      (hasMap
        ? getOrCompute(script, input, 'mapped', () => pipeline.compileWithMap(input))
        : getOrCompute(script, input, 'code', () => pipeline.compile(input))) ?? source;
    if (keepsOwnMap && loaderOptions.hidesFileMaps)
      code = code.replace(/(?<=^\/\/)#(?= sourceMappingURL=.*\s*(?![^]))/m, ' ');
    return { options, source, code, hasMap, format: plan.output === 'module' ? 'module' : 'commonjs' };
  }

  return {
    resolveBeforeNode: (specifier, importer) =>
      planner.isNativeFile(importer) ? undefined : resolver.resolveBeforeNode(specifier, importer),
    resolveAfterNode: resolver.resolveAfterNode,
    usesTsxSemantics: planner.usesTsxSemantics,
    ...transformer,
    derive,

    isPlainCommonJs: (file) =>
      !isTypeScriptOrJsx(file) &&
      isFile(file) &&
      planner.createPlan(peekScript(file), 'import').output === 'commonjs',

    compile(file, loadedBy, text) {
      try {
        const original = isFile(file) ? takeScript(file) : undefined;
        if (original && (text === undefined || original.source === text.replace(/^\uFEFF/, ''))) {
          return compileScript(original, loadedBy, true);
        }
        // Another hook has produced the text. It needs compiling only if that hook has left TypeScript or JSX in it.
        if (text === undefined || !isTypeScriptOrJsx(file) || analyzer.isJavaScript(text)) return undefined;
        return compileScript(takeScript(file, text), loadedBy, false);
      } catch (error) {
        if (error instanceof SyntaxError || error instanceof ConfigError || 'problems' in (error as object))
          throw error;
        // The loader's own failure, such as a denied permission, must not stop a program that Node can run.
        logSuppressedError(error);
        return undefined;
      }
    },
  };
}
