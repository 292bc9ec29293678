import type { Frame } from '@backtrail/frame';
import { isObject, tryCall } from '@backtrail/frame/internal';
import type { ErrorData, Explainer, ExplainerContext, MergedErrorData } from '../core/error-data.ts';
import { state } from '../core/state.ts';

/**
 * Records where the failing object was built, and other facts that the stack lacks, for the error's report. `error`
 * is not modified, and a primitive is ignored.
 *
 * Repeated calls accumulate as the error propagates. Origins, suggestions, trails and each `ranAt` are merged, and
 * duplicates print once. The first `builtAt` and `call` win, since they are nearest to the failure.
 */
export function attachErrorData(error: unknown, data: ErrorData): void {
  if (isObject(error))
    state.attachedData.set(error, mergeErrorData(state.attachedData.get(error) ?? {}, data));
}

/**
 * Registers `explainer` to be called for each error and cause that this thread reports. Its result is merged with the
 * attached data, like a later call of {@link attachErrorData}.
 *
 * @returns A function that removes `explainer`.
 */
export function addExplainer(explainer: Explainer): () => void {
  state.explainers.add(explainer);
  return () => void state.explainers.delete(explainer);
}

/** Returns the data attached to `error`, merged with the explainers' results if `context` is given. */
export function getErrorData(error: unknown, context?: ExplainerContext): MergedErrorData {
  let data = state.attachedData.get(error as object) ?? {};
  if (!context) return data;
  for (const explainer of state.explainers) {
    data =
      tryCall(() => {
        const explained = explainer(error, context, data);
        return explained && mergeErrorData(data, explained);
      }) ?? data;
  }
  return data;
}

export function mergeErrorData(earlier: MergedErrorData, later: ErrorData): MergedErrorData {
  const { origins = [], ranAtTraces = [], suggestions = [] } = earlier;
  const laterOrigins = (later.origins ?? []).map((origin) => ({
    ...origin,
    trace: toReusableTrace(origin.trace),
    from: origin.from === undefined ? undefined : origins.length + origin.from,
  }));
  return {
    builtAt: earlier.builtAt ?? (later.builtAt && toReusableTrace(later.builtAt)),
    evidence: earlier.builtAt ? earlier.evidence : later.evidence,
    ranAtTraces: later.ranAt ? [...ranAtTraces, toReusableTrace(later.ranAt)] : ranAtTraces,
    trail: later.trail ? [...later.trail, ...(earlier.trail ?? [])] : earlier.trail,
    otherAwaits: later.otherAwaits ?? earlier.otherAwaits,
    call: earlier.call ?? later.call,
    badValue: earlier.badValue ?? later.badValue,
    origins: [...origins, ...laterOrigins],
    suggestions: [...suggestions, ...(later.suggestions ?? [])],
  };
}

/** Copies an iterator, which the first report would exhaust, and wraps a single frame. A lazy trace stays lazy. */
function toReusableTrace(trace: Iterable<Frame> | Frame | undefined): Iterable<Frame> {
  if (!trace) return [];
  if (!(Symbol.iterator in trace)) return [trace];
  return 'next' in trace ? [...trace] : trace;
}
