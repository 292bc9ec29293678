import { unwrap } from '@backtrail/compiler';
import type { Node } from 'oxc-parser';
import { defineDirective, type LoopDirective, type LoopEditor, type Part } from '../define.ts';
import { BUILT_IN_EXPORTS } from '../module-names.ts';
import { embedChecker } from './embed-runtime.ts';
import { createIterationLimitHelpers } from './runtime/iteration-limit.ts';
import { createFailureHelpers } from './runtime/failures.ts';
import { createInvariantChecker } from './runtime/invariants.ts';

/** The definition of `setLoopOptions`. Spread it into your own to export or to lower it differently. */
export const loopOptionsDirective: LoopDirective = defineDirective({
  name: 'setLoopOptions',
  exports: BUILT_IN_EXPORTS,
  marks: 'loop',
  parameters: ['parallelIterations', 'swapMemory', 'maximumIterations', 'shapeInvariants'],
  lower(_, edit) {
    const { parallelIterations, maximumIterations, shapeInvariants } = edit.arguments;
    // `setLoopOptions(options)` binds to the first parameter, where a `maximumIterations` would be silently ignored.
    const [first, second] = edit.call.arguments;
    if (first && first === parallelIterations && !second && first.type !== 'Literal') {
      edit.beforeLoop(`${edit.isInFile()} && ${embedLimitHelpers(edit)}.notOptions(`, first, ');');
    }
    if (maximumIterations) lowerIterationLimit(edit, maximumIterations);
    if (shapeInvariants) lowerInvariants(edit, shapeInvariants);
  },
});

// In a function that is serialized and evaluated outside its file, the limit applies but is not validated.
const UNCHECKED_LIMIT = '(cap) => Math.floor(Number(cap?.dataSync?.()[0] ?? cap ?? Infinity))';
const UNCHECKED_ITEMS = '(left, isAsync, name, items) => (left > 0 ? items : [])';

function embedLimitHelpers(edit: LoopEditor): string {
  const failureHelpers = edit.embedInFile(createFailureHelpers, 'globalThis');
  return edit.embedInFile(createIterationLimitHelpers, 'globalThis', failureHelpers);
}

/** A `break` after the last iteration ends the loop. Each kind of loop needs different code for a limit of zero. */
function lowerIterationLimit(edit: LoopEditor, limit: Node): void {
  const loop = edit.target;
  const remaining = edit.freshName('left');
  edit.afterEachIteration(`if (--${remaining} <= 0) break;`);
  // A nonzero integer literal needs no validation, and so no helper.
  if (limit.type === 'Literal' && Number.isInteger(limit.value) && limit.value !== 0) {
    return edit.beforeLoop(`let ${remaining} = `, limit, ';');
  }
  const runtime = embedLimitHelpers(edit);
  const isInFile = edit.isInFile();
  edit.beforeLoop(`let ${remaining} = (${isInFile} ? ${runtime}.cap : ${UNCHECKED_LIMIT})(`, limit, ');');
  if (loop.type === 'ForOfStatement') {
    const items = `(${isInFile} ? ${runtime}.items : ${UNCHECKED_ITEMS})`;
    edit.wrap(loop.right, `${items}(${remaining}, ${loop.await}, ${generateLabel(edit, loop.right)}, `, ')');
  } else if (loop.type === 'ForInStatement') edit.wrap(loop.right, `[(`, `)][${remaining} > 0 ? 0 : 1]`);
  else if (loop.test && loop.type !== 'DoWhileStatement') edit.wrap(loop.test, `${remaining} > 0 && (`, ')');
  else edit.replace(`if (${remaining} <= 0) break;`);
}

/** For literal pairs, each shape is evaluated once before the loop, and each value on every iteration. */
function lowerInvariants(edit: LoopEditor, list: Node): void {
  const checker = embedChecker(edit, createInvariantChecker);
  const check = `${edit.isInFile()} && ${checker}.check(`;
  const pairs = getArrayElements(list)?.map(getArrayElements);
  if (!pairs?.every((pair) => pair?.length === 2)) return edit.replace(check, list, ');');

  const parts: Part[] = [];
  const names: string[] = [];
  for (const [value, shape] of pairs as [Node, Node][]) {
    const shapeVariable = edit.freshName('shape');
    edit.beforeLoop(`const ${shapeVariable} = `, shape, ';');
    parts.push('[', value, `, ${shapeVariable}], `);
    names.push(generateLabel(edit, value));
  }
  edit.replace(`${check}[`, ...parts, `], [${names.join(', ')}]);`);
}

/** The items of an array literal with no hole and no spread. */
function getArrayElements(node: Node): Node[] | undefined {
  const list = unwrap(node);
  if (list.type !== 'ArrayExpression') return undefined;
  return list.elements.every((item) => item && item.type !== 'SpreadElement')
    ? (list.elements as Node[])
    : undefined;
}

/**
 * A string literal that names `node` in a message. Only a dotted name is quoted, as other code may contain a secret.
 */
function generateLabel(edit: LoopEditor, node: Node): string {
  const text = edit.text(unwrap(node));
  return JSON.stringify(/^[\p{ID_Continue}$#.]+$/u.test(text) ? text : 'the value');
}
