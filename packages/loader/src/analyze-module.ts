// What a file's syntax says about how it can run. All of it is cached, so the parser loads only after an edit.
import { findBinding, isFunction, isVariableReference, parse, walk, type Path } from '@backtrail/compiler';
import { MAX_SOURCE_LENGTH } from '@backtrail/frame/internal';
import { peekParsedFile, type Parsed } from './parsed-files.ts';
import type { Script } from './script.ts';
import { isNonErasable, isTypeOnly } from './type-syntax.ts';

/** What the parser's module record gives, usually without deserializing the AST. */
export interface ModuleSummary {
  /** `types` where each import and export is type-only. */
  readonly moduleSyntax: 'none' | 'types' | 'values';
  readonly specifiers: readonly string[];
  readonly awaitsAtTopLevel: boolean;
  /** It imports with a `type` attribute that `require` has no equivalent of. */
  readonly importsNonCode: boolean;
}

export interface ImportRequest {
  readonly specifier: string;
  /** The names that must be there for the file to link. */
  readonly names: readonly string[];
  /** The `type` attribute, such as `json` or `text`. */
  readonly type: string | undefined;
  /** A name is never used as a value, and so may be that of a type. */
  readonly hasUnusedName: boolean;
  /** The default import is called or constructed. */
  readonly callsDefault: boolean;
}

export interface ModuleDetails {
  /** It has syntax that takes more than blanking out types, which Node will not do. */
  readonly needsCompiler: boolean;
  /** It uses `require`, `module`, `exports`, `__filename` or `__dirname`, with no `typeof` test. */
  readonly usesCommonJs: boolean;
  readonly requests: readonly ImportRequest[];
  /** The values that it exports by name, and the modules of its `export *`. */
  readonly exports: readonly string[];
  readonly reexports: readonly string[];
}

type Node = Path['node'];

const COMMONJS_NAMES = new Set(['require', 'module', 'exports', '__filename', '__dirname']);
const TYPES_ONLY =
  /^(?:import|export)\s+(?:type\s*[{*]|type\s+(?!from\b)|(?:default\s+)?interface\b|declare\b)/;
/** TypeScript's nodes that contain an expression. */
const TYPED_EXPRESSION = /^TS(?:As|Satisfies|NonNull|Instantiation)Expression$/;

/** Null for a file that does not parse, or is too large to parse. */
export function summarizeModule({ file, source }: Script): ModuleSummary | null {
  if (source.length > MAX_SOURCE_LENGTH) return null;
  const parsed = peekParsedFile(file, source);
  if (parsed.errors.length > 0) return null;
  const { staticImports, staticExports, importMetas, hasModuleSyntax } = parsed.module;
  const hasValues = ({ start, end }: { start: number; end: number }): boolean =>
    !TYPES_ONLY.test(source.slice(start, end));
  const [imports, exports] = [staticImports.filter(hasValues), staticExports.filter(hasValues)];
  const awaitsAtTopLevel = /\bawait\b/.test(source) && hasTopLevelAwait(parsed);
  const isTypesOnly =
    staticImports.length + staticExports.length > 0 &&
    imports.length + exports.length + importMetas.length === 0;
  const requests = [...imports, ...exports.flatMap(({ entries }) => entries)];
  return {
    moduleSyntax: awaitsAtTopLevel ? 'values' : isTypesOnly ? 'types' : hasModuleSyntax ? 'values' : 'none',
    specifiers: [...new Set(requests.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []))],
    awaitsAtTopLevel,
    importsNonCode:
      /\bwith\s*\{/.test(source) &&
      parsed.program.body.some((node) => (getTypeAttribute(node) ?? 'json') !== 'json'),
  };
}

function hasTopLevelAwait({ program }: Parsed): boolean {
  let isFound = false;
  walk({ node: program, parent: undefined }, ({ node }) => {
    isFound ||=
      node.type === 'AwaitExpression' ||
      (node.type === 'ForOfStatement' && node.await) ||
      (node.type === 'VariableDeclaration' && node.kind === 'await using');
    return !isFound && !isFunction(node);
  });
  return isFound;
}

export function analyzeModule({ file, source }: Script): ModuleDetails {
  const { program, module } = peekParsedFile(file, source);
  const [used, called, free, tested] = Array.from({ length: 4 }, () => new Set<string>()) as Set<string>[];
  let needsCompiler = false;
  walk({ node: program, parent: undefined }, (path) => {
    const { node } = path;
    if (isErased(node) || node.type === 'ImportDeclaration') return false;
    needsCompiler ||= isNonErasable(node);
    if (node.type !== 'Identifier' || !isVariableReference(path)) return true;
    const parent = path.parent!.node;
    used!.add(node.name);
    if ('callee' in parent && parent.callee === node) called!.add(node.name);
    if (COMMONJS_NAMES.has(node.name) && !findBinding(node.name, path)) {
      const isTest = parent.type === 'UnaryExpression' && parent.operator === 'typeof';
      (isTest && path.parent!.parent!.node.type === 'BinaryExpression'
        ? tested
        : isTest
          ? undefined
          : free
      )?.add(node.name);
    }
    return true;
  });

  const requests = program.body.flatMap((node): ImportRequest[] => {
    if (!('source' in node) || !node.source || isErased(node)) return [];
    const specifiers = ('specifiers' in node ? node.specifiers : []).filter((each) => !isErased(each));
    const locals =
      node.type === 'ImportDeclaration' ? specifiers.filter(({ type }) => type === 'ImportSpecifier') : [];
    return [
      {
        specifier: node.source.value,
        names: specifiers.flatMap((each) => {
          if (each.type === 'ImportNamespaceSpecifier') return [];
          return each.type === 'ImportDefaultSpecifier'
            ? 'default'
            : getExportName(each.type === 'ImportSpecifier' ? each.imported : each.local);
        }),
        type: getTypeAttribute(node),
        hasUnusedName: locals.some(({ local }) => !used!.has(getExportName(local))),
        callsDefault: specifiers.some(
          ({ type, local }) => type === 'ImportDefaultSpecifier' && called!.has(getExportName(local)),
        ),
      },
    ];
  });
  const exported = module.staticExports.flatMap(({ entries }) => entries).filter(({ isType }) => !isType);
  return {
    // `export { Shape }` of a type is not erased by Node, and fails to link.
    needsCompiler: needsCompiler || program.body.some((node) => exportsType(node, program)),
    usesCommonJs: free!.size > 0 && tested!.size === 0,
    requests,
    exports: exported.flatMap(({ exportName }) =>
      exportName.kind === 'Default' ? 'default' : (exportName.name ?? []),
    ),
    reexports: exported.flatMap(({ exportName, moduleRequest }) =>
      exportName.kind === 'None' ? moduleRequest!.value : [],
    ),
  };
}

/** Whether `code` parses without TypeScript or JSX syntax. */
export function isJavaScript(code: string): boolean {
  const { errors, program } = parse(code, 'code.js');
  return (
    errors.length === 0 && !(code.includes('<') && someNode(program, ({ type }) => type.startsWith('JSX')))
  );
}

function someNode(root: Node, predicate: (node: Node) => boolean): boolean {
  let isFound = false;
  walk({ node: root, parent: undefined }, ({ node }) => !(isFound ||= predicate(node)));
  return isFound;
}

function getTypeAttribute(node: Node): string | undefined {
  const attributes = 'source' in node && 'attributes' in node ? node.attributes : [];
  return attributes.find(({ key }) => getExportName(key) === 'type')?.value.value;
}

/** Whether a node is a type, or is erased with the types. */
function isErased(node: Node): boolean {
  return (
    isTypeOnly(node) ||
    (node.type.startsWith('TS') && !TYPED_EXPRESSION.test(node.type) && !isNonErasable(node))
  );
}

function exportsType(node: Node, program: Parsed['program']): boolean {
  if (node.type !== 'ExportNamedDeclaration' || node.source || isErased(node)) return false;
  const top = { node, parent: { node: program, parent: undefined } };
  return node.specifiers.some((each) => !isErased(each) && !findBinding(getExportName(each.local), top));
}

export function getExportName(node: { name: string } | { value: string }): string {
  return 'name' in node ? node.name : node.value;
}
