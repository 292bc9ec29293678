import type { FailedCall } from '@backtrail/errors/data';
import { describeValue, type DescribeValueOptions } from '@backtrail/frame/describe-value';
import { tryCall } from '@backtrail/frame/internal';
import { isObject } from '../host.ts';

/** A call with its live values. */
export interface CallValues {
  readonly api: string;
  /** Undefined for a call of a plain function. */
  readonly receiver?: unknown;
  readonly args: readonly unknown[];
}

/** A value of a call, with its label in a report: `receiver`, `argument 1` or `argument 1.x`. */
export type Subject = readonly [name: string, value: unknown];

/** The maximum number of arguments, and of members of each, in a report. */
const MAX_REPORTED_VALUES = 8;
/** The maximum number of members of an array or a plain object that are inspected. */
const MAX_MEMBERS = 256;

/** Describes a failed call for a report. Values are described by type and shape, not content. */
export function explainCall(call: CallValues, options?: DescribeValueOptions): FailedCall {
  const values = getOperands(call).map(([label, value]) => ({
    label,
    description: describeValue(value, options),
  }));
  return { api: call.api, values };
}

/** The objects that satisfy `predicate` among a call's receiver and arguments, and their direct members. */
export function findSubjects(call: CallValues, predicate: (value: object) => unknown): Subject[] {
  const selectSubjects = (subjects: Subject[]): Subject[] =>
    subjects.filter(([, value]) => isObject(value) && predicate(value)).slice(0, MAX_REPORTED_VALUES);
  return getOperands(call).flatMap((operand) => [
    ...selectSubjects([operand]),
    ...selectSubjects(tryCall(() => getMembers(operand)) ?? []),
  ]);
}

function getOperands({ receiver, args }: CallValues): Subject[] {
  const operands = args
    .slice(0, MAX_REPORTED_VALUES)
    .map((value, index): Subject => [`argument ${index + 1}`, value]);
  return receiver === undefined ? operands : [['receiver', receiver], ...operands];
}

/** The members of an array or a plain object. Getters are not invoked, since they may have side effects. */
function getMembers([name, value]: Subject): Subject[] {
  const readOwnValue = (key: PropertyKey): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  if (Array.isArray(value)) {
    const length = Math.min(value.length, MAX_MEMBERS);
    return Array.from({ length }, (_, index) => [`${name}[${index}]`, readOwnValue(index)]);
  }
  if (!isObject(value) || ![null, Object.prototype].includes(Object.getPrototypeOf(value))) return [];
  return Object.keys(value)
    .slice(0, MAX_MEMBERS)
    .map((key) => [`${name}.${key}`, readOwnValue(key)]);
}
