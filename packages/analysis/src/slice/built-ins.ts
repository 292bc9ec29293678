// The models of ECMAScript's and Node's built-ins, as one table. A function without a model has an opaque result.
import { findBinding, findReferences, isFunction, unwrap, type Path } from '@backtrail/compiler';
import { createMapEntry, listMapKeys } from './collections.ts';
import { getFirstElementText, isLookupGuarded, listFacts } from './guards.ts';
import { findHookModel } from './hooks.ts';
import { convertToNumbers, propagateDefects } from './numbers.ts';
import { createLayeredObject } from './objects.ts';
import { isBuiltInMethod } from './runtime.ts';
import type { Slice } from './slice.ts';
import { getChild, getInner, getKey, getLastName, getUnit, type CallNode } from './syntax.ts';
import {
  addStep,
  awaitValues,
  createArray,
  createLost,
  createObject,
  createOpaque,
  createPrimitive,
  createPromise,
  createTuple,
  createUndefined,
  excludeNullish,
  type Activation,
  type Invocation,
  type ObjectValue,
  type Primitive,
  type Thunk,
  type Value,
} from './values.ts';

export interface ModelCall {
  readonly slice: Slice;
  readonly site: Path<CallNode>;
  readonly activation: Activation;
  readonly callee: Value;
  readonly receiver: Value | undefined;
  readonly invocation: Invocation;
  /** Empty for an omitted argument. */
  getArgument(index: number): Value[];
  /** What the function that is argument `index` returns. */
  invokeCallback(index?: number): Value[];
}

export interface Model {
  /** Undefined means an opaque result. */
  readonly getResult?: (call: ModelCall) => Value[] | undefined;
  /** The arguments with which it calls the function that is its argument `index`. Undefined means opaque ones. */
  readonly getCallbackArguments?: (call: ModelCall, index: number) => Thunk[] | undefined;
}

const listItems = ({ slice, receiver, site }: ModelCall): Value[] => slice.iterate([receiver!], site);
const listArgumentItems = (call: ModelCall): Value[] => call.slice.iterate(call.getArgument(0), call.site);
const createNumber = ({ site }: ModelCall): Value[] => [createPrimitive(site, 'number')];
const returning = (type: Primitive['type']): Model => ({
  getResult: ({ site }) => [createPrimitive(site, type)],
});
const returningArray = (getItems: (call: ModelCall) => Value[]): Model => ({
  getResult: (call) => [createArray(call.site, () => getItems(call), { scope: call.activation })],
});
const returningPromise = (getItems: (call: ModelCall) => Value[]): Model => ({
  getResult: (call) => [createPromise(call.site, () => getItems(call))],
});
const iterating = (model: Model): Model => ({
  ...model,
  getCallbackArguments: (call) => [() => listItems(call), () => createNumber(call), () => [call.receiver!]],
});
const returningNumber = (...kept: Primitive['defect'][]): Model => ({
  getResult: (call) =>
    propagateDefects(
      convertToNumbers(call.slice, call.invocation.getRestArguments(0), call.site),
      call.site,
      ['NaN', ...kept],
    ),
});

/** The result of a lookup that finds nothing. */
function createMiss(call: ModelCall, problem: string, type: 'undefined' | 'null' = 'undefined'): Value {
  const [key] = call.site.node.arguments;
  const lookup = key && { key: getChild(call.site, key), activation: call.activation };
  return createPrimitive(call.site, type, {
    lookup,
    reason: () => `${call.slice.project.quote(call.site)} ${problem}.`,
  });
}

function takeElement(call: ModelCall, problem: string): Value[] {
  const { node } = getInner(call.site, call.site.node.callee);
  const isGuarded =
    node.type === 'MemberExpression' && isLookupGuarded(call.site, getFirstElementText(node.object));
  return [...listItems(call), ...(isGuarded ? [] : [createMiss(call, problem)])];
}

function filterItems(call: ModelCall): Value[] {
  const predicate = call.site.node.arguments[0] && unwrap(call.site.node.arguments[0]);
  const isTruthy = (): boolean => {
    if (!predicate || !isFunction(predicate)) return getLastName(predicate!) === 'Boolean';
    const name = predicate.params[0] && getLastName(predicate.params[0]);
    // A predicate that reads a property of its parameter would itself have failed.
    return (
      predicate.body!.type !== 'BlockStatement' &&
      (listFacts(predicate.body!, true).some(({ subject }) => subject === name) ||
        call.slice.project.getText(call.site, predicate.body!).includes(`${name}.`))
    );
  };
  return predicate && isTruthy() ? excludeNullish(listItems(call)) : listItems(call);
}

function mapItems(call: ModelCall): Value[] {
  const { slice, site, activation } = call;
  const getItems = (): Value[] => call.invokeCallback();
  const isInRange = (index: number): boolean =>
    slice
      .readProperty([call.receiver!], { key: String(index), site, activation, keepsAbsent: true })
      .every(({ kind }) => kind !== 'absent' && call.receiver!.kind === 'object');
  return [
    createArray(site, getItems, {
      getItem: (index) => (isInRange(index) ? getItems() : undefined),
      scope: activation,
    }),
  ];
}

function flatten({ slice, site }: ModelCall, values: Value[]): Value[] {
  return values.flatMap((value) =>
    value.kind === 'opaque' || (value.kind === 'object' && value.className === 'Array')
      ? slice.iterate([value], site)
      : value,
  );
}

function readProperties(call: ModelCall): Value[] {
  const read = { key: undefined, site: call.site, activation: call.activation, keepsAbsent: true };
  return call.slice
    .readProperty(call.getArgument(0), read)
    .flatMap((value) =>
      value.kind === 'absent'
        ? []
        : value.kind === 'opaque' && value.site === call.site
          ? { ...value, isDefined: true }
          : value,
    );
}

function listKeys(call: ModelCall): Value[] {
  return call.getArgument(0).map((keyOwner) => createPrimitive(call.site, 'string', { keyOwner }));
}

function readEntries(call: ModelCall, index: number): Value[] {
  return call.slice
    .readProperty(listArgumentItems(call), {
      key: String(index),
      site: call.site,
      activation: call.activation,
      iterates: true,
      keepsAbsent: true,
    })
    .filter(({ kind }) => kind !== 'absent');
}

function createParsedData(call: ModelCall, description: string): Value[] {
  const { site, slice } = call;
  return [
    createOpaque(site, {
      source: { site, description },
      isDefined: true,
      isSeldomNullish: true,
      reason: (noun) => `${slice.project.quote(site)} returned ${noun}.`,
    }),
  ];
}

function createText({ site }: ModelCall, description: string): Value[] {
  return [createPrimitive(site, 'string', { source: { site, description } })];
}

function readFile(call: ModelCall): Value[] {
  return call.site.node.arguments.length > 1
    ? createText(call, 'the file')
    : [
        createOpaque(call.site, {
          isDefined: true,
          isNonNull: true,
          source: { site: call.site, description: 'the file' },
        }),
      ];
}

function combinePromises(call: ModelCall, toResult: (values: Value[]) => Value[]): Value[] {
  const { slice, site } = call;
  return call.getArgument(0).map((list) => {
    const getItem = (index: number): Value[] | undefined => {
      const items = slice.readProperty([list], {
        key: String(index),
        site,
        activation: call.activation,
        iterates: true,
        keepsAbsent: true,
      });
      return items.some(({ kind }) => kind === 'absent') ? undefined : toResult(items);
    };
    return createArray(site, () => toResult(slice.iterate([list], site)), {
      getItem,
      scope: call.activation,
    });
  });
}

function createSettledResults({ slice, site, activation }: ModelCall, values: Value[]): Value[] {
  const status = { key: 'status', getValues: () => [createPrimitive(site, 'string')] };
  const fulfilled = createLayeredObject(slice, site, activation, [
    status,
    { key: 'value', getValues: () => awaitValues(values) },
  ]);
  const rejected = createLayeredObject(slice, getChild(site, site.node.callee), activation, [
    status,
    { key: 'reason', getValues: () => [createOpaque(site)] },
  ]);
  return [fulfilled, rejected];
}

/** The arguments of each call of the executor's `resolve`. */
function listResolvedValues({ slice, site, activation }: ModelCall): Value[] {
  const executor = site.node.arguments[0] && getInner(site, site.node.arguments[0]);
  const parameter = executor && isFunction(executor.node) && executor.node.params[0];
  const binding =
    parameter &&
    parameter.type === 'Identifier' &&
    findBinding(parameter.name, getChild(executor, parameter));
  if (!binding) return [createLost(site)];
  return findReferences(binding, slice.project.getModule(site).text).flatMap((reference) => {
    const call = reference.parent!;
    if (call.node.type !== 'CallExpression' || call.node.callee !== reference.node)
      return createLost(reference);
    const [argument] = call.node.arguments;
    if (!argument)
      return createUndefined(call, () => 'The promise is resolved here without a value.', {
        isCertain: true,
      });
    return addStep(
      slice.evaluate(getChild(call, argument), slice.getActivation(getUnit(call), activation)),
      call,
    );
  });
}

function createDate(call: ModelCall): Value[] {
  const { site, slice } = call;
  const reason = (): string => `${slice.project.quote(site)} was given something that is not a valid date.`;
  const invalid = call.invocation.getRestArguments(0).flatMap((value) => {
    if (value.kind === 'object' && value.className === 'Date') return value.isInvalid ? value : [];
    if (value.kind === 'primitive' && (value.defect === 'NaN' || value.type === 'undefined'))
      return createObject(value.site, 'Date', {
        isInvalid: true,
        reason: value.reason && (() => value.reason!('undefined')),
        route: { path: site, previous: value.route },
      });
    // The line that selected a field of the data is nearer to the fault than the one that converts it.
    if (
      value.kind === 'opaque' &&
      value.isPart &&
      !value.isLost &&
      value.site.node.type === 'MemberExpression'
    )
      return createObject(value.site, 'Date', {
        isInvalid: true,
        source: value.source,
        reason: () => `${slice.project.quote(value.site)} is missing, or is not a valid date.`,
        route: { path: site, previous: value.route },
      });
    const isValid =
      value.kind === 'primitive' &&
      (value.type !== 'string' ||
        !Number.isNaN(Date.parse(value.literal as string)) ||
        getLastName((value.site.node as CallNode).callee ?? value.site.node) === 'toISOString');
    return isValid ? [] : createObject(site, 'Date', { isInvalid: true, reason, source: value.source });
  });
  return [createObject(site, 'Date'), ...invalid];
}

function createMatch(call: ModelCall): Value[] {
  const { site } = call;
  const groups = (): Value[] => [createOpaque(site, { isDefined: true, isNonNull: true })];
  const getItems = (): Value[] => [createPrimitive(site, 'string')];
  const match = createArray(site, getItems, {
    readOwn: groups,
    reason: () => 'That group of the pattern captured nothing.',
    getItem: (index) => (index === 0 ? getItems() : undefined),
  });
  return [match, createMiss(call, 'found no match', 'null')];
}

const MODELS = new Map(
  Object.entries<Model>({
    'Array#find Array#findLast': iterating({
      getResult: (call) => [...filterItems(call), createMiss(call, 'found no element')],
    }),
    'Array#pop Array#shift': { getResult: (call) => takeElement(call, 'was called on an empty array') },
    'Array#at': { getResult: (call) => takeElement(call, 'has no element at that index') },
    'Array#map': iterating({ getResult: mapItems }),
    'Array#flatMap': iterating(returningArray((call) => flatten(call, call.invokeCallback()))),
    'Array#flat': returningArray((call) => flatten(call, listItems(call))),
    'Array#filter': iterating(returningArray(filterItems)),
    'Array#forEach': iterating({
      getResult: (call) => [
        createUndefined(call.site, () => '`forEach` returns nothing.', { isCertain: true }),
      ],
    }),
    'Array#some Array#every': iterating(returning('boolean')),
    'Array#findIndex Array#findLastIndex': iterating(returning('number')),
    'Array#sort Array#toSorted': {
      ...returningArray(listItems),
      getCallbackArguments: (call) =>
        [0, 1].map(
          () => () =>
            listItems(call).filter((value) => value.kind !== 'primitive' || value.type !== 'undefined'),
        ),
    },
    'Array#slice Array#splice Array#reverse Array#toReversed Array#values Set#values Set#keys':
      returningArray(listItems),
    'Array#concat': returningArray((call) => [
      ...listItems(call),
      ...flatten(call, call.invocation.getRestArguments(0)),
    ]),
    'Array#fill': returningArray((call) => call.getArgument(0)),
    'Array#entries': returningArray((call) => [
      createTuple(call.site, [() => createNumber(call), () => listItems(call)]),
    ]),
    'Array#reduce Array#reduceRight': {
      getResult: (call) => [...(call.invocation.getArgument(1) ?? listItems(call)), ...call.invokeCallback()],
      getCallbackArguments: (call) => [
        () => call.slice.evaluate(call.site, call.activation),
        () => listItems(call),
        () => createNumber(call),
      ],
    },
    'Array.from': {
      ...returningArray((call) =>
        call.site.node.arguments.length > 1 ? call.invokeCallback(1) : listArgumentItems(call),
      ),
      getCallbackArguments: (call) => [() => listArgumentItems(call), () => createNumber(call)],
    },
    'Array new_Array': returningArray(() => []),
    new_Set: {
      getResult: (call) => [
        createObject(call.site, 'Set', { getItems: () => listArgumentItems(call), scope: call.activation }),
      ],
    },
    'new_Map new_WeakMap': {
      getResult: (call) => [
        createObject(call.site, 'Map', {
          getItems: () => readEntries(call, 1),
          getMapKeys: () => readEntries(call, 0),
          scope: call.activation,
        }),
      ],
    },
    'Map.groupBy': {
      getResult: (call) => [
        createObject(call.site, 'Map', {
          getItems: () => [createArray(call.site, () => listArgumentItems(call))],
          getMapKeys: () => call.invokeCallback(1),
          scope: call.activation,
        }),
      ],
      getCallbackArguments: (call) => [() => listArgumentItems(call), () => createNumber(call)],
    },
    'Map#get': {
      getResult: (call) => [
        ...call.slice.getItems(call.receiver as ObjectValue),
        ...(isLookupGuarded(call.site) ? [] : [createMiss(call, 'found no entry for that key')]),
      ],
    },
    'Map#values': returningArray((call) => call.slice.getItems(call.receiver as ObjectValue)),
    'Map#keys': returningArray((call) => listMapKeys(call.slice, call.receiver as ObjectValue)),
    'Map#entries': returningArray((call) => [
      createMapEntry(call.slice, call.receiver as ObjectValue, call.site),
    ]),
    'Map#forEach': {
      getCallbackArguments: (call) => [
        () => call.slice.getItems(call.receiver as ObjectValue),
        () => listMapKeys(call.slice, call.receiver as ObjectValue),
      ],
    },
    'Set#forEach': iterating({}),
    'Map#set Set#add': { getResult: (call) => [call.receiver!] },
    'Object.keys': returningArray(listKeys),
    'Object.values': returningArray(readProperties),
    'Object.entries': returningArray((call) => [
      createTuple(call.site, [() => listKeys(call), () => readProperties(call)]),
    ]),
    'Object.fromEntries': {
      getResult: (call) => [
        createLayeredObject(call.slice, call.site, call.activation, [
          { key: undefined, getValues: () => readEntries(call, 1) },
        ]),
      ],
    },
    'Object.assign': {
      getResult: (call) => [
        createLayeredObject(
          call.slice,
          call.site,
          call.activation,
          call.site.node.arguments.map((_, index) => ({ getObjects: () => call.getArgument(index) })),
        ),
      ],
    },
    'Object.create': {
      getResult: (call) => [
        createLayeredObject(call.slice, call.site, call.activation, [
          { getObjects: () => call.getArgument(0) },
        ]),
      ],
    },
    'Object.freeze Object.seal structuredClone': { getResult: (call) => call.getArgument(0) },
    'Function#bind': {
      getResult: ({ receiver, invocation }) =>
        receiver!.kind === 'closure'
          ? [{ ...receiver!, binding: receiver!.binding ?? invocation }]
          : undefined,
    },
    require: {
      getResult: ({ slice, site }) => {
        const [specifier] = site.node.arguments;
        return specifier?.type === 'Literal' && typeof specifier.value === 'string'
          ? slice.readImport(specifier.value, 'module.exports', site)
          : [createLost(site)];
      },
    },

    new_Promise: returningPromise(listResolvedValues),
    'Promise.resolve': returningPromise(
      (call) =>
        call.invocation.getArgument(0) ?? [
          createUndefined(call.site, () => 'The promise is resolved here without a value.'),
        ],
    ),
    'Promise.reject': returningPromise(() => []),
    'Promise.all': returningPromise((call) => combinePromises(call, awaitValues)),
    'Promise.allSettled': returningPromise((call) =>
      combinePromises(call, (values) => createSettledResults(call, values)),
    ),
    'Promise.race Promise.any': returningPromise(listArgumentItems),
    'Promise#then': {
      ...returningPromise((call) => [...call.invokeCallback(0), ...call.invokeCallback(1)]),
      getCallbackArguments: (call, index) =>
        index === 0 ? [() => awaitValues([call.receiver!])] : undefined,
    },
    'Promise#catch': returningPromise((call) => [call.receiver!, ...call.invokeCallback()]),
    'Promise#finally': returningPromise((call) => [call.receiver!]),
    'setTimeout setInterval': {
      getResult: ({ site }) => [createOpaque(site, { isDefined: true, isNonNull: true })],
      getCallbackArguments: (call) =>
        call.site.node.arguments.slice(2).map((_, index) => () => call.getArgument(index + 2)),
    },
    'setImmediate process.nextTick queueMicrotask': {
      getCallbackArguments: (call) =>
        call.site.node.arguments.slice(1).map((_, index) => () => call.getArgument(index + 1)),
    },

    'JSON.parse': {
      getResult: (call) =>
        createParsedData(
          call,
          call.getArgument(0).find(({ source }) => source)?.source!.description ?? 'the parsed JSON',
        ),
    },
    'JSON.stringify': {
      getResult: (call) => [
        createPrimitive(call.site, 'string', { isJson: true }),
        ...addStep(
          call.getArgument(0).filter((value) => value.kind === 'primitive' && value.type === 'undefined'),
          call.site,
        ),
      ],
    },
    fetch: returningPromise(({ site }) => [createOpaque(site, { isDefined: true, isNonNull: true })]),
    'Response#json': returningPromise((call) => createParsedData(call, 'the response')),
    'Response#text': returningPromise((call) => createText(call, 'the response')),
    'node:fs.readFileSync': { getResult: readFile },
    'node:fs/promises.readFile node:fs.promises.readFile': returningPromise(readFile),

    'String#match RegExp#exec': { getResult: createMatch },
    'String#split': {
      getResult: ({ site }) => [
        createArray(site, () => [createPrimitive(site, 'string')], {
          getItem: (index) => (index === 0 ? [createPrimitive(site, 'string')] : undefined),
        }),
      ],
    },
    'String#trim String#trimStart String#trimEnd': {
      getResult: ({ site, receiver }) => [createPrimitive(site, 'string', { source: receiver!.source })],
    },
    [`String Array#join Number#toFixed Number#toPrecision Date#toISOString Object#toString encodeURIComponent decodeURIComponent node:path.join node:path.resolve node:path.dirname node:path.basename node:path.extname node:url.fileURLToPath process.cwd ${'toLowerCase toUpperCase replace replaceAll slice substring padStart padEnd repeat charAt concat normalize'.replace(/\w+/g, 'String#$&')}`]:
      returning('string'),
    'Boolean Array.isArray Array#includes Map#has Set#has Map#delete Set#delete RegExp#test String#includes String#startsWith String#endsWith':
      returning('boolean'),
    'Date.now Math.random Array#push Array#unshift Array#indexOf String#indexOf': returning('number'),
    'Number parseInt parseFloat Number.parseInt Number.parseFloat Date.parse': {
      getResult: (call) => convertToNumbers(call.slice, call.getArgument(0), call.site, true),
    },
    'Math.floor Math.ceil Math.round Math.trunc': returningNumber('negative'),
    'Math.max Math.abs': returningNumber('fraction'),
    'Math.min Math.pow Math.sqrt Math.hypot': returningNumber('negative', 'fraction'),
    new_Date: { getResult: createDate },
    'Date#getTime Date#valueOf': {
      getResult: (call) =>
        propagateDefects(convertToNumbers(call.slice, [call.receiver!], call.site), call.site),
    },
  }).flatMap(([names, model]) => names.split(' ').map((name) => [name, model] as const)),
);

/**
 * For a method of an opaque value, the class is inferred only where the call cannot well mean anything else: an
 * iteration method or `then` with a function, a method that only strings have, or a body reader of a response.
 */
function inferMethod({ site, receiver }: ModelCall): string | undefined {
  const key = getKey(unwrap(site.node.callee));
  if (!key || !receiver) return undefined;
  const [first] = site.node.arguments;
  if (/^(?:json|text)$/.test(key)) return first ? undefined : `Response#${key}`;
  if (key === 'toString') return 'Object#toString';
  const isCallback =
    first &&
    (isFunction(unwrap(first)) ||
      (/^(?:map|filter|forEach|then|catch)$/.test(key) && first.type !== 'ObjectExpression'));
  const classNames = isCallback
    ? ['Array', 'Promise']
    : isBuiltInMethod(key, ['Array'])
      ? receiver.source && !isBuiltInMethod(key, ['String'])
        ? ['Array']
        : []
      : ['String', 'Number', 'Date'];
  return classNames
    .map((name) => `${name}#${key}`)
    .find((name) => MODELS.has(name) && !(key === 'getTime' && receiver.kind === 'opaque'));
}

export function findModel(call: ModelCall): Model | undefined {
  const { callee, site } = call;
  const hook = findHookModel(call);
  if (hook) return hook;
  const name = callee.kind === 'built-in' ? callee.name : inferMethod(call);
  return MODELS.get(
    site.node.type === 'NewExpression'
      ? `new_${name}`
      : (name?.replace(/^\w+#toString$/, 'Object#toString') ?? ''),
  );
}
