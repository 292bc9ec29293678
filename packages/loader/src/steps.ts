// The loader's compilation steps, for a host that has its own module system and no compiler.
import { createRequire } from 'node:module';
import type { CompileOptions } from './compile.ts';
import { createResolver, HELPERS } from './resolve.ts';
import { getSummary, isTypeScriptOrJsx, takeScript } from './script.ts';
import { toStep, type Step } from './step.ts';
import { createTsconfigs } from './tsconfig.ts';
import defer * as lowering from './lower-module.ts';
import defer * as magicString from 'magic-string';
import defer * as stripping from './strip-types.ts';
import defer * as typeResolution from './resolve-types.ts';

export type { Step };

/** All that {@link stripTypes} depends on, besides the code. It is plain data. */
export type StripOptions = Pick<CompileOptions, 'file' | 'compilerOptions' | 'metadataTypes'>;

const HELPER_SPECIFIER = new RegExp(`(?<=from |require\\()"(${RegExp.escape(HELPERS)}\\w+)"`, 'g');

/** Creates a function that reads the settings of `file` from its tsconfig.json. */
export function createStripOptionsReader(root: string): (code: string, file: string) => StripOptions {
  const tsconfigs = createTsconfigs(root);
  let resolveTypes: ReturnType<typeof typeResolution.createTypeResolver> | undefined;
  return (code, file) => {
    const compilerOptions = tsconfigs.getCompilerOptions(file);
    if (!compilerOptions?.emitDecoratorMetadata || !isTypeScriptOrJsx(file) || !code.includes('@'))
      return { file, compilerOptions };
    resolveTypes ??= typeResolution.createTypeResolver(createResolver(tsconfigs));
    return { file, compilerOptions, metadataTypes: resolveTypes(takeScript(file, code), compilerOptions) };
  };
}

export function hasModuleSyntax(code: string, file: string): boolean {
  return getSummary(takeScript(file, code))?.moduleSyntax !== 'none';
}

/** Compiles TypeScript and JSX. oxc's helpers get absolute specifiers, since the project does not depend on them. */
export function stripTypes(code: string, options: StripOptions, isModule: boolean): Step[] {
  const output = isModule ? 'module' : 'commonjs';
  const steps = stripping.stripTypes(code, { ...options, output, usesNativeSemantics: false });
  const editor = new magicString.default(steps.at(-1)!.code);
  const { resolve } = createRequire(import.meta.url);
  editor.replaceAll(HELPER_SPECIFIER, (_, specifier: string) => JSON.stringify(resolve(specifier)));
  return editor.hasChanged() ? [...steps, toStep(editor)] : steps;
}

/** Converts an ES module to CommonJS. `linker` is an expression that creates the module's `Linker`. */
export function lowerModule(code: string, file: string, linker: string): Step {
  return lowering.lowerModule(code, file, linker);
}
