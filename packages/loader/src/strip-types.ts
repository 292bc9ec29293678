import type { JsxOptions, TransformOptions } from 'oxc-transform';
import type { CompileOptions } from './compile.ts';
import type { EraseOptions } from './erase-types.ts';
import type { Step } from './step.ts';
import type { CompilerOptions } from './tsconfig.ts';
import defer * as layout from './restore-layout.ts';
import defer * as typeAliases from './type-aliases.ts';
import defer * as metadata from './metadata.ts';
import defer * as esbuild from './esbuild.ts';
import defer * as oxc from 'oxc-transform';

/** Strips types, and lowers JSX, decorators and whatever this Node lacks. Imports, exports and positions stay. */
export function stripTypes(code: string, compileOptions: CompileOptions): Step[] {
  const { file, output, usesNativeSemantics, metadataTypes, compilerOptions = {} } = compileOptions;
  const options = toOxcOptions(compileOptions);
  options.sourceType = output === 'commonjs' ? 'commonjs' : 'module';
  // oxc infers the language from the file name, and would find no code in a .d.ts file.
  options.lang = /\.[cm]?ts$/.test(file) ? 'ts' : file.endsWith('.tsx') ? 'tsx' : 'jsx';
  const steps = metadataTypes ? [typeAliases.inlineTypeAliases(code, file, metadataTypes)] : [];
  const input = steps[0]?.code ?? code;
  const result = oxc.transformSync(file, input, { ...options, sourcemap: true });
  // oxc rejects some errors that only a type checker should report, and namespaces that export a variable.
  const stripped =
    result.errors.length === 0 &&
    layout.restoreLayout({ code: result.code, mappings: result.map!.mappings, attributesToNext: true });
  if (!stripped || stripped.hasDecorators) {
    steps.push(layout.restoreLayout(esbuild.stripTypes(input, file, compilerOptions, usesNativeSemantics)));
  } else {
    steps.push(stripped);
    if ('decorateMetadata' in result.helpersUsed) steps.push(metadata.guardMetadata(stripped.code));
  }
  return steps;
}

export function getEraseOptions({
  compilerOptions: tsconfig = {},
  usesNativeSemantics,
}: CompileOptions): EraseOptions {
  return {
    keepsImports: usesNativeSemantics || !!(tsconfig.verbatimModuleSyntax ?? tsconfig.preserveValueImports),
    assignsFields: !(
      tsconfig.useDefineForClassFields ?? !/^es(?:[356]|201\d|202[01])$/i.test(tsconfig.target ?? '')
    ),
  };
}

function toOxcOptions(options: CompileOptions): TransformOptions {
  const { compilerOptions: tsconfig = {}, usesNativeSemantics } = options;
  const { keepsImports, assignsFields } = getEraseOptions(options);
  return {
    target: usesNativeSemantics ? 'esnext' : `node${process.versions.node.replace(/-.*/, '')}`,
    assumptions: { setPublicClassFields: assignsFields },
    typescript: {
      onlyRemoveTypeImports: keepsImports,
      removeClassFieldsWithoutInitializer: assignsFields,
      jsxPragma: tsconfig.jsxFactory,
      jsxPragmaFrag: tsconfig.jsxFragmentFactory,
    },
    decorator: {
      legacy: !!tsconfig.experimentalDecorators,
      emitDecoratorMetadata: !!(tsconfig.experimentalDecorators && tsconfig.emitDecoratorMetadata),
      strictNullChecks: !!(tsconfig.strictNullChecks ?? tsconfig.strict),
    },
    jsx: toJsxOptions(tsconfig),
  };
}

function toJsxOptions({ jsx, jsxImportSource, jsxFactory, jsxFragmentFactory }: CompilerOptions): JsxOptions {
  const common = { throwIfNamespace: false, pure: false };
  return jsx === 'react-jsx' || jsx === 'react-jsxdev'
    ? { ...common, runtime: 'automatic', importSource: jsxImportSource, development: jsx === 'react-jsxdev' }
    : { ...common, runtime: 'classic', pragma: jsxFactory, pragmaFrag: jsxFragmentFactory };
}
