// Calls that an error may have come out of. One joins the trail only if the engine's stack cannot name the line.
import type { Frame } from '@backtrail/frame';
import { createHiddenMap } from '@backtrail/frame/internal';
import { isObject } from './host.ts';
import { runningCall } from './running.ts';
import { scheduleStackRewrite } from './stack-writer.ts';
import { state } from './state.ts';
import { hasTrail, startTrail } from './trail.ts';

export interface Candidate {
  readonly frame: Frame;
  /** Whether the call may have thrown an earlier error, which a library caught. */
  readonly mayBeStale: boolean;
}

/** V8's default `Error.stackTraceLimit`. */
const TRUNCATED_FRAME_COUNT = 10;

const candidates = (state.candidates ??= createHiddenMap());

/** Only the first candidate of an error counts, and only if it has no trail yet. */
export function addCandidate(error: unknown, frame: Frame, mayBeStale = false): void {
  if (!isObject(error)) return startTrail(error, frame);
  if (hasTrail(error) || candidates.get(error)) return;
  candidates.set(error, { frame, mayBeStale });
  scheduleStackRewrite(error);
}

/** Makes the call that started last, and never returned, a candidate of `error`. */
export function claimUnfinishedCall(error: unknown, mayBeStale = true): void {
  const { unfinished } = runningCall;
  discardUnfinishedCall();
  if (unfinished) addCandidate(error, unfinished.frame, mayBeStale);
}

/** Forgets the call that started last, if its error is known to have been caught. */
export function discardUnfinishedCall(): void {
  runningCall.site = runningCall.unfinished = undefined;
}

/** @param frames The engine's frames of `error`. */
export function findCandidate(error: unknown, frames: readonly Frame[]): Frame | undefined {
  const candidate = candidates.get(error);
  if (!candidate || frames.some(({ user, isAsync }) => user && !isAsync)) return undefined;
  // A short stack without user frames is complete, so that error was not created in the call.
  const isComplete = frames.length > 0 && frames.length < TRUNCATED_FRAME_COUNT;
  return candidate.mayBeStale && isComplete ? undefined : candidate.frame;
}
