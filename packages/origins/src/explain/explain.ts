import { getErrorData, type ErrorData, type ExplainerContext } from '@backtrail/errors/data';
import { findCandidate } from '../candidates.ts';
import { getCulprit } from '../culprit.ts';
import { getOtherAwaits } from '../trail-branches.ts';
import { trailOf } from '../trail.ts';
import { explainOperands } from './operands.ts';

/** What the run-time knows about `error`: its trail, a preset's culprit, and the failed call's tensors. */
export function explain(error: unknown, context: ExplainerContext): ErrorData {
  const candidate = findCandidate(error, context.frames);
  const trail = candidate ? [...trailOf(error), candidate] : trailOf(error);
  const culprit = getCulprit(error);
  const { call, builtAt } = getErrorData(error);
  // A preset's own description of the call takes precedence.
  const needsOperands = !call && (culprit || !builtAt);
  return {
    trail,
    otherAwaits: getOtherAwaits(error),
    ...(needsOperands && explainOperands(error, trail, context)),
    ...(culprit && {
      builtAt: culprit.trace,
      evidence: culprit.reason ? { reason: culprit.reason } : undefined,
    }),
  };
}
