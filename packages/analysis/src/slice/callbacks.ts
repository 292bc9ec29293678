// How a function is invoked by the built-in or library that it is passed to.
import { isFunction } from '@backtrail/compiler';
import type { Model, ModelCall } from './built-ins.ts';
import { getChild, getInner, getLastName, getUnit } from './syntax.ts';
import { createLost, createOpaque, type Invocation, type Value } from './values.ts';

/** How a built-in or a library calls the function that is its argument `index`. */
export function getCallbackInvocation(
  model: Model | undefined,
  call: ModelCall,
  index: number,
  getThis: (isLibraryCall: boolean) => Value[],
): Invocation[] {
  const { slice, site, activation: caller } = call;
  const args = model?.getCallbackArguments?.(call, index);
  const hasThisArgument =
    !!args &&
    site.node.arguments.length > index + 1 &&
    !/reduce|^then|^set/.test(getLastName(site.node.callee) ?? '');
  const isTimer = /^set[TI]/.test(getLastName(site.node.callee) ?? '');
  const base = {
    site,
    caller,
    isIndirect: true,
    getThis: () => (hasThisArgument ? call.getArgument(index + 1) : getThis(!args || isTimer)),
  };
  if (args)
    return [
      {
        ...base,
        getArgument: (position) => args[position]?.(),
        getRestArguments: (start) => args.slice(start).flatMap((getValues) => getValues()),
      },
    ];
  const emits = findEmits(call);
  if (emits.length > 0) {
    return emits.map((emit) => ({
      ...base,
      site: emit.site,
      caller: emit.caller,
      getArgument: (position) => emit.getArgument(position + 1),
      getRestArguments: (start) => emit.getRestArguments(start + 1),
    }));
  }
  const callback = getInner(site, site.node.arguments[index]!);
  const getArgument = (position: number): Value[] => {
    const parameter = isFunction(callback.node) && callback.node.params[position];
    const reason = (noun: string): string =>
      `${slice.project.quote(site, site.node.callee)} passed ${noun} as argument ${position + 1} of this callback.`;
    const parameterSite = parameter ? getChild(callback, parameter) : callback;
    const registration = slice.internProducer({ site, activation: caller });
    return [
      createOpaque(parameterSite, {
        reason,
        producer: slice.internProducer({ site: parameterSite, activation: caller, registration }),
        isLost: call.callee.kind === 'opaque' && call.callee.isLost,
      }),
    ];
  };
  return [{ ...base, getArgument, getRestArguments: () => [createLost(callback)] }];
}

/** For `emitter.on('name', listener)`, the user's calls of `emit('name', …)`. */
function findEmits({ slice, site }: ModelCall): Invocation[] {
  const [event] = site.node.arguments;
  if (
    !/^(?:on|once|addListener)$/.test(getLastName(site.node.callee) ?? '') ||
    event?.type !== 'Literal' ||
    typeof event.value !== 'string'
  )
    return [];
  return slice.project
    .searchModules(new RegExp(`emit\\(\\s*.${RegExp.escape(event.value)}`))
    .modules.flatMap((module) => slice.project.findIdentifiers(module, 'emit'))
    .map(({ parent }) => parent!.parent!)
    .filter(
      ({ node }) =>
        node.type === 'CallExpression' &&
        node.arguments[0]?.type === 'Literal' &&
        node.arguments[0].value === event.value,
    )
    .flatMap((emit) =>
      slice
        .listCallTargets(emit, slice.getActivation(getUnit(emit)))
        .filter(({ callee }) => callee.kind !== 'closure')
        .slice(0, 1),
    )
    .map(({ invocation }) => invocation);
}
