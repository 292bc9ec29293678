// Tasks that await one rejected promise share its error, so the error's trail branches there. Only one branch is
// the trail at a time: that of the task in which the error is propagating.
import type { Frame } from '@backtrail/frame';
import { createHiddenMap, type HiddenMap } from '@backtrail/frame/internal';
import { state } from './state.ts';
import { replaceTrail, trailOf } from './trail.ts';

/** Outermost first. */
type Trail = readonly Frame[];

export interface BranchState {
  /** By rejected promise, its error's trail when the rejection was first observed. */
  readonly byPromise: HiddenMap<Trail>;
  /** By error, the first `await` whose `catch` discarded it. */
  readonly discardedAwaits: HiddenMap<Frame>;
  /** By error, the branches other than its trail. */
  readonly byError: HiddenMap<Trail[]>;
}

const MAX_BRANCHES = 8;

const { byPromise, discardedAwaits, byError } = (state.branches ??= {
  byPromise: createHiddenMap(),
  discardedAwaits: createHiddenMap(),
  byError: createHiddenMap(),
});

/**
 * Makes the branch that rejected `promise` the trail of `error`.
 *
 * @param callee The name of the function that returned `promise`, or empty.
 */
export function selectBranch(error: object, promise: object, callee: string): void {
  const current = trailOf(error);
  // A branch that the trail contains is the same task's, which has observed one promise twice.
  const others =
    byError.get(error)?.filter((branch) => branch.some((frame) => !current.includes(frame))) ?? [];
  const selected =
    byPromise.get(promise) ?? (others.length > 0 ? findBranch([...others, current], callee) : current);
  byPromise.set(promise, selected);
  if (selected === current) return;
  const remaining = others.filter((branch) => branch !== selected && branch[0] !== current[0]);
  const isAbandoned = current.some((frame) => !selected.includes(frame));
  byError.set(error, isAbandoned ? [...remaining, current].slice(-MAX_BRANCHES) : remaining);
  replaceTrail(error, selected);
}

/** For a `catch` with no binding, whose task cannot be the one that fails with `error`. */
export function noteDiscardedAwait(error: object, frame: Frame): void {
  if (!discardedAwaits.get(error)) discardedAwaits.set(error, frame);
}

/** Returns the latest branch that ends in `callee`, or else the frames that all `branches` share. */
function findBranch(branches: readonly Trail[], callee: string): Trail {
  return (
    branches.findLast(([frame]) => frame?.name?.split('.').at(-1) === callee) ??
    branches[0]!.filter((frame) => branches.every((branch) => branch.includes(frame)))
  );
}

/** Returns the `await` frames of the other branches of `error` that are not on its trail. */
export function getOtherAwaits(error: unknown): Frame[] {
  const trail = trailOf(error);
  return [...(byError.get(error) ?? []), discardedAwaits.get(error) ?? []]
    .flat()
    .filter((frame) => frame.isAsync && !trail.includes(frame));
}
