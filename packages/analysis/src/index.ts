import type { Path } from '@backtrail/compiler';
import { diagnose, type Diagnosis } from './diagnosis.ts';
import { findFailingOperand } from './failing-operand.ts';
import { Project, type ProjectHost } from './slice/project.ts';
import { Slice } from './slice/slice.ts';
import { getUnit, type CallNode } from './slice/syntax.ts';
import { createStackActivation, findCall, locateFrames, type StackFrame } from './stack.ts';
import { findArgumentSuspects, findOperandSuspects, type Suspect } from './suspects.ts';
import { parseSymptom, type Symptom } from './symptom.ts';

export type { Diagnosis, ValueStep } from './diagnosis.ts';
export type { ErrorText } from './clues.ts';
export { analyzeLineage, type LibraryFailure, type LineageResult } from './lineage/index.ts';
export type { ProjectHost, StackFrame };

export interface Failure {
  readonly message: string;
  /** The engine's frames at their source positions, outermost first. */
  readonly frames: readonly StackFrame[];
}

/** A library's own TypeError says something about its arguments only if it fails within this many frames. */
const MAX_LIBRARY_DEPTH = 3;

/** Finds where the bad value behind a failure came from. Undefined if the message or the source does not tell. */
export function analyzeFailure({ message, frames }: Failure, host: ProjectHost): Diagnosis | undefined {
  let symptom: Symptom | undefined = parseSymptom(message);
  if (!symptom) return undefined;
  const project = new Project(host);
  const located = locateFrames(project, frames);
  const [innermost] = located;
  if (!innermost) return undefined;
  const slice = new Slice(
    project,
    located.map(({ path }) => path),
    frames[0]!.name === 'process.processTimers',
  );

  if (symptom.kind !== 'argument' && innermost.index === 0) {
    const operand = findFailingOperand(innermost, symptom);
    if (!operand) return undefined;
    const findSuspects = (): Suspect[] =>
      findOperandSuspects(
        slice,
        operand,
        createStackActivation(slice, located, 0, getUnit(operand.path)),
        symptom!,
      );
    return diagnose(slice, slice.solve(findSuspects), innermost.path);
  }
  if (symptom.kind !== 'argument') {
    if (!symptom.value || innermost.index > MAX_LIBRARY_DEPTH) return undefined;
    symptom = { kind: 'argument', value: symptom.value, isInferred: true };
  }
  const call = findCall(innermost) as Path<CallNode> | undefined;
  // A message that the user's own code has written is not about the arguments of its `new Error()`.
  if (
    !call ||
    (innermost.index === 0 &&
      (symptom.isInferred || project.getText(call, call.node.callee).endsWith('Error')))
  )
    return undefined;
  const rejection = symptom;
  const suspects = slice.solve(() =>
    findArgumentSuspects(slice, call, createStackActivation(slice, located, 0, getUnit(call)), rejection),
  );
  // That a library's call may return undefined is too little to go on where the message is only loosely worded.
  const isWeak =
    symptom.isInferred &&
    suspects.every(({ value }) => value.kind === 'opaque' && value.site.node.type !== 'MemberExpression');
  return isWeak ? undefined : diagnose(slice, suspects, innermost.path);
}
