import { randomUUID } from 'node:crypto';
import { isDisabled } from '@backtrail/frame/internal';
import defer * as steps from '@backtrail/loader/steps';
import { createCacheKey } from '../bundler/cache-key.ts';
import { getUserFile, Passes, type PluginOptions } from '../bundler/passes.ts';
import defer * as commonJs from './commonjs.ts';
import { addCoverageCounters, loadTransformer } from './jest-packages.ts';
import { MappedCode } from './mapped-code.ts';
import { IMPORT_EXPRESSION, installSandboxHost, LINKER_EXPRESSION, PRELUDE } from './sandbox.ts';
import type { JestTransformer, TransformOptions } from './types.ts';

export interface JestOptions extends PluginOptions {
  /** The transformer that compiles each file, such as `'ts-jest'` or `['@swc/jest', config]`. Default: the loader's compiler. */
  readonly transformer?: string | readonly [name: string, config?: unknown];
}

interface Project {
  readonly passes: Passes;
  getStripOptions(code: string, file: string): steps.StripOptions;
}

/** Jest creates a transformer for each test file, and the settings are read once. */
const projects = new Map<string, Project>();

/** Creates a Jest transformer that runs directives, then the compiler, then coverage, then stamps and origins. */
export function createTransformer({ transformer, ...pluginOptions }: JestOptions = {}): JestTransformer {
  installSandboxHost(pluginOptions.root ?? process.cwd());
  const [delegateName, transformerConfig = {}] =
    typeof transformer === 'string' ? [transformer] : (transformer ?? []);
  const optionsKey = JSON.stringify(pluginOptions);
  let delegate: JestTransformer | undefined;

  const getProject = ({ config: { rootDir } }: TransformOptions): Project =>
    projects.getOrInsertComputed(rootDir + optionsKey, () => createProject(rootDir, pluginOptions));
  const getDelegate = ({ config }: TransformOptions): JestTransformer | undefined =>
    delegateName ? (delegate ??= loadTransformer(delegateName, transformerConfig, config)) : undefined;

  return {
    canInstrument: true,

    getCacheKey(source, file, options) {
      const { passes, getStripOptions } = getProject(options);
      return createCacheKey([
        [source, file, options.configString, process.version],
        [options.instrument, options.supportsStaticESM, options.supportsDynamicImport, omitsOrigins(options)],
        getUserFile(file) && (passes.getCacheKey({ code: source, file }) ?? randomUUID()),
        delegateName
          ? getDelegate(options)!.getCacheKey?.(source, file, { ...options, transformerConfig })
          : getStripOptions(source, file),
      ]);
    },

    process(source, file, options) {
      const { passes, getStripOptions } = getProject(options);
      const compiler = getDelegate(options);
      const isUserCode = !!getUserFile(file);
      const output = new MappedCode(source, file);
      if (isUserCode) output.addOutput(passes.lowerDirectives({ code: source, file }));

      const isModule = !compiler && (options.supportsStaticESM || steps.hasModuleSyntax(output.code, file));
      if (compiler) output.addOutput(compiler.process(output.code, file, { ...options, transformerConfig }));
      else
        for (const step of steps.stripTypes(output.code, getStripOptions(source, file), !!isModule))
          output.addStep(step);

      if (options.instrument && !compiler?.canInstrument)
        output.addOutput(addCoverageCounters(output, file, options.config));

      if (!compiler && !options.supportsStaticESM) {
        if (isModule) output.addStep(steps.lowerModule(output.code, file, LINKER_EXPRESSION));
        const importExpression = options.supportsDynamicImport ? undefined : IMPORT_EXPRESSION;
        output.addStep(commonJs.adaptCommonJs(output.code, importExpression));
      }

      if (isUserCode) {
        const { code, map } = output;
        const settings = { prelude: PRELUDE, omitsOrigins: omitsOrigins(options), isLocal: true };
        output.addOutput(passes.addSites({ code, file, readMap: () => map, ...settings }));
        // A file with no site has no prelude, and its failures still need the run-time's event handler.
        if (!settings.omitsOrigins && !output.code.includes(PRELUDE)) output.code += `\n;${PRELUDE}`;
      }
      return output.toResult();
    },
  };
}

function createProject(rootDirectory: string, pluginOptions: PluginOptions): Project {
  const passes = new Passes(pluginOptions);
  passes.setRoot(rootDirectory);
  let readStripOptions: Project['getStripOptions'] | undefined;
  return {
    passes,
    getStripOptions(code, file) {
      const options = (readStripOptions ??= steps.createStripOptionsReader(passes.root))(code, file);
      // No later tool compiles JSX, and bundlers default to the automatic runtime.
      const { jsx = 'preserve', jsxFactory } = options.compilerOptions ?? {};
      if (jsx !== 'preserve' || jsxFactory) return options;
      return { ...options, compilerOptions: { ...options.compilerOptions, jsx: 'react-jsx' } };
    },
  };
}

/** V8's coverage would count the branches that origins add. */
function omitsOrigins({ collectCoverage, coverageProvider }: TransformOptions): boolean {
  return isDisabled() || (!!collectCoverage && coverageProvider === 'v8');
}
