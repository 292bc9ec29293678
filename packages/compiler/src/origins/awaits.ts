// An async function keeps its pending `await` in two locals, which its `finally` reads if the function fails:
//
//   await x  becomes  (site = await (promise = convert(x), site = 7, promise), promise = 0, site)
//
// A generated `catch` would change where a debugger pauses on an uncaught error.
import type { Node } from 'oxc-parser';
import { formatExpression } from '../stamp/chain.ts';
import {
  getChildren,
  getLabels,
  isFunction,
  unwrap,
  type FunctionNode,
  type NodeOfType,
  type Path,
} from '../syntax/path.ts';
import { isQuotedInErrors } from '../syntax/quoted-expressions.ts';
import { getBoundNames } from '../syntax/scope.ts';
import { callsOwnAsyncFunction, hasOptionalLink, isInsideCall } from './callees.ts';
import type { Pass } from './pass.ts';

/** The body of an async function, or a top-level statement. */
export interface TaskScope {
  /** Whether it can be wrapped in a `try`. If not, each `await` subscribes to its promise in advance. */
  readonly canWrap: boolean;
  /** The end offset of the last `await` so far, or 0. */
  lastAwaitEnd: number;
  /** Whether it converts an operand to a promise. Each local that is live across an `await` slows it down. */
  hasConversion?: boolean;
}

/** The `for…of` loops whose operand has an `await` that the loop must reset. */
const pendingLoops = new WeakSet<Node>();

const YIELDS_VALUE = /^(?:Call|New|TaggedTemplate|Array|Object|Assignment|Yield)Expression$/;

/** @param namesCallee Whether the row names the function called, by which the branches of a trail are told apart. */
export function instrumentAwait(
  pass: Pass,
  path: Path<NodeOfType<'AwaitExpression'>>,
  scope: TaskScope,
  namesCallee: boolean,
): void {
  const { node } = path;
  const operand = unwrap(node.argument);
  // Bundlers match the text of `await import(…)`.
  if (operand.type === 'ImportExpression') return;
  const api = namesCallee && operand.type === 'CallExpression' ? formatExpression(operand.callee) : '';
  const id = pass.addSite(path, node.start, 0, api);
  if (!id) return;
  scope.lastAwaitEnd = node.end;
  const { convert, promise, site } = pass.taskNames;
  const argument = { node: node.argument, parent: path };
  if (!scope.canWrap) return pass.wrapInCall(argument, formatTaskMethod(pass, 'watch'), id);
  // The conversion also clears the running call, which an `await` among its arguments suspends.
  if (isInsideCall(path) || !callsOwnAsyncFunction(pass.source, operand, path)) {
    scope.hasConversion = true;
    pass.wrapInCall(argument, convert);
  }
  const range = { start: pass.getOuterStart(node.argument), end: node.argument.end };
  pass.wrap(range, `(${promise}=`, `,${site}=${id},${promise})`);

  if (path.parent!.node.type === 'ExpressionStatement') return pass.wrap(node, '', `,${promise}=0`);
  // V8 may quote the `await` in a message, so the task is reset after the enclosing expression.
  let outer: Path = path;
  while (isQuotedInErrors(outer)) {
    do outer = outer.parent!;
    while (!YIELDS_VALUE.test(outer.node.type) && !/Declarator$|Statement$|Pattern$/.test(outer.node.type));
  }
  if (pass.isFixed(outer.node)) outer = path;
  if (outer.node.type === 'VariableDeclarator') return pass.wrap(outer.node, '', `,{}=${promise}=0`);
  if (outer.node.type === 'ForOfStatement' && canResetInLoop(pass, outer as never))
    return void pendingLoops.add(outer.node);
  const canWrapOuter = YIELDS_VALUE.test(outer.node.type) && !hasOptionalLink(outer);
  pass.wrapExpression(canWrapOuter ? outer : path, `(${site}=`, `,${promise}=0,${site})`);
}

/** A `for await` is the pending site while it waits for an item, and not while its body runs. */
export function instrumentForOf(
  pass: Pass,
  path: Path<NodeOfType<'ForOfStatement'>>,
  scope: TaskScope,
): void {
  const { node } = path;
  if (pendingLoops.delete(node)) resetInLoop(pass, path);
  if (!node.await || !scope.canWrap || pass.isFixed(node.right) || !canResetInLoop(pass, path)) return;
  const id = pass.addSite(path, node.start, 0, formatExpression(node.right));
  if (!id) return;
  scope.lastAwaitEnd = node.end;
  // The run-time throws the error for a value that is not iterable, so V8 never quotes this call.
  const { promise, site } = pass.taskNames;
  pass.wrap(node.right, `${formatTaskMethod(pass, 'iterate')}(`, `,${id},v=>(${site}=${id},${promise}=v))`);
  resetInLoop(pass, path);
}

function canResetInLoop(pass: Pass, path: Path<NodeOfType<'ForOfStatement'>>): boolean {
  return !pass.isFixed(path.node.body) && !pass.isFixed(getLabels(path).at(-1) ?? path.node);
}

/** Resets the task at the start of each iteration, and after the loop. */
function resetInLoop(pass: Pass, path: Path<NodeOfType<'ForOfStatement'>>): void {
  pass.wrap(path.node.body, `{${pass.taskNames.promise}=0;`, '}');
  pass.wrap(getLabels(path).at(-1) ?? path.node, '{', `;${pass.taskNames.promise}=0}`);
}

/** A callee that falls back on the identity function. */
function formatTaskMethod(pass: Pass, name: 'watch' | 'iterate'): string {
  return `(${pass.formatMember('Await')}?.${name}||(v=>v))`;
}

export function formatTaskDeclaration(pass: Pass, hasConversion = true): string {
  const { convert, promise, site } = pass.taskNames;
  return `var ${hasConversion ? `${convert}=${pass.formatHelper('Await')},` : ''}${promise},${site};`;
}

/** Reports the pending `await`, if any, as failed. It also releases the last awaited value. */
export function formatTaskEnd(pass: Pass): string {
  const { promise, site } = pass.taskNames;
  return `${promise}=${site}=${promise}&&${pass.formatMember('Await')}?.end(${promise},${site});`;
}

export function wrapAsyncBody(pass: Pass, { body }: FunctionNode, scope: TaskScope): void {
  const declaration = formatTaskDeclaration(pass, !!scope.hasConversion);
  const [before, after] = [`${declaration}try{`, formatFinalizer(pass)];
  if (body!.type !== 'BlockStatement')
    return pass.wrap({ start: pass.getOuterStart(body!), end: body!.end }, `{${before}return(`, `)${after}}`);
  pass.wrapBlock(body!, before, after);
}

/** The variables that a top-level statement declares, or undefined if it cannot run in a `try`. */
export function getCopiedNames(statement: Node, root: Path): string[] | undefined {
  const node = (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
  if (node.type !== 'VariableDeclaration') return node.type.endsWith('Statement') ? [] : undefined;
  const [declarator, second] = node.declarations;
  if (node.kind !== 'const' || second) return undefined;
  // Code in a pattern, such as a default, could read one of the variables before it is copied.
  const isSimple = (pattern: Node): boolean =>
    pattern.type === 'Identifier' ||
    (pattern.type !== 'AssignmentPattern' &&
      !('computed' in pattern && pattern.computed) &&
      getChildren(pattern).every(isSimple));
  if (!isSimple(declarator!.id)) return undefined;
  return getBoundNames({ node: declarator!.id, parent: root }).map((name) => name.node.name);
}

/** `const a = …` becomes `try { const a = …; var copy = { a } } finally { … } const { a } = copy`. */
export function wrapTopLevel(pass: Pass, statement: Node, names: readonly string[]): void {
  const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration! : undefined;
  const range = { start: pass.getOuterStart(declaration ?? statement), end: statement.end };
  const before = declaration ? '{};try{' : 'try{';
  if (names.length === 0) return pass.wrap(range, before, formatFinalizer(pass));
  const copy = pass.source.createUniqueName('copy');
  const list = `{${names.join()}}`;
  pass.wrap(
    range,
    before,
    `;var ${copy}=${list}${formatFinalizer(pass)}${declaration ? 'export ' : ''}const ${list}=${copy};`,
  );
}

function formatFinalizer(pass: Pass): string {
  return `}finally{${formatTaskEnd(pass)}}`;
}

/** In a block, a function declaration would no longer share its variable with another declaration of its name. */
export function canWrapBody(pass: Pass, path: Path<FunctionNode>): boolean {
  const { body, params } = path.node;
  const statements = body?.type === 'BlockStatement' ? body.body : [];
  const names = statements.flatMap((statement: Node) => {
    while (statement.type === 'LabeledStatement') statement = statement.body;
    return statement.type === 'FunctionDeclaration' ? statement.id!.name : [];
  });
  if (names.length === 0) return true;
  const otherNames = new Set(['arguments']);
  const addPattern = (pattern: Node): void => {
    for (const { node } of getBoundNames({ node: pattern, parent: path })) otherNames.add(node.name);
  };
  const addDeclarations = (node: Node): void => {
    if (node.type === 'VariableDeclaration')
      for (const { id } of node.kind === 'var' ? node.declarations : []) addPattern(id);
    else if (node.type === 'FunctionDeclaration') addPattern(node.id!);
    else if (/Statement$|^SwitchCase$|^CatchClause$/.test(node.type))
      getChildren(node).forEach(addDeclarations);
  };
  params.forEach(addPattern);
  statements.filter((statement) => !isFunction(statement)).forEach(addDeclarations);
  return (
    new Set(names).size === names.length &&
    !names.some((name) => otherNames.has(name)) &&
    !/\beval\s*\(/.test(pass.source.getText(path.node))
  );
}
