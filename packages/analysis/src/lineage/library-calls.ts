// The parts of a call into a library, whether it is written as a call, a `new` or a tagged template.
import { findBinding, unwrap, type NodeOfType, type Path } from '@backtrail/compiler';
import type { Slice } from '../slice/slice.ts';
import { getChild, getInner, getLastName, getUnit, isCall } from '../slice/syntax.ts';
import type { Activation, Node, Value } from '../slice/values.ts';

export type CallPath = Path<NodeOfType<'CallExpression' | 'NewExpression' | 'TaggedTemplateExpression'>>;

export function isCallOrTag(node: Node): node is CallPath['node'] {
  return isCall(node) || node.type === 'TaggedTemplateExpression';
}

export function getCallee(call: CallPath): Path {
  return getInner(call, 'tag' in call.node ? call.node.tag : call.node.callee);
}

/** The name of the method or function that is called. */
export function getCalleeName(call: CallPath): string {
  return getLastName(getCallee(call).node) ?? '';
}

export function listArguments(call: CallPath): Path[] {
  const { node } = call;
  return ('quasi' in node ? [node.quasi] : node.arguments).map((argument) => getChild(call, argument));
}

/** The object that a method is called on, or else the function itself. */
export function getSubject(call: CallPath): Path {
  const callee = getCallee(call);
  return callee.node.type === 'MemberExpression' ? getInner(callee, callee.node.object) : callee;
}

/** The calls of a chain such as `a.b().c()`, first to last. */
export function listChain(last: CallPath): CallPath[] {
  let path = getSubject(last);
  while (path.node.type === 'MemberExpression') path = getInner(path, path.node.object);
  return isCallOrTag(path.node) ? [...listChain(path as CallPath), last] : [last];
}

/** The call that is the whole of an expression, ignoring `await` and `void`. */
export function findOuterCall(path: Path): CallPath | undefined {
  const { node } = path;
  if (unwrap(node) !== node) return findOuterCall(getInner(path.parent!, node));
  if (node.type === 'AwaitExpression' || (node.type === 'UnaryExpression' && node.operator === 'void'))
    return findOuterCall(getChild(path, node.argument));
  return isCallOrTag(node) ? (path as CallPath) : undefined;
}

/**
 * The values that a library call starts from: its receiver, or the library's function. A receiver is the user's own
 * object where that inherits the method.
 */
export function evaluateSubject(slice: Slice, call: CallPath, activation: Activation): Value[] {
  const values = slice.evaluate(getSubject(call), activation);
  if (values.every(({ kind }) => kind === 'opaque' || kind === 'built-in')) return values;
  // In `templates.total()`, the function has the lineage, and its siblings have no part in the failure.
  const callees = slice.evaluate(getCallee(call), activation);
  const isInherited = callees.some(({ site, route }) => site.node === getCallee(call).node && !route);
  return isInherited ? [...values, ...callees.filter(({ kind }) => kind === 'opaque')] : callees;
}

/** Whether `call` may enter a package or one of Node's modules. */
export function isLibraryCall(slice: Slice, call: CallPath, activation: Activation): boolean {
  const isStandard = ({ kind }: Value): boolean => kind === 'built-in';
  const callees = slice.evaluate(getCallee(call), activation);
  return (
    callees.some(isLibraryValue) &&
    (callees.some(isStandard) || !slice.evaluate(getSubject(call), activation).some(isStandard))
  );
}

function isLibraryValue(value: Value): boolean {
  return value.kind === 'opaque' || (value.kind === 'built-in' && /^(?:node:|fetch$)/.test(value.name));
}

/** Whether a member expression or a chain of calls starts at `this` or at a parameter of `fn`. */
export function isReadFromParameter(expression: Path, fn: Node): boolean {
  let root = isCallOrTag(expression.node) ? getSubject(listChain(expression as CallPath)[0]!) : expression;
  while (root.node.type === 'MemberExpression') root = getInner(root, root.node.object);
  if (root.node.type !== 'Identifier') return root.node.type === 'ThisExpression';
  const binding = findBinding(root.node.name, root);
  return binding?.kind === 'parameter' && getUnit(binding.id).node === fn;
}
