import type { Frame } from '@backtrail/frame';
import { isObject } from './host.ts';
import { state } from './state.ts';

/** The line that a preset knows to be at fault. */
export interface Culprit {
  /** Where the failing object was created. Undefined blames the running line. */
  readonly trace: Iterable<Frame> | undefined;
  /** One sentence. */
  readonly reason?: string;
}

const culprits = (state.culprits ??= new WeakMap());

/** Supplies evidence that the message lacks. Only the first call per error counts, as it is nearest to the failure. */
export function noteCulprit(error: unknown, culprit: Culprit): void {
  if (isObject(error) && !culprits.has(error)) culprits.set(error, culprit);
}

export function getCulprit(error: unknown): Culprit | undefined {
  return culprits.get(error as object);
}
