import type { Frame } from '@backtrail/frame';
import { createHiddenMap } from '@backtrail/frame/internal';
import { isObject } from './host.ts';
import { scheduleStackRewrite } from './stack-writer.ts';
import { state } from './state.ts';

const MAX_TRAIL_LENGTH = 32;

/** How long a thrown primitive is taken for the same failure. */
const PRIMITIVE_TTL_MS = 1000;

export interface ThrownPrimitive {
  readonly value: unknown;
  readonly time: number;
  readonly frame: Frame;
}

// Captured at load time, since fake timers replace it.
const { now } = Date;
const trails = (state.trails ??= createHiddenMap());

/** The locations in user code that `error` propagated through, outermost first. */
export function trailOf(error: unknown): readonly Frame[] {
  if (isObject(error)) return trails.get(error)?.toReversed() ?? [];
  const { primitive } = state;
  return primitive && primitive.value === error && now() - primitive.time < PRIMITIVE_TTL_MS
    ? [primitive.frame]
    : [];
}

export function hasTrail(error: object): boolean {
  return !!trails.get(error)?.length;
}

/** Appends `frame` to the trail of `error`. If it is already there, as in a retry, the trail is truncated after it. */
export function extendTrail(error: unknown, frame: Frame): void {
  if (!isObject(error)) return trailOf(error).length > 0 ? undefined : startTrail(error, frame);
  const trail = trails.get(error);
  if (!trail) return startTrail(error, frame);
  const index = trail.indexOf(frame);
  if (index >= 0) trail.length = index + 1;
  else if (trail.length < MAX_TRAIL_LENGTH) trail.push(frame);
  scheduleStackRewrite(error);
}

/** @param trail Outermost first. */
export function replaceTrail(error: object, trail: readonly Frame[]): void {
  trails.set(error, trail.toReversed());
  scheduleStackRewrite(error);
}

/** Replaces the trail of `error`, for a value that is thrown for many failures. */
export function startTrail(error: unknown, frame: Frame): void {
  if (isObject(error)) replaceTrail(error, [frame]);
  else state.primitive = { value: error, time: now(), frame };
}
