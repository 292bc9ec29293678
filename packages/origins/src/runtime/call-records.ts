// The members that a file with records calls: the running site for presets, and the history of each tensor.
import { logSuppressedError } from '@backtrail/frame/internal';
import { SiteFlags } from '@backtrail/frame/site-table';
import { toSite, type SiteData } from '../compiled-site.ts';
import { conditionListeners } from '../conditions.ts';
import { findDescriptor, host, isObject } from '../host.ts';
import { historyOf, isKnownToPreset, startHistory, type History } from '../records.ts';
import { runningCall } from '../running.ts';
import type { Site } from '../site.ts';
import { attachTensorCalls, tensorCalls, type TensorCall } from '../tensor-calls.ts';

/** A site's values are no longer inspected after this many consecutive calls with no tensor, or only a preset's. */
const MAX_MISSES = 64;
const MAX_UNFINISHED_CALLS = 16;
const MAX_MEMBERS = 64;

interface Recorder {
  readonly data: SiteData;
  readonly site: Site;
  /** The operands of the call that is about to start. */
  values: unknown[];
  /** The histories of the last call's operands, if none was a tensor. */
  inputs: readonly History[];
  missCount: number;
}

export function createRecordMembers(getSite: (id: number) => SiteData): object {
  const recorders: Recorder[] = [];
  const createRecorder = (data: SiteData): Recorder => ({
    data,
    site: { ...toSite(data), receiverSite: data.row[8] ? toSite(getSite(data.row[8])) : undefined },
    values: [],
    inputs: [],
    missCount: 0,
  });
  const getRecorder = (id: number): Recorder => (recorders[id] ??= createRecorder(getSite(id)));
  return {
    _btOperand(value: unknown, id: number, index: number): unknown {
      const recorder = getRecorder(id);
      if (recorder.missCount < MAX_MISSES) recorder.values[index + 1] = value;
      return value;
    },
    /** @param index That of the argument `value`, or -1 if it is no operand. */
    _btStart(value: unknown, id: number, index: number, receiver: unknown): unknown {
      const recorder = getRecorder(id);
      runningCall.site = recorder.site;
      if (recorder.missCount < MAX_MISSES) recordStart(recorder, value, index, receiver);
      return value;
    },
    _btDone(result: unknown, id: number): unknown {
      const recorder = getRecorder(id);
      runningCall.site = undefined;
      if (recorder.missCount < MAX_MISSES || recorder.data.row[6] || tensorCalls.unfinished.length > 0)
        recordResult(recorder, result);
      return result;
    },
  };
}

function recordStart(recorder: Recorder, value: unknown, index: number, receiver: unknown): void {
  const { values, data, site } = recorder;
  recorder.values = [];
  values[index + 1] = value;
  values[0] = receiver;
  try {
    const operands = values.flatMap(flattenOperand);
    const tensors = operands.filter(isTensor);
    recorder.inputs = tensors.length > 0 ? [] : operands.flatMap((operand) => historyOf(operand) ?? []);
    recorder.missCount = tensors.every(isKnownToPreset) ? recorder.missCount + 1 : 0;
    if (tensors.length === 0) return;
    const histories = tensors.map((tensor) => historyOf(tensor) ?? startHistory(tensor, undefined));
    const passed = new Map(histories.map((history) => [history, history.passed]));
    if (!(data.flags & SiteFlags.isMemberRead)) for (const history of histories) history.passed = site;
    const { unfinished } = tensorCalls;
    if (unfinished.push({ api: data.api, frame: data.frame, values, passed }) > MAX_UNFINISHED_CALLS)
      unfinished.shift();
  } catch (error) {
    logSuppressedError(error);
  }
}

function recordResult(recorder: Recorder, result: unknown): void {
  const { data, site } = recorder;
  try {
    const call = finishCall(data);
    if (!isObject(result)) return;
    const [, , , , , , line, column = null] = data.row;
    const isDirect = !(data.flags & SiteFlags.isConditionIndirect);
    if (line)
      for (const listener of conditionListeners)
        listener(result, site, isDirect, { ...data.frame, line, column });
    if (call && host.isPromise(result)) attachTensorCalls(result, [call]);
    const tensors = flattenOperand(result).filter(isTensor);
    if (!tensors.every(isKnownToPreset)) recorder.missCount = 0;
    // An optimizer or a model is shown with its origin too, when it is an operand.
    for (const value of tensors.length > 0 ? tensors : [result])
      if (!historyOf(value)) startHistory(value, site, recorder.inputs);
  } catch (error) {
    logSuppressedError(error);
  }
}

/** Removes the call at `site`, and the earlier links of its chain, from the unfinished calls. */
function finishCall({ frame, api }: SiteData): TensorCall | undefined {
  const { unfinished } = tensorCalls;
  const isEarlierLink = (other: string): boolean =>
    api.startsWith(`${other}(`) || api.startsWith(`${other}.`);
  const call = unfinished.at(-1)?.frame === frame ? unfinished.pop() : undefined;
  while (unfinished.length > 0 && isEarlierLink(unfinished.at(-1)!.api)) unfinished.pop();
  return call;
}

/** The members of an array or a plain object, read without running a getter, or else `value` itself. */
function flattenOperand(value: unknown): unknown[] {
  if (!isObject(value) || !host.isSafeToInspect(value)) return [value];
  const isArray = Array.isArray(value);
  if (!isArray && Object.getPrototypeOf(value) !== Object.prototype) return [value];
  const keys = isArray
    ? [...Array(Math.min(value.length, MAX_MEMBERS)).keys()]
    : Object.keys(value).slice(0, MAX_MEMBERS);
  return keys.map((key): unknown => Object.getOwnPropertyDescriptor(value, key)?.value);
}

/** A schema has a `shape` too, so one that is a getter counts only beside a `dtype`. */
function isTensor(value: unknown): value is object {
  const shape = isObject(value) && findDescriptor(value, 'shape');
  return !!shape && (Array.isArray(shape.value) || !!findDescriptor(value, 'dtype'));
}
