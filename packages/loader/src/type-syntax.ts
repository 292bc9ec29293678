import type { Path } from '@backtrail/compiler';

type Node = Path['node'];

const NON_ERASABLE_TYPES = new Set<string>([
  'AccessorProperty',
  'Decorator',
  'JSXElement',
  'JSXFragment',
  'TSEnumDeclaration',
  'TSExportAssignment',
  'TSImportEqualsDeclaration',
  'TSModuleDeclaration',
  'TSParameterProperty',
  'TSTypeAssertion',
]);

/** Whether a statement, a class member or a specifier has no effect at run time. */
export function isTypeOnly(node: Node): boolean {
  switch (node.type) {
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSDeclareFunction':
    case 'TSIndexSignature':
    case 'TSNamespaceExportDeclaration':
      return true;
    case 'TSAbstractMethodDefinition':
    case 'TSAbstractPropertyDefinition':
    case 'TSAbstractAccessorProperty':
      return node.decorators.length === 0;
    case 'MethodDefinition':
      return !node.value.body;
    case 'PropertyDefinition':
    case 'AccessorProperty':
      return !!node.declare && node.decorators.length === 0;
    case 'VariableDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
      return !!node.declare;
    case 'TSModuleDeclaration':
      return node.declare || !node.body || node.body.body.every(isTypeOnly);
    case 'ImportDeclaration':
    case 'ImportSpecifier':
    case 'TSImportEqualsDeclaration':
      return node.importKind === 'type';
    case 'ExportSpecifier':
    case 'ExportAllDeclaration':
      return node.exportKind === 'type';
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return node.declaration ? isTypeOnly(node.declaration) : node.exportKind === 'type';
    default:
      return false;
  }
}

/** Whether a node that is not type-only takes more than blanking out, which Node's type stripping will not do. */
export function isNonErasable({ type }: Node): boolean {
  return NON_ERASABLE_TYPES.has(type);
}
