// Adds the results of `@backtrail/analysis` to reports and stacks. It also runs in a page, so it imports no parser.
import type { Diagnosis, Failure, LibraryFailure, LineageResult } from '@backtrail/analysis';
import { parseSymptom } from '@backtrail/analysis/symptom';
import type { ErrorData, Explainer, ExplainerContext, MergedErrorData } from '@backtrail/errors/data';
import { LineTable } from '@backtrail/frame/line-table';

type ReadSource = ExplainerContext['readSource'];

export interface Analyzer {
  analyzeFailure(failure: Failure, readSource: ReadSource): Diagnosis | undefined;
  analyzeLineage(failure: LibraryFailure, readSource: ReadSource): LineageResult | undefined;
}

/** By stack, whether its innermost frame is at a `new`. */
const constructions = new WeakMap<object, boolean>();

export function createExplainer(analyzer: Analyzer): Explainer {
  // Errors with the same stack share their `frames`, which spares a repeated failure the analyzer's cache key.
  const latest = new WeakMap<object, { message: string; trail: readonly unknown[]; data: ErrorData }>();
  return (_, context, earlier) => {
    const { message, frames, readSource } = context;
    const trail = [...(earlier.trail ?? [])];
    const previous = latest.get(frames);
    const isRepeat =
      previous?.message === message &&
      previous.trail.length === trail.length &&
      trail.every((frame, index) => frame === previous.trail[index]);
    if (isRepeat) return previous.data;
    const badValue = parseSymptom(message) && analyzer.analyzeFailure({ message, frames }, readSource);
    const data = {
      badValue,
      ...(badValue?.certainty !== 'origin' && findLineage(analyzer, context, earlier)),
    };
    latest.set(frames, { message, trail, data });
    return data;
  };
}

function findLineage(
  analyzer: Analyzer,
  context: ExplainerContext,
  earlier: MergedErrorData,
): LineageResult | undefined {
  // A preset or a library has said what it knows, which is more than the source can tell.
  const { builtAt, call, evidence, origins = [] } = earlier;
  if (builtAt || call || evidence || origins.length > 0 || isCreatedByUser(context)) return undefined;
  const frames = context.mergeFrames(earlier);
  // The report of the error that wraps it has the user's lines.
  if (context.isCause && !frames.some(({ user }) => user)) return undefined;
  return analyzer.analyzeLineage({ errors: context.listErrors(), frames }, context.readSource);
}

/** Whether the innermost frame is the user's own `new`, or an operation on which the engine threw. */
function isCreatedByUser({ message, frames, readSource }: ExplainerContext): boolean {
  const { user, file, line, column, isAsync } = frames.at(-1) ?? {};
  if (!user || !file || !line || isAsync) return false;
  if (!constructions.has(frames)) {
    const source = readSource(file) ?? '';
    constructions.set(frames, source.startsWith('new ', new LineTable(source).getOffset(line, column ?? 1)));
  }
  return constructions.get(frames)! || (parseSymptom(message)?.kind ?? 'argument') !== 'argument';
}
