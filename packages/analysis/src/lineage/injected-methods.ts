import { evaluateReturns } from '../slice/returns.ts';
import { isBuiltInMethod } from '../slice/runtime.ts';
import type { Slice } from '../slice/slice.ts';
import { getChild } from '../slice/syntax.ts';
import type { Value } from '../slice/values.ts';
import { getCalleeName, type CallPath } from './library-calls.ts';

/** A name of several words is unlikely to be a library's method too. */
const COMPOUND_NAME = /[a-z][A-Z]/;

/** For a call on an object that a container injected: the results of the one method of the user's with that name. */
export function evaluateOnlyMethod(slice: Slice, call: CallPath): Value[] {
  const name = getCalleeName(call);
  if (!COMPOUND_NAME.test(name) || isBuiltInMethod(name)) return [];
  const { project } = slice;
  const { modules, isComplete } = project.searchModules(
    new RegExp(String.raw`[^.]\b${RegExp.escape(name)}[(<]`),
  );
  const [only, other] = modules
    .flatMap((module) => project.findIdentifiers(module, name))
    .flatMap(({ parent }) =>
      parent!.node.type === 'MethodDefinition' && parent!.node.value.body
        ? getChild(parent!, parent!.node.value)
        : [],
    );
  return only && !other && isComplete ? evaluateReturns(slice, slice.getActivation(only)) : [];
}
