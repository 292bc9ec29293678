import { isUserFrame, isSameFrame, type Frame } from '@backtrail/frame';
import type { ReportFrame } from '../core/report.ts';
import { isSameLine } from '../data/merge-trail.ts';

/**
 * Some libraries append their caller's stack to an error's own, with no separator. This finds the boundary and
 * returns both parts outermost first. `second` is empty if there is only one stack.
 */
export function splitSecondStack<Item>(
  items: readonly Item[],
  getFrame: (item: Item) => ReportFrame,
): { own: Item[]; second: Item[] } {
  const frames = items.map(getFrame);
  const root = frames[0];
  // An engine lists async frames last, and the runtime's entry frame occurs only once in a stack.
  const boundary = frames.findLastIndex(
    (frame, index) =>
      index > 0 &&
      ((frame.isAsync && !frames[index - 1]!.isAsync) ||
        (isRuntimeEntry(root!) && isSameFrame(frame, root!))),
  );
  const start = Math.max(boundary, countTrailFrames(frames));
  return { own: items.slice(start), second: items.slice(0, start) };
}

/** A production bundle appends its trail at source positions, which repeat the engine's frames once those are mapped. */
function countTrailFrames(frames: readonly ReportFrame[]): number {
  const count = frames.findIndex(({ user, generated }) => !user || generated);
  const appended = frames.slice(0, Math.max(count, 0));
  const isRepeated = frames.some(
    (frame) => frame.generated && appended.some((other) => isSameLine(frame, other)),
  );
  return isRepeated ? count : 0;
}

function isRuntimeEntry(frame: Frame): boolean {
  return !!frame.file?.startsWith('node:') && !isUserFrame(frame);
}
