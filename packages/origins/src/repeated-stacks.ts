// A failing server logs the same stack thousands of times a second. Its rewritten frames are then reused, since
// running the explainers for each error would take longer than the engine takes to format the stack.
import { getErrorData } from '@backtrail/errors/data';
import type { StackRewriter } from '@backtrail/errors/stack';
import type { Frame } from '@backtrail/frame';
import { getCulprit } from './culprit.ts';
import { state } from './state.ts';
import { trailOf } from './trail.ts';

/** The frames are reused after this many consecutive rewrites with the same result, within `TTL_MS`. */
const MIN_REPEAT_COUNT = 16;
const TTL_MS = 1000;
const MAX_STACKS_PER_SITE = 8;
const FIRST_FRAME = '\n    at ';
const NUMBER = /\b\d+\b(?!['"`])/g;

// Captured at load time, since the program may replace them.
const { now } = Date;
const { getOwnPropertyDescriptor, keys } = Object;

interface RepeatedStack {
  readonly trail: readonly Frame[];
  /** The text below the header, before and after the rewrite. */
  readonly frames: string;
  readonly rewrittenFrames: string;
  /** The message without its unquoted numbers, such as identifiers and durations, which name nothing in the source. */
  readonly template: string;
  readonly startTime: number;
  repeatCount: number;
}

/** Wraps `rewrite`, which must keep a stack's header, so that it is skipped for a failure that repeats rapidly. */
export function cacheRepeatedStacks(rewrite: StackRewriter): StackRewriter {
  /** By the innermost frame of the trail. */
  const stacksBySite = new WeakMap<Frame, RepeatedStack[]>();

  return (error, stack) => {
    const trail = trailOf(error);
    const message: unknown = getOwnPropertyDescriptor(error, 'message')?.value;
    const headerEnd = stack.indexOf(FIRST_FRAME);
    const isPlain = typeof message === 'string' && headerEnd >= 0 && !message.includes(FIRST_FRAME);
    if (!isPlain || trail.length === 0 || hasOwnData(error)) return rewrite(error, stack);

    const frames = stack.slice(headerEnd);
    const template = message.replace(NUMBER, '0');
    const time = now();
    const stacks = stacksBySite.get(trail.at(-1)!) ?? [];
    const repeated = stacks.find(
      (each) =>
        each.template === template &&
        each.frames === frames &&
        isSameTrail(each.trail, trail) &&
        isRecent(each, time),
    );
    if (repeated && repeated.repeatCount >= MIN_REPEAT_COUNT)
      return stack.slice(0, headerEnd) + repeated.rewrittenFrames;

    const text = rewrite(error, stack);
    const rewrittenFrames = text.slice(headerEnd);
    if (repeated?.rewrittenFrames === rewrittenFrames) repeated.repeatCount++;
    else {
      const others = stacks.filter((each) => each !== repeated && isRecent(each, time));
      const added = { trail, frames, rewrittenFrames, template, startTime: time, repeatCount: 1 };
      stacksBySite.set(trail.at(-1)!, [added, ...others].slice(0, MAX_STACKS_PER_SITE));
    }
    return text;
  };
}

function isRecent({ startTime }: RepeatedStack, time: number): boolean {
  return time >= startTime && time - startTime < TTL_MS;
}

/** Whether a library or a preset has described this particular error. */
function hasOwnData(error: Error): boolean {
  return (
    keys(getErrorData(error)).length > 0 ||
    !!getCulprit(error) ||
    !!state.candidates?.get(error) ||
    !!state.tensorCalls?.byOwner.get(error) ||
    !!state.tensorCalls?.unfinished.length
  );
}

function isSameTrail(first: readonly Frame[], second: readonly Frame[]): boolean {
  return first.length === second.length && first.every((frame, index) => frame === second[index]);
}
