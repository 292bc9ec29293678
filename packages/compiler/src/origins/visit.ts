import { visitorKeys, type Node } from 'oxc-parser';
import { getCallee, type Invocation } from '../stamp/chain.ts';
import { hasForeignDirective } from '../syntax/other-tools.ts';
import { findClosest, isFunction, type FunctionNode, type Path } from '../syntax/path.ts';
import {
  canWrapBody,
  formatTaskEnd,
  getCopiedNames,
  instrumentAwait,
  instrumentForOf,
  wrapAsyncBody,
  wrapTopLevel,
  type TaskScope,
} from './awaits.ts';
import { instrumentCall, instrumentCallback, instrumentReturn } from './calls.ts';
import type { Pass } from './pass.ts';
import { markConditions, recordAwaited, recordCall } from './records.ts';
import { instrumentCatch, instrumentThrow } from './throws.ts';

/** What is instrumented besides `await` and `throw`. */
export interface Features {
  readonly hasCalls: boolean;
  readonly hasRecords: boolean;
}

const NON_CODE_FIELD =
  /^(?:typeAnnotation|typeParameters|typeArguments|returnType|superTypeArguments|implements|decorators)$/;
/** In a `with`, a generated name could resolve to a property. The rest have no code. */
const SKIPPED_TYPE =
  /^(?:WithStatement|Identifier|ImportDeclaration|TS(?:Interface|TypeAlias|Enum)Declaration)$/;

/** For each node type, the fields that may hold code. */
const CODE_FIELDS = new Map(
  Object.entries(visitorKeys).map(([type, keys]) => [
    type,
    SKIPPED_TYPE.test(type) ? [] : keys.filter((key) => !NON_CODE_FIELD.test(key)),
  ]),
);

/**
 * Instruments a file in one post-order traversal. Returns whether its top level has an `await` site.
 *
 * @param headerOffset Where the top level's task is declared.
 */
export function visitProgram(pass: Pass, { hasCalls, hasRecords }: Features, headerOffset: number): boolean {
  function visitChildren(path: Path, scope: TaskScope | undefined): void {
    const fields = path.node as unknown as Record<string, Node | (Node | null)[] | null>;
    for (const key of CODE_FIELDS.get(path.node.type)!) {
      const child = fields[key];
      if (Array.isArray(child)) for (const node of child) visit(node, path, scope);
      else visit(child, path, scope);
    }
  }

  function visit(node: Node | null | undefined, parent: Path, scope: TaskScope | undefined): void {
    if (!node || node.type === 'Identifier' || node.type === 'Literal') return;
    const path = { node, parent };
    if (isFunction(node)) return visitFunction(path as Path<FunctionNode>);
    if (node.type === 'TryStatement') {
      const hasAwaitAfter = (offset: number): boolean => !!scope?.canWrap && scope.lastAwaitEnd > offset;
      const { block, handler, finalizer } = node;
      visit(block, path, scope);
      const hasAwait = hasAwaitAfter(node.start);
      visit(handler, path, scope);
      if (handler && (hasAwait || hasCalls)) instrumentCatch(pass, handler, hasAwait);
      const mayBePending = hasAwaitAfter(node.start);
      visit(finalizer, path, scope);
      // An `await` in the finalizer would replace the one that failed.
      if (finalizer && mayBePending && hasAwaitAfter(finalizer.start))
        pass.wrapBlock(finalizer, formatTaskEnd(pass));
      return;
    }
    if (node.type === 'CallExpression' && mustStayUnchanged(path as Path<Invocation>)) return;
    // The text of a class can be evaluated outside the enclosing function, where there is no task.
    visitChildren(path, node.type === 'ClassBody' ? undefined : scope);
    if (hasRecords && 'test' in node && node.test && node.type !== 'SwitchCase')
      markConditions(pass, node.test, path);
    if (node.type === 'ExpressionStatement') pass.finishStatement(node);
    else if (!pass.isFixed(node)) instrument(path, scope);
  }

  function instrument(path: Path, scope: TaskScope | undefined): void {
    const { node } = path;
    switch (node.type) {
      case 'CallExpression':
      case 'NewExpression':
      case 'TaggedTemplateExpression':
        if (hasRecords) recordCall(pass, path as Path<Invocation>);
        return hasCalls ? instrumentCall(pass, path as Path<Invocation>) : undefined;
      case 'AwaitExpression':
        if (hasRecords) recordAwaited(pass, path as never);
        return scope && instrumentAwait(pass, path as never, scope, hasCalls);
      case 'ForOfStatement':
        return scope && instrumentForOf(pass, path as never, scope);
      case 'ThrowStatement':
        return instrumentThrow(pass, path as never);
      case 'ReturnStatement': {
        const owner = hasCalls && node.argument && findClosest(path, isFunction);
        if (owner) instrumentReturn(pass, { node: node.argument!, parent: path }, owner);
      }
    }
  }

  function visitFunction(path: Path<FunctionNode>): void {
    const { node } = path;
    const { body } = node;
    // A generated name is that of a helper which another pass has added.
    if (
      !body ||
      hasForeignDirective(node) ||
      node.id?.name.startsWith('_bt') ||
      pass.callSiteReaders.has(node)
    )
      return;
    const hasTask = node.async && !pass.isFixed(body);
    const scope = hasTask ? { canWrap: canWrapBody(pass, path), lastAwaitEnd: 0 } : undefined;
    visitChildren(path, scope);
    if (hasCalls && body.type !== 'BlockStatement')
      instrumentReturn(pass, { node: body, parent: path }, path);
    if (hasCalls) instrumentCallback(pass, path);
    pass.declareSites(body);
    if (scope?.canWrap && scope.lastAwaitEnd) wrapAsyncBody(pass, node, scope);
  }

  /** Node's `assert.ok(…)` puts its own source in its message, and Next.js replaces the call of a font loader. */
  function mustStayUnchanged(path: Path<Invocation>): boolean {
    const imported = mayBeMatched ? pass.source.imports.resolve(getCallee(path.node), path) : undefined;
    if (imported?.module.includes('next/font/')) return true;
    const isAssert = /^(?:node:)?assert(?:\/strict)?$/.test(imported?.module ?? '');
    return isAssert && /^(?:default|strict|ok|)$/.test(imported!.path.at(-1) ?? '');
  }

  const { root, code } = pass.source;
  const mayBeMatched = /assert(?:\/strict)?['"`]|next\/font\//.test(code);
  let hasAwait = false;
  for (const statement of root.node.body) {
    const names = pass.isFixed(statement) ? undefined : getCopiedNames(statement, root);
    const scope = { canWrap: !!names, lastAwaitEnd: 0 };
    // Node finds the re-exports of a CommonJS file by the text of calls such as `__exportStar(require(…), exports)`.
    if (!code.startsWith('__export', statement.start))
      visit(statement, root, statement.start < headerOffset ? undefined : scope);
    hasAwait ||= scope.lastAwaitEnd > 0;
    if (names && scope.lastAwaitEnd) wrapTopLevel(pass, statement, names);
  }
  return hasAwait;
}
