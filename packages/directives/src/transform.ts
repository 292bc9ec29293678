import {
  inSequence,
  instrumentFile,
  isGeneratedInput,
  SourceFile,
  type OriginOptions,
  type Output,
  type StampOptions,
  type TransformStep,
} from '@backtrail/compiler';
import type { Annotation } from './annotation.ts';
import { elementTypeDirective } from './built-in/element-type.ts';
import { loopOptionsDirective } from './built-in/loop-options.ts';
import { compileDirectives } from './compile/compile.ts';
import type { Directive } from './define.ts';
import { mayHaveOrigins, mentionsDirectives, mentionsTracked } from './mentions.ts';

export { elementTypeDirective, loopOptionsDirective };
export * from './define.ts';
export { stampCallSites, TransformError } from '@backtrail/compiler';
export type {
  OriginalPosition,
  Output,
  Problem,
  SourceMap,
  Span,
  StampOptions,
  Track,
} from '@backtrail/compiler';

export interface DirectiveOptions {
  /** Names the file in errors, annotations and the map. Its extension picks the syntax. */
  readonly filename: string;
  /** Libraries' own directives. One with the same export path as a built-in overrides it. */
  readonly directives?: readonly Directive[];
}

export interface TransformOptions extends DirectiveOptions, StampOptions, OriginOptions {}

export interface AnnotatedOutput extends Output {
  /** In source order. */
  readonly annotations: readonly Annotation[];
}

const BUILT_INS = [loopOptionsDirective, elementTypeDirective];
const BUILT_INS_UNLOWERED = BUILT_INS.map((directive) => ({ ...directive, lower: undefined }));

/**
 * Erases directive calls and returns their annotations, for a compiler that acts on them itself. Only the definitions
 * in `directives` are lowered. A file that names no directive module is not parsed.
 *
 * @throws TransformError with every syntax error, or every misuse of a directive.
 */
export function transformDirectives(code: string, options: DirectiveOptions): AnnotatedOutput {
  return runDirectives(code, options, BUILT_INS_UNLOWERED);
}

/**
 * The full pipeline of the loader, the plugin and the command: lowers the built-in directives and `directives`, adds
 * trails and records according to `origins`, and stamps the tracked calls.
 *
 * @throws TransformError with every syntax error, or every misuse of a directive.
 */
export function transform(code: string, options: TransformOptions): AnnotatedOutput {
  const lowered = runDirectives(code, options, BUILT_INS);
  const origins = mayHaveOrigins(code, options.origins) && options.origins;
  // Lowered directives are instrumented too, so a file that has some is parsed again.
  const steps: TransformStep[] = [() => lowered];
  if (origins || mentionsTracked(code, options.track)) {
    const resolvedOptions = { ...options, origins, isGenerated: isGeneratedInput(code, options) };
    steps.push((input, originalPosition) =>
      instrumentFile(new SourceFile(input, options.filename, originalPosition), resolvedOptions),
    );
  }
  const { annotations } = lowered;
  return Object.assign(inSequence(code, steps, options.originalPosition), { annotations });
}

function runDirectives(
  code: string,
  options: DirectiveOptions,
  builtIns: readonly Directive[],
): AnnotatedOutput {
  const { filename, directives = [] } = options;
  if (!mentionsDirectives(code, directives)) return { code, map: null, annotations: [] };
  const source = new SourceFile(code, filename);
  const annotations = compileDirectives(source, [...directives, ...builtIns]);
  return Object.assign(source.finish(), { annotations });
}
