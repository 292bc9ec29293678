import type { Node } from 'oxc-parser';
import { findPathAt, findOutermostWrapper, type Path } from './path.ts';
import { findBinding, getSubpatterns, type Binding, type Identifier } from './scope.ts';
import { ESCAPE, findWordOffsets } from './words.ts';

const referenceCache = new WeakMap<Binding, Path<Identifier>[]>();
/** By scope, the offsets of the escapes in its identifiers. */
const escapeOffsetCache = new WeakMap<Node, number[]>();

/**
 * Every reference to `binding` in source order, excluding its first declaration. A text search finds the candidates,
 * which is much cheaper than an AST traversal.
 */
export function findReferences(binding: Binding, code: string): readonly Path<Identifier>[] {
  if (referenceCache.has(binding)) return referenceCache.get(binding)!;
  const { name, start } = binding.id.node;
  const references: Path<Identifier>[] = [];
  for (const offset of findCandidateOffsets(binding.scope, name, code)) {
    const path = findPathAt(binding.scope, offset);
    const { node } = path;
    if (node.type !== 'Identifier' && node.type !== 'JSXIdentifier') continue;
    if (node.name !== name || node.start === start || node === references.at(-1)?.node) continue;
    if (isVariableReference(path) && findBinding(name, path) === binding)
      references.push(path as Path<Identifier>);
  }
  referenceCache.set(binding, references);
  return references;
}

function findCandidateOffsets(scope: Path, name: string, code: string): number[] {
  // An identifier with a Unicode escape may equal any `name`.
  const escaped = escapeOffsetCache.getOrInsertComputed(scope.node, () =>
    findWordOffsets(code, scope.node, ESCAPE).filter(
      (offset) => findPathAt(scope, offset).node.type === 'Identifier',
    ),
  );
  return [...findWordOffsets(code, scope.node, name), ...escaped].sort((a, b) => a - b);
}

/** False for an identifier that is a property, a label, a type or the like. */
export function isVariableReference({ node, parent: parentNode }: Path): boolean {
  const parent = parentNode!.node;
  switch (parent.type) {
    case 'MemberExpression':
      return parent.object === node || parent.computed;
    case 'FunctionExpression':
      return parent.id !== node;
    case 'JSXMemberExpression':
      return parent.object === node;
    case 'JSXOpeningElement':
      return !/^[a-z]/.test((node as Identifier).name);
    case 'ImportSpecifier':
      return parent.local === node;
    case 'ExportSpecifier': {
      const statement = parentNode!.parent!.node;
      const isLocal = statement.type === 'ExportNamedDeclaration' && !statement.source;
      const isValue = isLocal && statement.exportKind !== 'type' && parent.exportKind !== 'type';
      return isValue && parent.local.start === node.start;
    }
    case 'TSQualifiedName':
      return parent.left === node && isVariableReference(parentNode!);
    case 'TSImportEqualsDeclaration':
    case 'TSParameterProperty':
      return true;
    case 'TSEnumMember':
      return parent.initializer === node;
    case 'TSInterfaceHeritage':
    case 'TSClassImplements':
    case 'JSXClosingElement':
    case 'JSXAttribute':
    case 'JSXNamespacedName':
    case 'LabeledStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
    case 'MetaProperty':
    case 'ExportAllDeclaration':
      return false;
    default:
      if (parent.type.startsWith('TS')) return 'expression' in parent && parent.expression === node;
      return !('key' in parent && parent.key === node) || ('computed' in parent && parent.computed);
  }
}

/** The assignment, update, declarator or loop that writes to the identifier at `path`, if any does. */
export function findWrite(path: Path): Path | undefined {
  let { node, parent } = findOutermostWrapper(path);
  while (parent && getSubpatterns(parent.node).includes(node)) ({ node, parent } = parent);
  const parentNode = parent?.node;
  switch (parentNode?.type) {
    case 'AssignmentExpression':
    case 'ForInStatement':
    case 'ForOfStatement':
      return parentNode.left === node ? parent : undefined;
    case 'VariableDeclarator':
    case 'FunctionDeclaration':
      return parentNode.id === node ? parent : undefined;
    case 'UpdateExpression':
      return parent;
    default:
      return undefined;
  }
}
