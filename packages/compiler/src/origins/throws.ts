import { SiteFlags } from '@backtrail/frame/site-table';
import type { Node } from 'oxc-parser';
import { formatExpression } from '../stamp/chain.ts';
import { findClosest, isFunction, unwrap, type NodeOfType, type Path } from '../syntax/path.ts';
import { findBinding } from '../syntax/scope.ts';
import type { Pass } from './pass.ts';

export function instrumentThrow(pass: Pass, path: Path<NodeOfType<'ThrowStatement'>>): void {
  const { argument, start } = path.node;
  const thrown = unwrap(argument);
  const isNew = thrown.type === 'NewExpression';
  // The stack of a new error already has this line.
  if (isNew && isErrorClass(thrown.callee, path)) return;
  const flags = SiteFlags.isThrow | (isSharedConstant(thrown, path) ? SiteFlags.throwsConstant : 0);
  const id = pass.addSite(path, isNew ? thrown.start : start, flags);
  if (id) pass.wrapInCall({ node: argument, parent: path }, pass.formatHelper('Thrown'), id);
}

function isErrorClass(callee: Node, path: Path): boolean {
  if (!formatExpression(callee).endsWith('Error')) return false;
  const declaration =
    callee.type === 'Identifier' ? findBinding(callee.name, path)?.id.parent?.node : undefined;
  if (declaration?.type === 'ClassDeclaration') return !!declaration.superClass;
  return declaration?.type !== 'FunctionDeclaration';
}

/** Whether `node` is, or is a member of, a top-level constant, and is thrown by a function. */
function isSharedConstant(node: Node, path: Path): boolean {
  while (node.type === 'MemberExpression') node = unwrap(node.object);
  const binding = node.type === 'Identifier' ? findBinding(node.name, path) : undefined;
  if (!binding || binding.kind === 'let' || binding.kind === 'var' || binding.scope.parent) return false;
  return !!findClosest(path, isFunction);
}

/**
 * Passes a caught error to the run-time before the handler can log it.
 *
 * @param hasAwait Whether the `try` block has an `await` site.
 */
export function instrumentCatch(
  pass: Pass,
  { param, body }: NodeOfType<'CatchClause'>,
  hasAwait: boolean,
): void {
  const { promise, site } = pass.taskNames;
  const args = param?.type === 'Identifier' ? [param.name] : [];
  const call = hasAwait
    ? `${promise}=${pass.formatMember('Await')}?.caught(${[promise, site, ...args].join()})`
    : `${pass.formatMember('Caught')}?.(${args.join()})`;
  if (!pass.isFixed(body)) pass.wrapBlock(body, `${call};`);
}
