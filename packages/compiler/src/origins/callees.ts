// Which calls may reach a library, from the text of one file.
import type { Node } from 'oxc-parser';
import {
  getCallee,
  getPreviousLink,
  isOptional,
  stripParenthesesAndTypes,
  type Invocation,
} from '../stamp/chain.ts';
import { isMatchedByText } from '../syntax/other-tools.ts';
import { findClosest, getStaticKey, isFunction, unwrap, type NodeOfType, type Path } from '../syntax/path.ts';
import { isRecursiveCall } from '../syntax/recursion.ts';
import { findReferences, findWrite } from '../syntax/references.ts';
import { findBinding } from '../syntax/scope.ts';
import type { SourceFile } from '../syntax/source-file.ts';

const LITERAL =
  /^(?:Literal|TemplateLiteral|(?:Array|Object|Function|ArrowFunction|Class|Import|Binary)Expression|MetaProperty|Super)$/;
const BUILT_IN_CLASS = /^(?:\w*Array|(?:Weak)?(?:Map|Set)|DataView|Date|RegExp)$/;
const BUILT_IN_METHODS = new Set(
  [String, Array, Object, DataView].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
).add('test');
/** The built-in method names that clients and query builders use too. */
const AMBIGUOUS_METHOD = /^(?:find|filter|map|keys|values|search|match|replace|sort|join)$/;
const IMPORTS_PACKAGE = /\b(?:from|require\s*\(|import\s*\()\s*['"][@#~\w]/;
/** `name(…) {`, and `.name = function`. It matches the punctuation first, which is cheaper than trying each word. */
const DEFINES_METHOD =
  /\([^()\n]*\)(?:: [^\n{;]+| *)\{(?<=(?<![\w$.])([\w$]+)\([^()\n]*\)(?:: [^\n{;]+| *)\{)| = function\b(?<=\.([\w$]+) = function)/g;
/** An assignment to a field, and a TypeScript parameter property. */
const DEFINES_FIELD = /\bthis\.([\w$]+)\s*=|\b(?:private|protected|public|readonly)\s+([\w$]+)\s*[:?,)=]/g;

/** Each variable's scope is searched for assignments, which takes quadratic time in a generated file. */
const MAX_SEARCHED_LENGTH = 500_000;

/** The method names of a program, or the field names of a class body. */
const namesByNode = new WeakMap<Node, ReadonlySet<string>>();
const isConstantByNode = new WeakMap<Node, boolean>();

export function isInvocation(path: Path): path is Path<Invocation> {
  const { type } = path.node;
  return type === 'CallExpression' || type === 'NewExpression' || type === 'TaggedTemplateExpression';
}

/** Whether `path` is, or is part of, a call in the same statement and function. */
export function isInsideCall(path: Path): boolean {
  const enclosing = findClosest(path, (outer): outer is Node =>
    /^(?:Call|New|TaggedTemplate)Expression$|Statement$|Function/.test(outer.type),
  );
  return !!enclosing && isInvocation(enclosing);
}

/** The name of the method that `node` calls, if it is static. */
export function getMethodName(node: Node): string | undefined {
  const callee = node.type === 'CallExpression' ? stripParenthesesAndTypes(node.callee) : undefined;
  return callee?.type === 'MemberExpression' ? getStaticKey(callee) : undefined;
}

/** Whether `path` is a link after a `?.` and not the last one, so that wrapping it would end the short circuit. */
export function hasOptionalLink({ node, parent }: Path): boolean {
  if (parent!.node.type === 'ChainExpression') return false;
  for (let link: Node | undefined = node; link; link = getPreviousLink(link))
    if (isOptional(link)) return true;
  return false;
}

/** Whether `node` calls a method of strings or arrays whose name libraries do not use for asynchronous work. */
export function callsBuiltInMethod(source: SourceFile, { node, parent }: Path<Invocation>): boolean {
  const method = getMethodName(node) ?? '';
  return (
    BUILT_IN_METHODS.has(method) &&
    !AMBIGUOUS_METHOD.test(method) &&
    !source.imports.resolve(getCallee(node), parent!)
  );
}

/** False for a call of a built-in or of the file's own function, and for one that other tools match by its text. */
export function mayCallLibrary(source: SourceFile, path: Path<Invocation>): boolean {
  const callee = stripParenthesesAndTypes(getCallee(path.node));
  if (callee.type === 'Identifier') {
    if (!findBinding(callee.name, path) || callee.name.startsWith('_bt')) return callee.name === 'fetch';
    return !isOwnFunction(source, callee, path);
  }
  if (startsAtBuiltIn(callee, path) || isMatchedByText(source, callee, path)) return false;
  if (callee.type !== 'MemberExpression') return true;
  const method = getStaticKey(callee) ?? '';
  let receiver = stripParenthesesAndTypes(callee.object);
  // `this.db('users')` may call a function that a library made.
  if (receiver.type === 'ThisExpression') return getFieldNames(source, path).has(method);
  const value = getConstantValue(source, receiver, path);
  const isBuiltInValue =
    value?.type === 'NewExpression'
      ? value.callee.type === 'Identifier' &&
        BUILT_IN_CLASS.test(value.callee.name) &&
        startsAtBuiltIn(value.callee, path)
      : value && /^(?:ArrayExpression|Literal|TemplateLiteral)$/.test(value.type);
  if (isBuiltInValue) return false;
  if (
    /^(?:call|apply)$/.test(method) &&
    receiver.type === 'Identifier' &&
    isOwnFunction(source, receiver, path)
  )
    return false;
  if (!getMethodNames(source).has(method)) return true;
  if (isRecursiveCall(source, callee, path)) return false;
  while (receiver.type === 'MemberExpression') receiver = stripParenthesesAndTypes(receiver.object);
  // A method that delegates to an injected object often has the name of the method that it calls.
  const definition = findClosest(path, isFunction)?.parent!.node;
  const isDelegation = !!definition && 'key' in definition && source.getText(definition.key) === method;
  return (
    receiver.type !== 'Identifier' ||
    isDelegation ||
    importsPackage(source) ||
    !!source.imports.resolve(receiver, path)
  );
}

/** Whether `node` calls an async function of this file, and so evaluates to a native promise. */
export function callsOwnAsyncFunction(source: SourceFile, node: Node, path: Path): boolean {
  const value = node.type === 'CallExpression' && getOwnValue(source, node.callee, path);
  return !!value && isFunction(value) && value.async && !value.generator;
}

/** Whether `node`, a callback of `then`, is passed by reference and is no built-in, so that no site sees its result. */
export function isUnwatchedCallback(source: SourceFile, node: Node, path: Path): boolean {
  return !isFunction(unwrap(node)) && (!startsAtBuiltIn(node, path) || source.getText(node) === 'fetch');
}

/** The function declaration, or the constant's initializer, that `node` refers to. */
function getOwnValue(source: SourceFile, node: Node, path: Path): Node | undefined {
  const binding = node.type === 'Identifier' ? findBinding(node.name, path) : undefined;
  return binding?.kind === 'function' ? binding.id.parent!.node : getConstantValue(source, node, path);
}

function isOwnFunction(source: SourceFile, node: NodeOfType<'Identifier'>, path: Path): boolean {
  const kind = findBinding(node.name, path)?.kind;
  if (kind === 'function' || kind === 'class') return true;
  const value = getConstantValue(source, node, path);
  return !!value && (isFunction(value) || value.type === 'ClassExpression');
}

/** The initializer of a variable that is never reassigned. */
function getConstantValue({ code }: SourceFile, node: Node, path: Path): Node | undefined {
  const binding = node.type === 'Identifier' ? findBinding(node.name, path) : undefined;
  const declarator = binding?.id.parent!.node;
  if (declarator?.type !== 'VariableDeclarator' || !declarator.init) return undefined;
  const { start, end } = binding!.scope.node;
  const isConstant =
    binding!.kind === 'const' ||
    (end - start <= MAX_SEARCHED_LENGTH &&
      isConstantByNode.getOrInsertComputed(
        declarator,
        () => !findReferences(binding!, code).some(findWrite),
      ));
  return isConstant ? unwrap(declarator.init) : undefined;
}

/** Whether a chain starts at a literal or a global. The results of `fetch` and `require` are a library's. */
function startsAtBuiltIn(node: Node, path: Path): boolean {
  for (let isCalled = false; ;) {
    node = unwrap(node);
    if (node.type === 'Identifier') {
      if (isCalled && (node.name === 'fetch' || node.name === 'require')) return false;
      return node.name.startsWith('_bt') || !findBinding(node.name, path);
    }
    const link = node.type === 'NewExpression' ? node.callee : getPreviousLink(node);
    if (!link) return LITERAL.test(node.type);
    isCalled = node.type !== 'MemberExpression';
    node = link;
  }
}

const importsPackageBySource = new WeakMap<SourceFile, boolean>();

function importsPackage(source: SourceFile): boolean {
  return importsPackageBySource.getOrInsertComputed(source, ({ code }) => IMPORTS_PACKAGE.test(code));
}

function getMethodNames({ root, code }: SourceFile): ReadonlySet<string> {
  return namesByNode.getOrInsertComputed(root.node, () => new Set(findNames(code, DEFINES_METHOD)));
}

function getFieldNames(source: SourceFile, path: Path): ReadonlySet<string> {
  const classBody = findClosest(path, (node) => node.type === 'ClassBody')?.node;
  if (!classBody) return new Set();
  return namesByNode.getOrInsertComputed(classBody, () => {
    const names = new Set(findNames(source.getText(classBody), DEFINES_FIELD));
    for (const member of classBody.body) {
      if (!('key' in member) || member.key.type !== 'Identifier') continue;
      if ('value' in member && member.value && isFunction(member.value)) names.delete(member.key.name);
      else names.add(member.key.name);
    }
    return names;
  });
}

function findNames(code: string, pattern: RegExp): string[] {
  return Array.from(code.matchAll(pattern), ([, first, second]) => first ?? second!);
}
