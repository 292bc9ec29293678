// What a call invokes, and what it returns.
import { findClosest, isFunction, type NodeOfType, type Path } from '@backtrail/compiler';
import { findModel, type ModelCall } from './built-ins.ts';
import { getCallbackInvocation } from './callbacks.ts';
import { evaluateThis, listClassChain, readClassMember } from './classes.ts';
import { evaluateReturns, evaluateYields } from './returns.ts';
import { getPrototype } from './runtime.ts';
import type { Slice } from './slice.ts';
import { getChild, getInner, getKey, isClass, type CallNode } from './syntax.ts';
import {
  addStep,
  createLost,
  createObject,
  createOpaque,
  createPromise,
  createUndefined,
  isNullish,
  type Activation,
  type Closure,
  type Invocation,
  type Thunk,
  type Value,
} from './values.ts';

export interface CallTarget {
  readonly callee: Value;
  readonly invocation: Invocation;
  readonly receiver?: Value;
}

export function createInvocation(
  slice: Slice,
  site: Path<CallNode>,
  caller: Activation,
  getThis: Thunk,
): Invocation {
  const args = site.node.arguments;
  const spreadIndex = args.findIndex(({ type }) => type === 'SpreadElement');
  const evaluateAt = (index: number): Value[] => {
    const path = getChild(site, args[index]!);
    return path.node.type === 'SpreadElement'
      ? slice.evaluate(getChild(path, path.node.argument), caller)
      : addStep(slice.evaluate(path, caller), path);
  };
  const getRestArguments = (start: number): Value[] =>
    args.flatMap(({ type }, index) =>
      type === 'SpreadElement'
        ? slice.iterate(evaluateAt(index), site)
        : index >= Math.min(start, spreadIndex < 0 ? start : spreadIndex)
          ? evaluateAt(index)
          : [],
    );
  return {
    site,
    caller,
    getThis,
    getRestArguments,
    getArgument(index) {
      if (spreadIndex < 0 || index < spreadIndex) return index < args.length ? evaluateAt(index) : undefined;
      if (spreadIndex < args.length - 1) return [createLost(site)];
      return slice.readProperty(evaluateAt(spreadIndex), {
        key: String(index - spreadIndex),
        site: getChild(site, args[spreadIndex]!),
        activation: caller,
        iterates: true,
      });
    },
  };
}

/** Each function that the call or `new` at `path` may invoke directly. */
export function listCallTargets(slice: Slice, path: Path, activation: Activation): CallTarget[] {
  const site = path as Path<CallNode>;
  const callee = getInner(site, site.node.callee);
  const invoke = (getThis: Thunk): Invocation => createInvocation(slice, site, activation, getThis);
  const member =
    callee.node.type === 'MemberExpression' && site.node.type === 'CallExpression' ? callee.node : undefined;
  const key = member && getKey(member);
  if (callee.node.type === 'Super' || member?.object.type === 'Super') {
    const getThis = (): Value[] => evaluateThis(slice, site, activation);
    const callees = member
      ? getThis().flatMap((receiver) =>
          key && receiver.kind === 'object' && receiver.classValue
            ? readClassMember(slice, receiver, key, callee, activation, true)
            : createLost(site),
        )
      : listClassChain(
          slice,
          slice.evaluateMerged(findClosest(site, isClass)!, activation)[0] as Closure,
        ).slice(1, 2);
    return callees.map((value) => ({ callee: value, invocation: invoke(getThis) }));
  }
  if (!member) {
    return slice.evaluate(callee, activation).flatMap((value) =>
      isNullish(value)
        ? []
        : bindTarget({
            callee: value,
            invocation: invoke(() => [createLostReceiver(slice, value, site, false)]),
          }),
    );
  }
  const receivers = slice.evaluate(getChild(callee, member.object), activation);
  const keyPath = key === undefined ? getChild(callee, member.property) : undefined;
  return receivers.flatMap((receiver): CallTarget[] => {
    const invocation = invoke(() => [receiver]);
    if (receiver.kind === 'closure' && (key === 'call' || key === 'apply'))
      return [bindTarget({ callee: receiver, invocation: forwardInvocation(slice, invocation, key) })];
    // Searching for assignments is pointless for a method of a library's object.
    if (receiver.kind === 'opaque') return [{ callee: { ...receiver, site: callee }, invocation, receiver }];
    return slice
      .readProperty([receiver], { key, keyPath, site: callee, activation })
      .flatMap((value) => (isNullish(value) ? [] : bindTarget({ callee: value, invocation, receiver })));
  });
}

export function createLostTarget(slice: Slice, call: Path, activation: Activation): CallTarget {
  return {
    callee: createLost(call),
    invocation: createInvocation(slice, call as Path<CallNode>, activation, () => [createLost(call)]),
  };
}

/** The invocation that `fn.call(…)` or `fn.apply(…)` makes. */
function forwardInvocation(slice: Slice, outer: Invocation, method: 'call' | 'apply'): Invocation {
  const { site, caller } = outer;
  const getThis = (): Value[] => outer.getArgument(0) ?? [createLost(site)];
  if (method === 'call')
    return {
      site,
      caller,
      getThis,
      getArgument: (index) => outer.getArgument(index + 1),
      getRestArguments: (start) => outer.getRestArguments(start + 1),
    };
  const getList = (): Value[] => outer.getArgument(1) ?? [];
  const getArgument = (index: number): Value[] =>
    slice.readProperty(getList(), { key: String(index), site, activation: caller, iterates: true });
  return { site, caller, getThis, getArgument, getRestArguments: () => slice.iterate(getList(), site) };
}

/** Applies the receiver and the arguments of `bind`. */
function bindTarget(target: CallTarget): CallTarget {
  const { callee, invocation } = target;
  if (callee.kind !== 'closure' || !callee.binding) return target;
  const { binding } = callee;
  const boundCount = Math.max(0, (binding.site.node as CallNode).arguments.length - 1);
  const getArgument = (index: number): Value[] | undefined =>
    index < boundCount ? binding.getArgument(index + 1) : invocation.getArgument(index - boundCount);
  return {
    ...target,
    invocation: { ...invocation, getArgument, getThis: () => binding.getArgument(0) ?? [] },
  };
}

/** The `this` of a function that is called without its object. A library may pass an object of its own. */
export function createLostReceiver(slice: Slice, callee: Value, call: Path, isLibraryCall: boolean): Value {
  if (callee.kind !== 'closure') return createLost(call);
  const { read } = callee;
  const isMethod = callee.site.parent!.node.type === 'MethodDefinition';
  if (!read && isLibraryCall)
    return createOpaque(callee.site, {
      reason: (noun) =>
        `A \`function\` callback does not inherit \`this\`, which is ${noun} here. An arrow function would.`,
      isDefined: false,
    });
  const name = read ? slice.project.quote(read) : slice.project.quote(call, (call.node as CallNode).callee);
  const reason = (): string =>
    read
      ? `${name} is taken from its object here without being bound, so it loses its \`this\`.`
      : `${name} is called here without a receiver, so it has no \`this\`.`;
  return createUndefined(read ?? call, reason, {
    route: read && callee.route,
    isWrongReceiver: isLibraryCall || !isMethod,
  });
}

/** The user's functions that a call passes to a built-in or a library, and how that calls them. */
export function listCallbackTargets(slice: Slice, target: CallTarget): CallTarget[] {
  if (target.callee.kind === 'closure') return [];
  const call = toModelCall(slice, target);
  const count = (target.invocation.site.node as CallNode).arguments.length;
  return Array.from({ length: count }, (_, index) => index).flatMap((index) =>
    (target.invocation.getArgument(index) ?? []).flatMap((callee) => {
      if (callee.kind !== 'closure') return [];
      const invocations = getCallbackInvocation(findModel(call), call, index, (isLibraryCall) => [
        createLostReceiver(slice, callee, call.site, isLibraryCall),
      ]);
      return invocations.map((invocation) => bindTarget({ callee, invocation }));
    }),
  );
}

function toModelCall(slice: Slice, target: CallTarget): ModelCall {
  const { callee, receiver, invocation } = target;
  const site = invocation.site as Path<CallNode>;
  return {
    slice,
    site,
    callee,
    receiver,
    invocation,
    activation: invocation.caller,
    getArgument: (index) => invocation.getArgument(index) ?? [],
    invokeCallback(index = 0) {
      const callbacks = invocation.getArgument(index) ?? [];
      const targets = listCallbackTargets(slice, target).filter((each) =>
        callbacks.some((value) => value.site.node === each.callee.site.node),
      );
      const others = callbacks
        .filter(({ kind }) => kind !== 'closure')
        .map((value) =>
          value.kind === 'built-in' && /^(?:Number|parseInt|parseFloat)$/.test(value.name)
            ? createOpaque(site, {
                isDefined: true,
                isNonNull: true,
                reason: () => `${slice.project.quote(site)} converted a value that is not a number.`,
              })
            : createLost(site),
        );
      return [
        ...targets.flatMap((each) => slice.callFunction(each.callee as Closure, each.invocation)),
        ...others,
      ];
    },
  };
}

export function evaluateCall(slice: Slice, path: Path, activation: Activation): Value[] {
  const { node } = path as Path<CallNode>;
  const targets = slice.listCallTargets(path, activation);
  const values = targets.flatMap((target): Value[] => {
    const { callee, invocation, receiver } = target;
    if (callee.kind === 'closure') {
      return node.type === 'NewExpression'
        ? [createObject(path, 'Object', { classValue: callee, construction: invocation, scope: activation })]
        : slice.callFunction(callee, invocation);
    }
    if (callee.kind !== 'opaque' && callee.kind !== 'built-in') return [];
    const call = toModelCall(slice, target);
    const result = findModel(call)?.getResult?.(call);
    const producer = slice.internProducer({ site: path, activation });
    if (result) return result.map((value) => (value.site.node === node ? { producer, ...value } : value));
    const isNew = node.type === 'NewExpression';
    // The other methods of the standard's classes return an object or a primitive, and never undefined.
    const isStandard = callee.kind === 'built-in' && !!receiver && !!getPrototype(receiver);
    const reason = (noun: string): string => `${slice.project.quote(path)} returned ${noun}.`;
    return [
      createOpaque(path, {
        reason,
        producer,
        isLost: callee.kind === 'opaque' && callee.isLost,
        isDefined: isNew || isStandard,
        isNonNull: isNew || isStandard,
      }),
    ];
  });
  const callee = getInner(path, node.callee);
  const isOptional =
    (node.type === 'CallExpression' && node.optional) ||
    (callee.node.type === 'MemberExpression' && callee.node.optional);
  const skipped = isOptional
    ? slice
        .evaluate(callee, activation)
        .filter(isNullish)
        .map((value): Value => ({ ...value, type: 'undefined' }))
    : [];
  return [...values, ...skipped];
}

export function callFunction(slice: Slice, { site: unit, scope }: Closure, invocation: Invocation): Value[] {
  if (!isFunction(unit.node)) return [createLost(invocation.site)];
  const node = unit.node as NodeOfType<'FunctionDeclaration'>;
  const activation = slice.enterFunction(unit, scope, invocation);
  if (node.generator) {
    const { site } = invocation;
    return [
      createObject(site, 'Generator', {
        getItems: () => evaluateYields(slice, activation),
        readOwn: () => [createLost(site)],
        scope: activation,
      }),
    ];
  }
  const getResults = (): Value[] =>
    slice.memoizeValues(activation, 'returns', invocation.site, () => evaluateReturns(slice, activation));
  return node.async ? [{ ...createPromise(invocation.site, getResults), scope: activation }] : getResults();
}
