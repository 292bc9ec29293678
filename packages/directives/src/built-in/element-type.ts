import { getStaticKey, findOutermostWrapper, findWrite, type Path } from '@backtrail/compiler';
import { defineDirective, type VariableDirective } from '../define.ts';
import { BUILT_IN_EXPORTS } from '../module-names.ts';
import { embedChecker } from './embed-runtime.ts';
import { createElementChecker } from './runtime/elements.ts';
import { createCollectionGuards } from './runtime/guards.ts';

const INSERTION_METHODS = ['push', 'unshift', 'splice', 'fill', 'add', 'set'];

/** The definition of `setElementType`. Spread it into your own to export or to lower it differently. */
export const elementTypeDirective: VariableDirective = defineDirective({
  name: 'setElementType',
  exports: BUILT_IN_EXPORTS,
  marks: 'variable',
  parameters: ['entity', 'dtype', 'shape'],
  required: ['entity', 'dtype'],
  // The call records the type for the collection instance that the variable holds. So a reference is checked exactly
  // when the directive has run and the variable has not been reassigned, on any control-flow path.
  lower({ variable }, edit) {
    const { entity, dtype, shape } = edit.arguments;
    const checker = embedChecker(edit, createElementChecker);
    const runtime = embedChecker(edit, createCollectionGuards, checker, JSON.stringify(INSERTION_METHODS));
    const guardTable = edit.companion();
    const isInFile = edit.isInFile();
    const name = JSON.stringify(variable.name);
    edit.replace(`${isInFile} && ${runtime}.declare(${guardTable} ??= ${runtime}.table(), ${name}, `);
    edit.replace(entity, ', ', dtype, ...(shape ? [', ', shape] : []), ');');
    for (const { node } of edit.newReferences.filter(addsElement)) {
      edit.wrap(node, `(${isInFile} ? ${runtime}.guarded(${guardTable}, `, `) : ${edit.text(node)})`);
    }
  },
});

/** Whether `reference` is the `list` in code such as `list.push(item)` or `list[index] = item`. */
function addsElement(reference: Path): boolean {
  const { node, parent: member } = findOutermostWrapper(reference);
  if (member?.node.type !== 'MemberExpression' || member.node.object !== node) return false;
  const key = getStaticKey(member.node);
  if (findWrite(member)) return member.node.computed && !INSERTION_METHODS.includes(key!);
  const callee = findOutermostWrapper(member);
  const call = callee.parent!.node;
  return call.type === 'CallExpression' && call.callee === callee.node && INSERTION_METHODS.includes(key!);
}
