import type { FailureHelpers, Globals } from './failures.ts';
import type { ShapeHelpers } from './shapes.ts';

export function createInvariantChecker(
  { Array }: Globals,
  { throwTypeError, describeType }: FailureHelpers,
  shapes: ShapeHelpers,
): unknown {
  const self = {
    check(pairs: unknown, names: readonly string[] = []): void {
      if (pairs == null) return;
      const problem = self.findProblem(pairs, names);
      if (problem) throwTypeError(self.check, `setLoopOptions: ${problem}.`);
    },
    findProblem(pairs: unknown, names: readonly string[]): string | undefined {
      if (!Array.isArray(pairs))
        return `shapeInvariants must be a list of [value, shape] pairs, not ${describeType(pairs)}`;
      for (let index = 0; index < pairs.length; index++) {
        const pair: unknown = pairs[index];
        if (!Array.isArray(pair) || pair.length !== 2)
          return `shapeInvariants[${index}] must be a [value, shape] pair`;
        const shapeProblem = shapes.validateShape(pair[1]);
        if (shapeProblem) return shapeProblem;
        const problem = shapes.describeMismatch(pair[0], pair[1]);
        if (problem) return `shapeInvariants is violated: ${names[index] ?? `value ${index + 1}`} ${problem}`;
      }
      return undefined;
    },
  };
  return self;
}
