// For libraries of tensors, whose mistakes show in the shapes and the origins of a call's operands.
import type { ErrorData, ExplainerContext, Origin } from '@backtrail/errors/data';
import { toPath, type Frame } from '@backtrail/frame';
import { explainCall, findSubjects } from '../calls/explain-call.ts';
import { host, isObject } from '../host.ts';
import { historyOf } from '../records.ts';
import { getTensorCalls, tensorCalls } from '../tensor-calls.ts';

/** A message about a value that an earlier call consumed. */
const CONSUMED = /\b(?:freed|disposed|moved|consumed|released|destroyed|deleted|closed|donated)\b/i;

/** Undefined unless the innermost user frame of `error` is a recorded call that was given a tensor. */
export function explainOperands(
  error: unknown,
  trail: readonly Frame[],
  { frames, message, isStack }: ExplainerContext,
): ErrorData | undefined {
  const failed = frames.findLast(({ user, isAsync }) => user && !isAsync) ?? trail.at(-1);
  const attached = getTensorCalls(error);
  const call = (attached.length > 0 ? attached : tensorCalls.unfinished).findLast(
    ({ frame }) => failed && isSameCall(failed, frame),
  );
  if (!call) return undefined;
  const [receiver, ...args] = Array.from(call.values, (value) =>
    isStack && isObject(value) && !host.isSafeToInspect(value) ? undefined : value,
  );
  const operands = { api: call.api, receiver, args };
  const origins = findSubjects(operands, historyOf).flatMap(([subject, value]): Origin[] => {
    const history = historyOf(value)!;
    const passed = CONSUMED.test(message) ? call.passed.get(history) : undefined;
    return [
      ...(history.made ? [{ subject, event: 'made', trace: history.made.trace }] : []),
      ...(passed ? [{ subject, event: 'passed', api: passed.api, trace: passed.trace }] : []),
    ];
  });
  // Compiled code does not pass a literal argument.
  const values = isStack
    ? []
    : explainCall(operands).values.filter(({ description }) => description !== 'undefined');
  return { call: { api: call.api, values }, origins };
}

/** A bundle names the site's file relative to the project. An `await` stands for the call on its line. */
function isSameCall(failed: Frame, site: Frame): boolean {
  const isSameFile =
    !!failed.file && toPath(failed.file).replaceAll('\\', '/').endsWith(site.file!.replaceAll('\\', '/'));
  return isSameFile && failed.line === site.line && (!!failed.isAsync || failed.column === site.column);
}
