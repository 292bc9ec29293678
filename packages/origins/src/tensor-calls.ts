// A report shows the operands of a failed call that was given a tensor, so those are kept until the call returns.
import type { Frame } from '@backtrail/frame';
import { createHiddenMap, type HiddenMap } from '@backtrail/frame/internal';
import { isObject } from './host.ts';
import type { History } from './records.ts';
import type { Site } from './site.ts';
import { state } from './state.ts';

export interface TensorCall {
  readonly api: string;
  readonly frame: Frame;
  /** The receiver, and then each argument. Undefined where compiled code does not pass the value. */
  readonly values: readonly unknown[];
  /** By the history of each tensor among them, the call that it had been passed to before this one. */
  readonly passed: ReadonlyMap<History, Site | undefined>;
}

export interface TensorCalls {
  /** In the order in which they started. A call that threw stays until later ones displace it. */
  readonly unfinished: TensorCall[];
  /** The calls that an error or a promise may have come out of. Their objects are held by WeakRef. */
  readonly byOwner: HiddenMap<readonly TensorCall[]>;
}

// Captured at load time, since the program may replace the global.
const { WeakRef } = globalThis;

export const tensorCalls: TensorCalls = (state.tensorCalls ??= {
  unfinished: [],
  byOwner: createHiddenMap(),
});

/** Associates `calls` with an error or a promise, unless it already has some. */
export function attachTensorCalls(owner: unknown, calls: readonly TensorCall[]): void {
  if (calls.length === 0 || !isObject(owner) || tensorCalls.byOwner.get(owner)) return;
  tensorCalls.byOwner.set(
    owner,
    mapObjects(calls, (value) => new WeakRef(value)),
  );
}

/** The calls that were associated with `owner`. */
export function getTensorCalls(owner: unknown): TensorCall[] {
  return mapObjects(tensorCalls.byOwner.get(owner) ?? [], (reference) =>
    (reference as WeakRef<object>).deref(),
  );
}

function mapObjects(calls: readonly TensorCall[], convert: (value: object) => unknown): TensorCall[] {
  return calls.map((call) => ({
    ...call,
    values: call.values.map((value) => (isObject(value) ? convert(value) : value)),
  }));
}
