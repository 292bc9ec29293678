import {
  findClosest,
  getStaticKey,
  isFunction,
  unwrap,
  type NodeOfType,
  type Path,
} from '@backtrail/compiler';
import type { Node } from './values.ts';

export type ClassNode = NodeOfType<'ClassDeclaration' | 'ClassExpression'>;
export type CallNode = NodeOfType<'CallExpression' | 'NewExpression'>;

export function getChild<Child extends Node>(parent: Path, node: Child): Path<Child> {
  return { node, parent };
}

/** The path of `node` without its parentheses and type assertions. */
export function getInner(parent: Path, node: Node): Path {
  let path: Path = { node, parent };
  const inner = unwrap(node);
  while (path.node !== inner) {
    const wrapper = path.node as NodeOfType<'SequenceExpression' | 'ParenthesizedExpression'>;
    path = {
      node: wrapper.type === 'SequenceExpression' ? wrapper.expressions[1]! : wrapper.expression,
      parent: path,
    };
  }
  return path;
}

export function isClass(node: Node): node is ClassNode {
  return node.type === 'ClassDeclaration' || node.type === 'ClassExpression';
}

export function isCall(node: Node): node is CallNode {
  return node.type === 'CallExpression' || node.type === 'NewExpression';
}

/** Whether the code in `node` has its own activation. */
export function isUnit(node: Node): node is Node {
  return isFunction(node) || node.type === 'Program' || node.type === 'PropertyDefinition';
}

/** The unit whose code evaluates `path`. */
export function getUnit(path: Path): Path {
  return findClosest(path.parent ?? path, isUnit)!;
}

/** The key of a member expression, a property or a class member, with the `#` of a private one. */
export function getKey(node: Node): string | undefined {
  const key = node.type === 'MemberExpression' ? node.property : 'key' in node ? node.key : undefined;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  if (key?.type === 'Literal' && typeof key.value === 'number') return String(key.value);
  return key && getStaticKey(node as NodeOfType<'Property'>);
}

/** The `b` of `b` and of `a.b`. */
export function getLastName(node: Node): string | undefined {
  node = unwrap(node);
  return node.type === 'Identifier' ? node.name : node.type === 'MemberExpression' ? getKey(node) : undefined;
}

/** The name under which a function, a class or an object is declared or stored. */
export function getDeclaredName({ node, parent }: Path): string | undefined {
  if ('id' in node && node.id?.type === 'Identifier') return node.id.name;
  const owner = parent?.node;
  if (!owner) return undefined;
  if (unwrap(owner) !== owner) return getDeclaredName(parent);
  if (owner.type === 'VariableDeclarator') return getLastName(owner.id);
  return owner.type === 'AssignmentExpression'
    ? getLastName(owner.left)
    : 'key' in owner
      ? getKey(owner)
      : undefined;
}

/** The statements that run before `path` in each list that encloses it, nearest first, within its unit. */
export function* listPrecedingStatements(path: Path, isSelected?: (node: Node) => boolean): Generator<Path> {
  for (; path.parent; path = path.parent) {
    const { node } = path.parent;
    const list: Node[] =
      node.type === 'SwitchCase'
        ? node.consequent
        : node.type === 'BlockStatement' || node.type === 'Program'
          ? node.body
          : [];
    // A function declaration is hoisted above the statements before it.
    const count = path.node.type === 'FunctionDeclaration' ? 0 : list.indexOf(path.node);
    for (let index = count - 1; index >= 0; index--)
      if (isSelected?.(list[index]!) ?? true) yield getChild(path.parent, list[index]!);
    if (isUnit(node)) return;
  }
}
