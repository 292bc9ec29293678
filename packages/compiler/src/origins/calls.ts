// A promise or an emitter fails after its call has left the stack, so the run-time tags it with that call:
//
//   db.query(sql)  becomes  sites[7](7)(db.query(sql))
//
// The first call marks the site as running, and the second receives the result. The run-time replaces both with
// functions that the engine inlines away once the site has returned only other values.
import { isBuiltin } from 'node:module';
import { SiteFlags } from '@backtrail/frame/site-table';
import type { Node } from 'oxc-parser';
import { getCallee, stripParenthesesAndTypes, type Invocation } from '../stamp/chain.ts';
import {
  findClosest,
  findOutermostWrapper,
  isFunction,
  isLoop,
  unwrap,
  type FunctionNode,
  type NodeOfType,
  type Path,
} from '../syntax/path.ts';
import { isQuotedInErrors } from '../syntax/quoted-expressions.ts';
import { findBinding } from '../syntax/scope.ts';
import type { SourceFile } from '../syntax/source-file.ts';
import {
  callsBuiltInMethod,
  getMethodName,
  hasOptionalLink,
  isInsideCall,
  isInvocation,
  isUnwatchedCallback,
  mayCallLibrary,
} from './callees.ts';
import type { Pass } from './pass.ts';

const SUBSCRIBES = /^(?:then|catch|finally)$/;
const ADDS_LISTENER = /^(?:on|once)$/;
const COMBINES = /^(?:all|allSettled|any|race)$/;
/** A handler that is added once receives errors from anywhere, in which this call has no part. */
const ADDS_HANDLER = /^(?:use|on|once|add[A-Z]\w*|prepend\w+)$|[eE]rror/;
const NAMES_ERROR = /^_?(?:e|er|ex|reason)$|err(?:or)?$/i;
/** The parents in which a value can outlive its statement, or be dropped. */
const KEEPS_OR_DROPS =
  /^(?:(?:Expression|Return)Statement|(?:ArrowFunction|Array|Assignment)Expression|VariableDeclarator|Property(?:Definition)?|ExportDefaultDeclaration)$/;
const NO_PROMISE =
  /^(?:Literal|TemplateLiteral|(?:Array|Object|Await|Binary|Unary|Function|ArrowFunction)Expression)$/;

export function instrumentCall(pass: Pass, path: Path<Invocation>): void {
  const { node } = path;
  const { source } = pass;
  const method = getMethodName(node) ?? '';
  const subscribes = SUBSCRIBES.test(method);
  if (node.type === 'CallExpression' && (subscribes || COMBINES.test(method)))
    watchOperands(pass, path as never);

  // An awaited call needs no tag for its promise, but the awaited value may be an emitter.
  const parent = findOutermostWrapper(path).parent!;
  const result = parent.node.type === 'AwaitExpression' && !subscribes ? parent : path;
  const isTagged = subscribes ? !isQuotedInErrors(path) : canEscape(pass, result, path);
  if (!isTagged || !canWrapCall(pass, path) || pass.isFixed(result.node)) return;
  if (callsBuiltInMethod(source, path) || !mayCallLibrary(source, path)) return;
  // A suspended generator must not leave its site running.
  if (findClosest(path, isFunction)?.node.generator && /\byield\b/.test(source.getText(node))) return;
  // `on` returns its receiver, so the emitter is that of the call before it.
  const head = findChainHead(path, ADDS_LISTENER);
  const id = !ADDS_LISTENER.test(getMethodName(head.node) ?? '') && pass.getCallSite(head);
  if (!id) return;
  const row = pass.rows[id - 1]!;
  const isReturned = /^(?:ReturnStatement|ArrowFunctionExpression)$/.test(parent.node.type);
  row[3]! |=
    (mayBeHot(path) ? SiteFlags.mayBeHot : 0) |
    (isReturned ? SiteFlags.isReturned : 0) |
    (isInsideCall(parent) ? SiteFlags.isNested : 0);
  const unwatched = listCallbacks(node).filter((callback) => isUnwatchedCallback(source, callback, path));
  if (unwatched.length > 0) row[3]! |= SiteFlags.hasUnwatchedCallback;
  // The run-time notices when a function of the user's returns a promise, but not when a library's does.
  const isLibraryFunction = (callback: Node): boolean =>
    (callback.type === 'Identifier' && !findBinding(callback.name, path)) ||
    /^[^.]/.test(source.imports.resolve(callback, path)?.module ?? '');
  if (subscribes && !unwatched.some(isLibraryFunction))
    row[5] = pass.getCallSite(findChainHead(path, SUBSCRIBES));
  pass.wrapInCall(
    result,
    `${pass.formatSite(path, id, isReturned)}(${id})`,
    ...getReceiverVariable(source, path),
  );
}

/** The callbacks in the chain of `then` that ends at `node`. */
function listCallbacks(node: Node): Node[] {
  const isLink = node.type === 'CallExpression' && SUBSCRIBES.test(getMethodName(node) ?? '');
  return isLink ? [...listCallbacks(getReceiver(node)), ...node.arguments] : [];
}

/** The variable that a chain of method calls starts at. A call that returns it has not created it. */
function getReceiverVariable(source: SourceFile, path: Path<Invocation>): string[] {
  if (getMethodName(path.node) === undefined) return [];
  const receiver = { node: getReceiver(path.node), parent: path };
  if (isInvocation(receiver)) return getReceiverVariable(source, receiver);
  const { node } = receiver;
  // Bundlers remove unused exports only while a namespace is never used as a value.
  return node.type === 'Identifier' && findBinding(node.name, path) && !source.imports.resolve(node, path)
    ? [node.name]
    : [];
}

/** False for a link that must stay in its chain, and for a call that a bundler may drop, such as a `#__PURE__` one. */
export function canWrapCall(pass: Pass, path: Path): boolean {
  return !hasOptionalLink(path) && pass.getOuterStart(path.node) === path.node.start;
}

/** Whether the value at `result`, which `call` produced, is in a position where its failure can lose the line. */
function canEscape({ source }: Pass, result: Path, call: Path<Invocation>): boolean {
  let { node, parent } = findOutermostWrapper(result);
  while (passesValue(parent!.node, node)) ({ node, parent } = findOutermostWrapper(parent!));
  // An arithmetic assignment consumes its operand.
  if (parent!.node.type === 'AssignmentExpression' && !/^(?:\|\||&&|\?\?)?=$/.test(parent!.node.operator))
    return false;
  if (KEEPS_OR_DROPS.test(parent!.node.type)) return !isQuotedInErrors(result);
  // A stream is often made in place: `pipeline(createReadStream(file), …)`, `createReadStream(file).pipe(…)`.
  const isArgument = isInvocation(parent!) && getCallee(parent.node) !== node;
  // Outside synchronous functions, the tag also locates a thrown value that has no stack.
  if (isArgument && findClosest(call, isFunction)?.node.async !== false) return true;
  const isReceiver =
    parent!.node.type === 'MemberExpression' &&
    /^(?:on|once|pipe)$/.test(getMethodName(parent!.parent!.node) ?? '');
  const module =
    isArgument || isReceiver ? source.imports.resolve(getCallee(call.node), call)?.module : undefined;
  return !!module && (isArgument ? !module.startsWith('.') : isBuiltin(module));
}

function passesValue(parent: Node, node: Node): boolean {
  if (parent.type === 'ConditionalExpression') return parent.test !== node;
  return (
    parent.type === 'LogicalExpression' || (parent.type === 'UnaryExpression' && parent.operator === 'void')
  );
}

/** The last call in the chain of `path` that is not of one of `methods`, or else the first call. */
function findChainHead(path: Path<Invocation>, methods: RegExp): Path<Invocation> {
  if (!methods.test(getMethodName(path.node) ?? '')) return path;
  const receiver = { node: getReceiver(path.node), parent: path };
  return isInvocation(receiver) ? findChainHead(receiver, methods) : path;
}

function getReceiver(call: Invocation): Node {
  const callee = stripParenthesesAndTypes(getCallee(call)) as NodeOfType<'MemberExpression'>;
  return stripParenthesesAndTypes(callee.object);
}

/** False at the top level and in an async function's `for…of`, unless a counting loop encloses `path`. */
function mayBeHot(path: Path): boolean {
  let isInForOf = false;
  for (; !isFunction(path.node) && path.parent; path = path.parent) {
    if (path.node.type === 'ForOfStatement') isInForOf = true;
    else if (isLoop(path.node)) return true;
  }
  return isFunction(path.node) && !(path.node.async && isInForOf);
}

/** `Promise.all(list)` and `promise.then(…)` hide which promise failed, so the run-time subscribes to each. */
function watchOperands(pass: Pass, path: Path<NodeOfType<'CallExpression'>>): void {
  const { node } = path;
  const receiver = getReceiver(node);
  const last = node.arguments.at(-1);
  if (receiver.type !== 'Identifier' || !last || last.type === 'SpreadElement' || pass.isFixed(last)) return;
  const isGlobal = !findBinding(receiver.name, path);
  const argument = { node: last, parent: path };
  if (SUBSCRIBES.test(getMethodName(node)!)) {
    // The variable is read a second time, so no argument may run code that assigns it.
    const isRereadable =
      !isGlobal && node.arguments.every((each) => isFunction(each) || each.type === 'Identifier');
    const isHandled = getMethodName(node) === 'catch' || node.arguments.length > 1;
    if (isRereadable) pass.wrapInCall(argument, pass.formatHelper('Chain'), receiver.name, String(isHandled));
  } else if (isGlobal && receiver.name === 'Promise' && node.arguments.length === 1)
    pass.wrapInCall(argument, pass.formatHelper('Combine'));
}

/** A promise that an async function or a callback of `then` returns is adopted, and has no `await` to fail at. */
export function instrumentReturn(pass: Pass, value: Path, owner: Path<FunctionNode>): void {
  const { node } = owner;
  const returned = { node: unwrap(value.node), parent: value.parent };
  let call = findOutermostWrapper(owner).parent!;
  const isCallback = SUBSCRIBES.test(getMethodName(call.node) ?? '');
  if (node.generator || !(node.async || isCallback) || NO_PROMISE.test(returned.node.type)) return;
  if (pass.isFixed(value.node) || runsCleanup(value)) return;
  if (node.async) return pass.wrapInCall(value, pass.formatHelper('Adopt'));
  // Only a promise's `then` adopts. The run-time checks the result of the last call in the chain.
  while (
    call.parent!.node.type === 'MemberExpression' &&
    SUBSCRIBES.test(getMethodName(call.parent!.parent!.node) ?? '')
  )
    call = call.parent!.parent!;
  const id = pass.getCallSite(call as Path<Invocation>);
  if (id) pass.wrapInCall(value, pass.formatHelper('Adopt'), id);
}

/** Whether code that can wait or fail runs between a `return` at `path` and the adoption of its value. */
function runsCleanup(path: Path): boolean {
  const isUsing = (node: Node): boolean => node.type === 'VariableDeclaration' && node.kind.endsWith('using');
  for (let outer = path.parent!; !isFunction(outer.node); outer = outer.parent!) {
    const { node } = outer;
    if (node.type === 'ForOfStatement' || (node.type === 'TryStatement' && node.finalizer)) return true;
    if (
      node.type === 'BlockStatement'
        ? node.body.some(isUsing)
        : node.type === 'ForStatement' && node.init && isUsing(node.init)
    )
      return true;
  }
  return false;
}

/** Adds the call that an error-first callback is written in to the trail of the error that it receives. */
export function instrumentCallback(pass: Pass, path: Path<FunctionNode>): void {
  const { params, body } = path.node;
  const [first] = params;
  if (first?.type !== 'Identifier' || !NAMES_ERROR.test(first.name)) return;
  const { node, parent: call } = findOutermostWrapper(path);
  if (!isInvocation(call!) || getCallee(call.node) === node || pass.isFixed(body!)) return;
  const method = getMethodName(call.node);
  if (method !== undefined && (method in Array.prototype || ADDS_HANDLER.test(method))) return;
  const id = mayCallLibrary(pass.source, call) && pass.getCallSite(findChainHead(call, SUBSCRIBES));
  if (!id) return;
  const received = `${pass.formatMember('Received')}?.(${first.name},${id})`;
  if (body!.type !== 'BlockStatement')
    return pass.wrap({ start: pass.getOuterStart(body!), end: body!.end }, `(${received},`, ')');
  pass.wrapBlock(body!, `${received};`);
}
