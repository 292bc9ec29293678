// Starts a lineage at the user's call that a library's error came out of.
import { findClosest, isFunction, walk, type Path } from '@backtrail/compiler';
import { getPackageName } from '@backtrail/frame/internal';
import type { Slice } from '../slice/slice.ts';
import { getInner, getUnit } from '../slice/syntax.ts';
import type { Node, Value } from '../slice/values.ts';
import { createStackActivation, type LocatedFrame, type StackFrame } from '../stack.ts';
import {
  findOuterCall,
  getCallee,
  isCallOrTag,
  isLibraryCall,
  listArguments,
  listChain,
  getSubject,
  type CallPath,
} from './library-calls.ts';
import type { Lineage } from './lineage.ts';

export interface FailingCall {
  /** Undefined where an `await` or a property access failed. */
  readonly call?: CallPath;
  readonly frame: LocatedFrame;
  /** Whether it is given values, in which the fault may lie. */
  readonly hasData: boolean;
  /** Whether those values are one array or one string, such as a grammar. An object may hold a template and its data. */
  readonly hasOnlyListOrText?: boolean | undefined;
}

/** Adds the innermost library call of the stack to `lineage`. Undefined for an error of the user's own code. */
export function addFailingCall(
  slice: Slice,
  lineage: Lineage,
  frames: readonly LocatedFrame[],
): FailingCall | undefined {
  let innermost: FailingCall | undefined;
  for (const [index, frame] of frames.entries()) {
    const operation = findOperation(frame);
    if (!operation) continue;
    const activation = createStackActivation(slice, frames, index, getUnit(operation));
    const call = findOuterCall(operation);
    if (call && isErrorConstruction(slice, call)) break;
    if (call && isLibraryCall(slice, call, activation)) {
      lineage.addCall(call, activation, {});
      const [data, otherData] = listArguments(call)
        .map((argument) => slice.evaluate(argument, activation).filter(isData))
        .filter((values) => values.length > 0);
      innermost ??= {
        call,
        frame,
        hasData: !!data,
        hasOnlyListOrText: !otherData && data?.every(isListOrText),
      };
      lineage.complete();
      // A function that is given nothing works on the state of the library call that it runs within.
      if (lineage.steps.length > 1 || listArguments(call).length > 0) return innermost;
      continue;
    }
    // A builder runs when it is awaited, and a library's object may throw from a getter or a proxy.
    const { node } = operation;
    const operand =
      node.type === 'AwaitExpression' ? node.argument : node.type === 'MemberExpression' && node.object;
    const path = operand && getInner(operation, operand);
    const isBuilt = ({ kind, producer }: Value): boolean =>
      kind === 'opaque' && !!producer && !producer.registration;
    if (path && slice.evaluate(path, activation).some(isBuilt)) {
      lineage.addExpression(path, activation, {
        step: { path: operation, consumer: undefined, kind: 'call', isIndirect: false },
      });
      return innermost ?? { frame, hasData: false };
    }
    if (frame.index === 0 && !frame.frame.isAsync && node.type !== 'AwaitExpression') break;
  }
  return innermost;
}

/** For an error that came through none of the user's code: adds the user's calls of the innermost package. */
export function addPackageCalls(slice: Slice, lineage: Lineage, frames: readonly StackFrame[]): void {
  for (const name of new Set(frames.flatMap((frame) => getPackageName(frame) ?? []).reverse())) {
    const { modules } = slice.project.searchModules(new RegExp(`['"]${RegExp.escape(name)}['"/]`));
    const calls: CallPath[] = [];
    for (const { root } of modules)
      walk(root, (path) => {
        const call = isCallOrTag(path.node) && (path as CallPath);
        const values = call
          ? slice.runSideQuery(() => slice.evaluateMerged(getSubject(listChain(call)[0]!)))
          : [];
        if (!values.some(({ producer }) => `${producer?.specifier}/`.startsWith(`${name}/`))) return true;
        calls.push(call as CallPath);
        return false;
      });
    for (const call of calls.reverse()) lineage.addCall(call, slice.getActivation(getUnit(call)), {});
    if (calls.length > 0) return;
  }
}

/** The call, `await` or property access that a frame's position stands for. */
function findOperation({ path, offset }: LocatedFrame): Path | undefined {
  if (path.node.type === 'AwaitExpression') return path;
  const isOperation = (node: Node): node is Node =>
    isFunction(node) ||
    node.type.endsWith('Statement') ||
    (isCallOrTag(node) && ('quasi' in node || offset < (node.arguments[0]?.start ?? node.end)));
  const call = findClosest(path, isOperation);
  if (call && isCallOrTag(call.node)) return call;
  const { node } = path;
  if (node.type === 'AssignmentExpression') return getInner(path, node.left);
  return path.parent?.node.type === 'MemberExpression' ? path.parent : undefined;
}

function isErrorConstruction({ project }: Slice, call: CallPath): boolean {
  return (
    /(?:Error|Exception)$/.test(project.getText(getCallee(call))) ||
    call.parent!.node.type === 'ThrowStatement'
  );
}

function isData(value: Value): boolean {
  return value.kind !== 'closure' && (value.kind !== 'primitive' || value.type === 'string');
}

function isListOrText(value: Value): boolean {
  return value.kind === 'primitive' || (value.kind === 'object' && value.className === 'Array');
}
