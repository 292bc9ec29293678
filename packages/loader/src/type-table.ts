// The part of a file's types that decorator metadata depends on, as plain data that can be cached.
import { walk, type NodeOfType, type Path } from '@backtrail/compiler';
import { getExportName } from './analyze-module.ts';
import { peekParsedFile } from './parsed-files.ts';
import type { Script } from './script.ts';

type Node = Path['node'];

/** A declared name as a type, as the operand of `keyof typeof`, or as that of `typeof …[…]`. */
export type Usage = 'type' | 'keys' | 'values';

/** A string is TypeScript source with the same metadata, such as `number` or `any[]`. */
export type Type =
  | string
  | { readonly union: readonly Type[] }
  | { readonly intersection: readonly Type[] }
  | { readonly parameterIndex: number }
  | { readonly name: string; readonly usage: Usage; readonly typeArguments?: readonly Type[] };

export interface Declaration extends Partial<Record<Usage, Type>> {
  /** For an import. `name` is absent for a namespace. */
  readonly source?: { readonly specifier: string; readonly name?: string; readonly isTypeOnly?: boolean };
  /** For an export: the local name. */
  readonly local?: string;
  readonly isEnum?: true;
}

export interface TypeTable {
  readonly locals: Readonly<Record<string, Declaration>>;
  readonly exports: Readonly<Record<string, Declaration>>;
  /** The specifiers of `export *`. */
  readonly reexports: readonly string[];
  /** The dotted names of the types in decorated signatures. */
  readonly references: readonly string[];
}

/** By node type. Any other is `object`. */
const EQUIVALENT_TYPES: Readonly<Record<string, string>> = {
  TSStringKeyword: 'string',
  TSTemplateLiteralType: 'string',
  TemplateLiteral: 'string',
  TSNumberKeyword: 'number',
  TSBooleanKeyword: 'boolean',
  TSBigIntKeyword: 'bigint',
  TSSymbolKeyword: 'symbol',
  TSArrayType: 'any[]',
  TSTupleType: 'any[]',
  TSFunctionType: 'Function',
  TSNullKeyword: 'null',
  TSUndefinedKeyword: 'null',
};

export function createTypeTable({ file, source }: Script): TypeTable {
  const { program } = peekParsedFile(file, source);
  const locals: Record<string, Declaration> = Object.create(null);
  const exports: Record<string, Declaration> = Object.create(null);
  const reexports: string[] = [];
  for (const node of program.body) {
    const isExport = node.type === 'ExportNamedDeclaration';
    for (const [name, declaration] of listDeclarations((isExport && node.declaration) || node)) {
      // A constant and a type can share a name.
      locals[name] = { ...locals[name], ...declaration };
      if (isExport) exports[name] = { local: name };
    }
    for (const { local, exported } of isExport ? node.specifiers : []) {
      const name = getExportName(local);
      const specifier = isExport && node.source?.value;
      exports[getExportName(exported)] = specifier ? { source: { specifier, name } } : { local: name };
    }
    if (node.type === 'ExportDefaultDeclaration' && node.declaration.type === 'Identifier')
      exports['default'] = { local: node.declaration.name };
    if (node.type !== 'ExportAllDeclaration') continue;
    if (node.exported) exports[getExportName(node.exported)] = { source: { specifier: node.source.value } };
    else reexports.push(node.source.value);
  }
  return { locals, exports, reexports, references: source.includes('@') ? listReferences(program) : [] };
}

function listDeclarations(node: Node): [name: string, declaration: Declaration][] {
  switch (node.type) {
    case 'ImportDeclaration':
      return node.specifiers.map((each) => {
        const isNamed = each.type === 'ImportSpecifier';
        const name = isNamed ? getExportName(each.imported) : 'default';
        const source = {
          specifier: node.source.value,
          name: each.type === 'ImportNamespaceSpecifier' ? undefined : name,
          isTypeOnly: node.importKind === 'type' || (isNamed && each.importKind === 'type'),
        };
        return [each.local.name, { source }];
      });
    case 'TSTypeAliasDeclaration': {
      const parameters = node.typeParameters?.params.map(({ name }) => name.name);
      return [[node.id.name, { type: toType(node.typeAnnotation, parameters) }]];
    }
    case 'TSEnumDeclaration': {
      const members = node.body.members.map(({ initializer }) =>
        initializer ? toType(initializer) : 'number',
      );
      const type = { union: [...new Set(members)] };
      return [[node.id.name, { type, keys: 'string', values: type, isEnum: true }]];
    }
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) =>
        id.type === 'Identifier' && !id.typeAnnotation && init
          ? [[id.name, describeConstant(init)] as const]
          : [],
      );
    case 'ClassDeclaration':
    case 'TSInterfaceDeclaration':
      return node.id ? [[node.id.name, { type: 'object' }]] : [];
    default:
      return [];
  }
}

function describeConstant(node: Node): Declaration {
  const toUnion = (nodes: (Node | null)[]): Type => ({ union: nodes.map((each) => toType(each)) });
  if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression')
    return describeConstant(node.expression);
  if (node.type === 'ArrayExpression') return { values: toUnion(node.elements) };
  if (node.type !== 'ObjectExpression') return {};
  const properties = node.properties.map((each) =>
    each.type === 'Property' && !each.computed ? each : null,
  );
  return {
    keys: {
      union: properties.map((each) => (each?.key.type === 'Identifier' ? 'string' : toType(each?.key))),
    },
    values: toUnion(properties.map((each) => each && each.value)),
  };
}

/**
 * @param node A type, or a literal expression.
 * @param parameters The names of the type parameters in scope.
 */
function toType(node: Node | null | undefined, parameters: readonly string[] = []): Type {
  const convert = (each: Node): Type => toType(each, parameters);
  switch (node?.type) {
    case 'Literal':
      return node.value === null ? 'null' : typeof node.value;
    case 'UnaryExpression':
      return node.operator === '-' ? convert(node.argument) : 'object';
    case 'BinaryExpression':
      return /^(?:<<|[|&*])$/.test(node.operator) ? 'number' : 'object';
    case 'TSLiteralType':
      return convert(node.literal);
    case 'TSParenthesizedType':
      return convert(node.typeAnnotation);
    case 'TSUnionType':
      return { union: node.types.map(convert) };
    case 'TSIntersectionType':
      return { intersection: node.types.map(convert) };
    case 'TSTypeOperator':
      return node.operator === 'keyof' ? toQuery(node.typeAnnotation, 'keys') : convert(node.typeAnnotation);
    case 'TSIndexedAccessType':
      return toQuery(node.objectType, 'values');
    case 'TSTypeReference': {
      const name = formatTypeName(node.typeName);
      if (parameters.includes(name)) return { parameterIndex: parameters.indexOf(name) };
      return { name, usage: 'type', typeArguments: node.typeArguments?.params.map(convert) };
    }
    default:
      return EQUIVALENT_TYPES[node?.type ?? ''] ?? 'object';
  }
}

function toQuery(node: Node, usage: Usage): Type {
  if (node.type === 'TSParenthesizedType') return toQuery(node.typeAnnotation, usage);
  return node.type === 'TSTypeQuery' ? { name: formatTypeName(node.exprName), usage } : 'object';
}

export function formatTypeName(node: Node): string {
  if (node.type === 'TSQualifiedName') return `${formatTypeName(node.left)}.${node.right.name}`;
  return node.type === 'Identifier' ? node.name : '';
}

function listReferences(program: NodeOfType<'Program'>): string[] {
  const names = new Set<string>();
  const isDecorated = (node: Node): boolean => 'decorators' in node && !!node.decorators?.length;
  const addNames = (signature: Node): void =>
    walk({ node: signature, parent: undefined }, ({ node }) => {
      if (node.type === 'TSTypeReference') names.add(formatTypeName(node.typeName));
      return !/^(?:TSTypeReference|BlockStatement|Decorator)$/.test(node.type);
    });
  walk({ node: program, parent: undefined }, ({ node, parent }) => {
    for (const member of node.type === 'ClassBody' ? node.body : []) {
      const hasMetadata =
        isDecorated(member) ||
        (member.type === 'MethodDefinition' &&
          (member.value.params.some(isDecorated) ||
            // A decorated getter takes the type of its setter.
            member.kind === 'set' ||
            (member.kind === 'constructor' && isDecorated(parent!.node))));
      if (hasMetadata) addNames(member);
    }
    return true;
  });
  return [...names];
}
