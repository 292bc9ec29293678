import { MASK, maskText } from '@backtrail/frame/credentials';
import { getClassName } from '@backtrail/frame/describe-value';
import { tryCall } from '@backtrail/frame/internal';
import type { ApiCall, Observer } from '../intercept/observer.ts';
import { LineBuffer } from '../lines/line-buffer.ts';
import { handlesCredential, LineWriter, TRACE_LIMITS, type DescribeOptions } from '../lines/line-writer.ts';
import type { CallEnd, Sink } from './sink.ts';

/** Returns the line for `call`, or undefined if the call must not be recorded. */
export type CallSelector = (call: ApiCall, writer: LineWriter) => LineBuffer | undefined;

/** A string among a call's arguments that the sink may not see, and its replacement in an error message. */
type Secret = readonly [text: string, replacement: string];

interface OpenCall {
  readonly state: unknown;
  readonly parent: OpenCall | undefined;
  readonly startTime: number;
  readonly secrets: readonly Secret[];
  readonly returnsCredential: boolean;
  hasEnded: boolean;
}

/** A shorter string matches unrelated parts of a message, and masking it protects little. */
const MIN_SECRET_LENGTH = 4;
/** Bounds the memory held for promises that never settle. */
const MAX_PENDING = 100_000;

/** Creates an observer that reports to `sink`. Call `endOpenCalls` when calls in progress may never end. */
export function createSinkObserver(
  sink: Sink,
  selectLine: CallSelector,
  { describers, isSafe }: DescribeOptions,
): Observer<OpenCall | undefined> & { endOpenCalls(): void } {
  let secrets: Secret[] = [];
  const addSecret = (text: string, replacement: string): void => {
    if (text.length >= MIN_SECRET_LENGTH) secrets.push([text, replacement]);
  };
  const isShown = (text: string): boolean => {
    if (isSafe?.(text) ?? sink.isPrivate) return true;
    addSecret(text, `text(${text.length})`);
    return false;
  };
  const writer = new LineWriter(new LineBuffer(), {
    describers,
    isSafe: isShown,
    onCredential: (text) => addSecret(text, MASK),
  });
  /** An error may quote the arguments of any call that it has passed through. */
  const secretsByError = new WeakMap<object, readonly Secret[]>();
  /** Calls whose promises have not settled. The calls on the stack are `current` and its parents. */
  const pending = new Set<OpenCall>();
  let current: OpenCall | undefined;
  const { timeOrigin } = performance;

  /** If `completion` is undefined, the outcome is unknown. */
  function endCall(call: OpenCall, completion?: 'returned' | 'threw', outcome?: unknown): void {
    if (call.hasEnded) return;
    call.hasEnded = true;
    const duration = performance.now() - call.startTime;
    const isAsync = pending.size > 0 && pending.delete(call);
    const result = completion === 'returned' ? formatOutcome(outcome, call) : undefined;
    const error = completion === 'threw' ? describeError(outcome, call) : undefined;
    sink.end(call.state, { result, error, duration, isAsync });
  }

  function onSettled(call: OpenCall | undefined, outcome: unknown, failed: boolean): void {
    if (call) endCall(call, failed ? 'threw' : 'returned', outcome);
  }

  function formatOutcome(value: unknown, call: OpenCall): string {
    // The array still belongs to the last call that was entered.
    secrets = [];
    const isSecret =
      typeof value === 'string' && (call.returnsCredential || call.secrets.some(([text]) => text === value));
    return writer.writeValue(value, isSecret).toString();
  }

  /** Anything can be thrown, so reading `thrown` may throw too. */
  function describeError(thrown: unknown, call: OpenCall): CallEnd['error'] {
    const described = tryCall(() => {
      const allSecrets = [...new Map([...call.secrets, ...(secretsByError.get(thrown as object) ?? [])])];
      secretsByError.set(thrown as object, allSecrets);
      const { name, message } = thrown as Error;
      const masked = allSecrets
        .toSorted(([a], [b]) => b.length - a.length)
        .reduce((text, [secret, replacement]) => text.replaceAll(secret, replacement), message);
      if (typeof name !== 'string') return undefined;
      const className = getClassName(thrown as object, TRACE_LIMITS.text);
      return {
        name,
        // Masks before truncating, since a partial credential may not match its pattern.
        message: maskText(masked.slice(0, 2 * TRACE_LIMITS.text)).slice(0, TRACE_LIMITS.text),
        ...(!['', 'Error', 'Object', name].includes(className) && { className }),
      };
    });
    return described ?? { name: typeof thrown, message: formatOutcome(thrown, call) };
  }

  return {
    enter(call) {
      secrets = [];
      const line = selectLine(call, writer)?.toString();
      if (line === undefined) return undefined;
      const site = call.site?.at(-1);
      const startTime = performance.now();
      const time = timeOrigin + startTime;
      const state = sink.start({ api: call.api.name, line, depth: call.depth, site, time }, current?.state);
      const returnsCredential = handlesCredential(call.api);
      current = { state, parent: current, startTime, secrets, returnsCredential, hasEnded: false };
      return current;
    },
    around: sink.around && ((call, run) => (call ? sink.around!(call.state, run) : run())),
    leave(call, outcome, failed, isPending) {
      if (!call) return;
      current = call.parent;
      if (!isPending) return onSettled(call, outcome, failed);
      if (pending.size >= MAX_PENDING) endCall(pending.values().next().value!);
      pending.add(call);
    },
    settle: onSettled,
    endOpenCalls() {
      for (let call = current; call; call = call.parent) endCall(call);
      for (const call of pending) endCall(call);
    },
  };
}
