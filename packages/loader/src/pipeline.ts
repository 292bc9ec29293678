// From source to the code that runs: types, Backtrail's passes, then `import` and `export`.
import { pathToFileURL } from 'node:url';
import { withParseResult } from '@backtrail/compiler';
import { mentionsDirectives } from '@backtrail/directives/mentions';
import type { Directive } from '@backtrail/directives/transform';
import { logSuppressedError, tryCall } from '@backtrail/frame/internal';
import { transformFile } from './transform-file.ts';
import type { CompileOptions } from './compile.ts';
import { locateProblems } from './load-errors.ts';
import { isTypeScriptOrJsx } from './script.ts';
import { eraseTypes } from './erase-types.ts';
import { takeParsedFile } from './parsed-files.ts';
import { toStep, type Step } from './step.ts';
import { getEraseOptions, stripTypes } from './strip-types.ts';
import defer * as lowering from './lower-module.ts';
import defer * as magicString from 'magic-string';
import defer * as maps from '@backtrail/compiler/maps';

export interface Input {
  readonly options: CompileOptions;
  readonly source: string;
  readonly directives: readonly Directive[];
}

interface Mappings {
  readonly mappings: string;
  readonly names?: string[];
}

/** Null where the source runs as it is. */
export function compile(input: Input): string | null {
  return runStepsWithFallback(input).at(-1)?.code ?? null;
}

export function compileWithMap(input: Input): string | null {
  const steps = runStepsWithFallback(input);
  if (steps.length === 0) return null;
  return `${steps.at(-1)!.code}\n${formatMapComment(input.options.file, input.source, composeSteps(steps))}\n`;
}

function formatMapComment(file: string, source: string, { mappings, names = [] }: Mappings): string {
  const map = { version: 3, sources: [pathToFileURL(file).href], sourcesContent: [source], names, mappings };
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
}

/** The mappings of `code`. They are empty if the options have changed since it was compiled. */
export function generateMappings(input: Input, code: string): string {
  const steps = runStepsWithFallback(input);
  return steps.length > 0 && code.startsWith(steps.at(-1)!.code) ? composeSteps(steps).mappings : '';
}

function composeSteps(steps: readonly Step[]): Mappings {
  const stepMaps = steps.map((step) => ({ mappings: '', ...step.generateMap(), sources: ['input'] }));
  // Composing decodes every segment.
  return stepMaps.length === 1 && typeof stepMaps[0]!.mappings === 'string'
    ? stepMaps[0]!
    : maps.composeMaps(stepMaps);
}

function runStepsWithFallback(input: Input): Step[] {
  try {
    return runSteps(input);
  } catch (error) {
    // A bug in the passes must not stop the program, and a syntax error must be reported at its source position.
    const { options } = input;
    if (!options.passes?.origins && !options.passes?.track) throw error;
    const steps = runSteps({ ...input, options: { ...options, passes: { origins: false } } });
    logSuppressedError(error);
    return steps;
  }
}

function runSteps(input: Input): Step[] {
  const { options, source } = input;
  const { file, output, compilerOptions } = options;
  const needsStripping = isTypeScriptOrJsx(file) || output === 'lowered';
  if (!needsStripping) return runPasses(input);
  const getCode = (): string => steps.at(-1)?.code ?? source;
  const { steps, isStripped } = runPassesOnSharedTree(input);
  if (!isStripped) steps.push(...stripTypes(getCode(), options));
  if (output === 'lowered') steps.push(lowering.lowerModule(getCode(), file));
  if (output === 'commonjs' && (compilerOptions?.alwaysStrict ?? compilerOptions?.strict)) {
    const editor = new magicString.default(getCode());
    if (editor.original.startsWith('#!')) editor.update(0, 2, '//');
    steps.push(toStep(editor.prepend('"use strict";')));
  }
  return steps;
}

/** Parses once for both the passes and the type eraser. `isStripped` is false if a compiler must still run. */
function runPassesOnSharedTree(input: Input): { steps: Step[]; isStripped: boolean } {
  const { options, source, directives } = input;
  const parsed = takeParsedFile(options.file, source);
  // A directive's errors quote the source, and `lowerModule` takes a compiler's output.
  const isErasable =
    parsed.errors.length === 0 && options.output !== 'lowered' && !mentionsDirectives(source, directives);
  const erased = isErasable
    ? tryCall(() => eraseTypes(source, parsed.program, getEraseOptions(options)))
    : undefined;
  const code = erased ?? source;
  const steps = withParseResult(code, parsed, () => runPasses({ ...input, source: code }));
  if (steps.length === 0 && code !== source)
    steps.push({ code, generateMap: () => toStep(new magicString.default(code)).generateMap() });
  return { steps, isStripped: erased !== undefined };
}

function runPasses({ options: { file, passes }, source, directives }: Input): Step[] {
  try {
    const output = passes && transformFile(source, file, { ...passes, directives, root: null });
    return output ? [{ code: output.code, generateMap: () => output.map }] : [];
  } catch (error) {
    throw locateProblems(error);
  }
}
