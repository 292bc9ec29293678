import type { Node } from 'oxc-parser';
import { getInnerExpression, getStaticString, type NodeOfType, type Path } from '../syntax/path.ts';

export type Invocation = NodeOfType<'CallExpression' | 'NewExpression' | 'TaggedTemplateExpression'>;

export function getCallee(node: Invocation): Node {
  return node.type === 'TaggedTemplateExpression' ? node.tag : node.callee;
}

export function getArguments(node: Invocation): readonly Node[] {
  return node.type === 'TaggedTemplateExpression' ? (node.quasi.expressions as Node[]) : node.arguments;
}

export function isCall(path: Path): path is Path<Invocation> {
  return path.node.type === 'CallExpression' || path.node.type === 'TaggedTemplateExpression';
}

export function isOptional(node: Node): boolean {
  return (node.type === 'CallExpression' || node.type === 'MemberExpression') && node.optional;
}

/** The object, callee or tag of `node`, if it is a link in a chain such as `a.b(c)!.d`. */
export function getPreviousLink(node: Node): Node | undefined {
  switch (node.type) {
    case 'MemberExpression':
      return node.object;
    case 'CallExpression':
      return node.callee;
    case 'TaggedTemplateExpression':
      return node.tag;
    default:
      return getInnerExpression(node);
  }
}

/** The links of the chain that ends at `path`, in the order in which they run. */
export function getLinks(path: Path): Path[] {
  const remainingDepth: Path[] = [];
  for (let node; (node = getPreviousLink(path.node)); path = { node, parent: path })
    remainingDepth.push(path);
  return remainingDepth.reverse();
}

/** Unlike `unwrap`, this keeps `(0, a.b)`, which discards the receiver. */
export function stripParenthesesAndTypes(node: Node): Node {
  for (let inner; (inner = getInnerExpression(node));) node = inner;
  return node;
}

/** Formats an expression as V8 does in "… is not a function". Only the end of a very long chain is kept. */
export function formatExpression(node: Node, remainingDepth = 24): string {
  if (remainingDepth === 0) return '…';
  const inner = (child: Node): string => formatExpression(child, remainingDepth - 1);
  node = stripParenthesesAndTypes(node);
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return typeof node.value === 'string' ? `"${node.value}"` : node.raw!;
    case 'CallExpression':
    case 'TaggedTemplateExpression':
      return `${inner(getCallee(node))}(...)`;
    case 'ArrayExpression':
      return `[${node.elements.map((element) => (element ? inner(element) : '')).join()}]`;
    case 'BinaryExpression':
    case 'LogicalExpression':
      return `(${inner(node.left)} ${node.operator} ${inner(node.right)})`;
    case 'AssignmentExpression':
      return inner(node.left);
    case 'SequenceExpression':
      return `(${node.expressions.map(inner).join(' , ')})`;
    case 'MemberExpression': {
      const { property, optional } = node;
      const literal =
        stripParenthesesAndTypes(property).type === 'SequenceExpression'
          ? undefined
          : getStaticString(property);
      const key = node.computed ? literal : (property as NodeOfType<'Identifier'>).name;
      if (key === undefined) return `${inner(node.object)}${optional ? '?.' : ''}[${inner(property)}]`;
      return `${inner(node.object)}${optional ? '?.' : '.'}${property.type === 'PrivateIdentifier' ? '#' : ''}${key}`;
    }
    default:
      return '(intermediate value)';
  }
}
