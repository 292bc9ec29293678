// Ties the frames of a stack to activations, so that a parameter is followed to the caller that the stack names.
import { findClosest, findPathAt, isFunction, type Path } from '@backtrail/compiler';
import type { Frame } from '@backtrail/frame';
import { GENERATED_PREFIX } from '@backtrail/frame/internal';
import { listCallbackTargets, type CallTarget } from './slice/calls.ts';
import { findConstructor, listConstructorActivations } from './slice/classes.ts';
import { SCRIPT, type Project } from './slice/project.ts';
import type { Slice } from './slice/slice.ts';
import { getInner, getUnit, isCall } from './slice/syntax.ts';
import type { Activation, Invocation, ObjectValue } from './slice/values.ts';

export type StackFrame = Frame & {
  readonly user: boolean;
  /** Present if the frame was mapped from generated code. */
  readonly generated?: Frame;
};

/** A user frame with its node. `index` counts all frames, from the innermost. */
export interface LocatedFrame {
  readonly frame: StackFrame;
  readonly index: number;
  readonly path: Path;
  readonly offset: number;
  /** False for the outermost frame, whose caller the engine may have cut off. */
  readonly hasCaller: boolean;
}

const MAX_FRAMES = 12;

/** The user frames among `frames`, innermost first, up to the first that has no readable source. */
export function locateFrames(project: Project, frames: readonly StackFrame[]): LocatedFrame[] {
  // A library may add a frame for its input, such as a style sheet.
  const innermostFirst = frames.filter(({ user, file }) => !user || SCRIPT.test(file ?? '')).reverse();
  const located: LocatedFrame[] = [];
  for (const [index, frame] of innermostFirst.entries()) {
    if (!frame.user) continue;
    // A library's generated code is located at the call that asked for it, whose source is not what ran.
    if (frame.generated?.file?.startsWith(GENERATED_PREFIX)) break;
    const module =
      frame.file && frame.line && located.length < MAX_FRAMES ? project.loadModule(frame.file) : undefined;
    const offset = module?.lines.getOffset(frame.line!, frame.column ?? 1);
    if (offset === undefined) break;
    located.push({
      frame,
      index,
      offset,
      hasCaller: index < innermostFirst.length - 1,
      path: findPathAt(module!.root, offset),
    });
  }
  return located;
}

/** The call that a frame's position stands for: engines point at its name, its `(`, its `new` or its `await`. */
export function findCall({ path, offset }: LocatedFrame): Path | undefined {
  if (path.node.type === 'AwaitExpression') path = getInner(path, path.node.argument);
  for (let each: Path | undefined = path; each && !isFunction(each.node); each = each.parent) {
    const { node } = each;
    if (isCall(node) && (each === path || offset < (node.arguments[0]?.start ?? node.end))) return each;
  }
  return undefined;
}

export function createStackActivation(
  slice: Slice,
  frames: readonly LocatedFrame[],
  position = 0,
  unit: Path = getUnit(frames[position]!.path),
): Activation {
  const merged = slice.getActivation(unit);
  if (!isFunction(unit.node)) return merged;
  const [own, outer] = [frames[position]!, frames[position + 1]];
  const call = outer && findCall(outer);
  const isAdjacent = outer?.index === own.index + 1 && !outer.frame.isAsync;
  let targets: CallTarget[] = [];
  if (call) {
    const caller = createStackActivation(slice, frames, position + 1, getUnit(call));
    const direct = slice.listCallTargets(call, caller);
    targets = direct.flatMap((target) => findEntry(slice, target, unit));
    if (targets.length === 0)
      targets = direct
        .flatMap((target) => listCallbackTargets(slice, target))
        .filter(({ callee }) => callee.site.node === unit.node);
    // The engine shows that this call entered the function, even where the slice cannot resolve its callee.
    // A trail puts a call of `then` next to the function that returned its receiver, which it did not enter.
    const [unresolved] = direct;
    const isAccessor = 'kind' in unit.parent!.node && /^[gs]et$/.test(unit.parent!.node.kind as string);
    if (
      targets.length === 0 &&
      isAdjacent &&
      !isAccessor &&
      unresolved?.callee.kind === 'opaque' &&
      !/\.(?:call|apply|then|catch|finally)$/.test(
        slice.project.getText(call, (call.node as { callee: Path['node'] }).callee),
      )
    )
      targets = [unresolved];
  }
  const [first] = targets;
  if (first) {
    const scopes = new Set(
      targets.map(({ callee }) => (callee.kind === 'closure' ? callee.scope : merged.parent)),
    );
    const invocations = targets.map(({ invocation }) => invocation);
    return {
      unit,
      parent: scopes.size === 1 ? [...scopes][0] : merged.parent,
      invocation: first.invocation,
      getInvocations: () => invocations,
    };
  }
  // An inline callback shares the variables of the function around it, which may be on the stack too.
  const enclosing = frames.findIndex(
    ({ path }, index) => index > position && getUnit(path).node === getUnit(unit).node,
  );
  const parent = enclosing < 0 ? merged.parent : createStackActivation(slice, frames, enclosing);
  return {
    unit,
    parent,
    getInvocations: () =>
      selectInvocations(slice.findInvocations(unit), unit, call, !isAdjacent && own.hasCaller),
  };
}

/** `target`, as a call of `unit`. A `new` enters a constructor with the new instance as `this`. */
function findEntry(slice: Slice, target: CallTarget, unit: Path): CallTarget[] {
  const { callee, invocation } = target;
  if (callee.kind !== 'closure') return [];
  if (invocation.site.node.type !== 'NewExpression')
    return findConstructor(callee.site)?.node === unit.node ? [target] : [];
  const instances = slice
    .evaluate(invocation.site, invocation.caller)
    .filter(
      (value): value is ObjectValue =>
        value.kind === 'object' && value.classValue?.site.node === callee.site.node,
    );
  return instances
    .flatMap((instance) => listConstructorActivations(slice, instance))
    .flatMap((activation) =>
      activation.unit.node === unit.node && activation.invocation
        ? { callee: { ...callee, scope: activation.parent! }, invocation: activation.invocation }
        : [],
    );
}

/** Of all the calls of a function, those that the stack allows. */
function selectInvocations(
  all: Invocation[],
  unit: Path,
  outerCall: Path | undefined,
  isCalledByLibrary: boolean,
): Invocation[] {
  const named = all.filter(({ site }) => site.node === outerCall?.node);
  if (named.length > 0) return named;
  // An async function may have been called directly, and resumed by the runtime.
  const mayResume = findClosest(unit, isFunction)!.node.async;
  const indirect = all.filter(({ isIndirect }) => isIndirect);
  return isCalledByLibrary && !mayResume && indirect.length > 0 ? indirect : all;
}
