// Whether a statement had run by the time of the failure.
import { contains, findClosest, isFunction, isLoop, type Path } from '@backtrail/compiler';
import type { Slice } from '../slice/slice.ts';
import { getLastName, getUnit, isCall } from '../slice/syntax.ts';
import type { Node } from '../slice/values.ts';

const MAX_CALLERS = 12;
const BRANCH = /^(?:IfStatement|ConditionalExpression|LogicalExpression|SwitchCase|CatchClause)$/;

/**
 * Whether `path` is in code that starts before the failing call: earlier in a function on the stack, at the top level
 * of another module, or in a function that such code calls. A handler that a library calls does not count.
 *
 * @param allowsBranch Whether it may be under a condition that the failing call is not under.
 */
export function precedesFailure(slice: Slice, path: Path, allowsBranch: boolean): boolean {
  const visited = new Set<Node>();
  const isEarlier = (each: Path): boolean => {
    const unit = getUnit(each);
    const current = slice.stackPaths.find((frame) => getUnit(frame).node === unit.node);
    const branch = findClosest(each.parent, (node): node is Node => BRANCH.test(node.type));
    if (!allowsBranch && branch && contains(unit.node, branch.node) && branch.node !== unit.node)
      return false;
    if (current) return each.node.end <= current.node.start || (allowsBranch && sharesLoop(each, current));
    if (!isFunction(unit.node)) return true;
    if (visited.size > MAX_CALLERS || visited.size === visited.add(unit.node).size) return false;
    return slice
      .findInvocations(unit)
      .some(({ site, isIndirect }) => (!isIndirect || isIteration(site.node)) && isEarlier(site));
  };
  return slice.runSideQuery(() => isEarlier(path));
}

/** Whether `path` comes after the failing call in the same call of its function. */
export function followsFailure(slice: Slice, path: Path): boolean {
  const current = slice.stackPaths.find((frame) => getUnit(frame).node === getUnit(path).node);
  return !!current && path.node.end > current.node.start && !sharesLoop(path, current);
}

/** Whether `path` is another statement of a loop around `current`, which an earlier iteration may have run. */
function sharesLoop(path: Path, current: Path): boolean {
  const loop = findClosest(current, isLoop)?.node;
  return (
    !!loop &&
    contains(loop, path.node) &&
    !contains(path.node, current.node) &&
    contains(getUnit(current).node, loop)
  );
}

function isIteration(node: Node): boolean {
  return isCall(node) && (getLastName(node.callee) ?? '') in Array.prototype;
}
