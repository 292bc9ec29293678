import type { Slice } from '../slice/slice.ts';
import type { Value } from '../slice/values.ts';
import { evaluateSubject, getCalleeName, isCallOrTag, type CallPath } from './library-calls.ts';

const LOOKUP = /^(?:get|resolve|load|read\w*)$/;

/** Whether `value` may be or hold a string that is not in the source, unlike an object that a library built. */
export function isExternalData(slice: Slice, value: Value): boolean {
  const { producer } = value;
  if (value.source) return true;
  if (value.kind === 'primitive')
    return (
      value.type === 'string' &&
      value.literal === undefined &&
      (value.keyOwner ? value.keyOwner.site.node.type !== 'ObjectExpression' : !producer)
    );
  if (value.kind !== 'opaque' || producer?.specifier) return false;
  if (!producer || value.isAwaited || !isCallOrTag(producer.site.node)) return true;
  const call = producer.site as CallPath;
  if (call.node.type === 'TaggedTemplateExpression') return false;
  const subjects = evaluateSubject(slice, call, producer.activation);
  if (subjects.every((subject) => subject.producer?.specifier)) return LOOKUP.test(getCalleeName(call));
  const isBuiltIn = subjects.some(({ kind }) => kind !== 'opaque' && kind !== 'closure');
  return (
    !!value.isPart || LOOKUP.test(getCalleeName(call)) || (isBuiltIn && call.node.type !== 'NewExpression')
  );
}
