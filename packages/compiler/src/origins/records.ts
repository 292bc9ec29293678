// Records, for files that may handle tensors. A call starts after its last argument is evaluated:
//
//   a.b(x, y)  becomes  done(a.b(operand(x, 7, 0), start(y, 7, 1, a)), 7)
//
// A callee is never rewritten, so V8's messages and the receiver stay the same.
import { SiteFlags } from '@backtrail/frame/site-table';
import type { Node } from 'oxc-parser';
import { stripParenthesesAndTypes, type Invocation } from '../stamp/chain.ts';
import { findOutermostWrapper, isFunction, unwrap, type Path } from '../syntax/path.ts';
import { isQuotedInErrors } from '../syntax/quoted-expressions.ts';
import { findBinding } from '../syntax/scope.ts';
import { isInvocation, mayCallLibrary } from './callees.ts';
import { canWrapCall } from './calls.ts';
import type { Pass } from './pass.ts';

const MAX_OPERANDS = 8;

export function recordCall(pass: Pass, path: Path<Invocation>): void {
  const { node } = path;
  const { source } = pass;
  if (
    node.type === 'TaggedTemplateExpression' ||
    source.code[node.end - 1] !== ')' ||
    node.callee.end === node.end
  )
    return;
  if (!node.arguments.every(canWrapArgument) || !mayCallLibrary(source, path)) return;
  // V8 may quote the call in a message. An enclosing call, or the next one, ends it instead.
  const isLink =
    isQuotedInErrors(path) && findOutermostWrapper(path).parent!.node.type !== 'VariableDeclarator';
  const id = (isLink || canWrapCall(pass, path)) && pass.getCallSite(path);
  if (!id) return;

  const callee = stripParenthesesAndTypes(node.callee);
  const receiver = callee.type === 'MemberExpression' ? callee.object : undefined;
  const isRereadable = receiver?.type === 'Identifier' && !!findBinding(receiver.name, path);
  // Bundlers remove unused exports only while a namespace is never used as a value.
  const extraArguments = isRereadable && !source.imports.resolve(receiver, path) ? [receiver.name] : [];
  const start = pass.formatHelper('Start');
  if (node.arguments.length === 0)
    pass.insert(node.end - 1, `...${start}(${['[]', id, -1, ...extraArguments].join()})`);
  for (const [index, argument] of node.arguments.entries()) {
    const isSpread = argument.type === 'SpreadElement';
    const argumentPath = { node: argument, parent: path };
    const value = isSpread ? { node: argument.argument, parent: argumentPath } : argumentPath;
    const isOperand =
      !isSpread && index < MAX_OPERANDS && argument.type !== 'Literal' && !isFunction(argument);
    if (index === node.arguments.length - 1)
      pass.wrapInCall(value, start, id, isOperand ? index : -1, ...extraArguments);
    else if (isOperand) pass.wrapInCall(value, pass.formatHelper('Operand'), id, index);
  }
  if (!isLink) pass.wrapInCall(path, pass.formatHelper('Done'), id);
}

/** Bundlers find a worker by the text `new Worker(new URL(…))`. */
function canWrapArgument(argument: Node): boolean {
  const node = unwrap(argument);
  return !(node.type === 'NewExpression' && node.callee.type === 'Identifier' && node.callee.name === 'URL');
}

/** Marks the calls whose results `test` converts to a boolean, directly or through a `const`. */
export function markConditions(pass: Pass, test: Node, parent: Path): void {
  const node = unwrap(test);
  if (node.type === 'UnaryExpression' && node.operator === '!')
    return markConditions(pass, node.argument, parent);
  if (node.type === 'LogicalExpression' && node.operator !== '??') {
    markConditions(pass, node.left, parent);
    return markConditions(pass, node.right, parent);
  }
  const binding = node.type === 'Identifier' ? findBinding(node.name, parent) : undefined;
  const declarator = binding?.kind === 'const' ? findOutermostWrapper(binding.id).parent : undefined;
  const init = declarator?.node.type === 'VariableDeclarator' && declarator.node.init;
  const call = init ? { node: unwrap(init), parent: declarator } : { node, parent };
  if (!isInvocation(call) || !mayCallLibrary(pass.source, call)) return;
  const row = pass.rows[pass.getCallSite(call) - 1];
  const position =
    row && (init ? pass.source.getOriginalPosition(node.start) : { line: row[0], column: row[1] });
  if (!position || row[6]) return;
  if (init) row[3]! |= SiteFlags.isConditionIndirect;
  row.splice(5, 3, row[5] ?? 0, position.line, position.column);
}
