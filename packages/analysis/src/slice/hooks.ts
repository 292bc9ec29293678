// The models of React's hooks. A hook returns what other code of the user's has stored, so it is never the origin.
import { findClosest, isFunction, walk, type NodeOfType, type Path } from '@backtrail/compiler';
import type { Model, ModelCall } from './built-ins.ts';
import { getChild, getDeclaredName, getLastName, getUnit, listPrecedingStatements } from './syntax.ts';
import {
  addStep,
  createLost,
  createTuple,
  createUndefined,
  isNullish,
  type Invocation,
  type Node,
  type Value,
} from './values.ts';

const REACT = /^p?react(?:\/(?:hooks|compat))?$/;
const BRANCH = /^(?:(?:If|Switch|Try|While|For\w*)Statement|(?:Conditional|Logical|Chain)Expression)$/;
const HOOK_NAME = /^use[A-Z]/;

const returningArgument: Model = { getResult: (call) => call.getArgument(0) };

const MODELS: Partial<Record<string, Model>> = {
  useState: { getResult: (call) => createStatePair(call, listStates) },
  useReducer: {
    getResult: (call) => createStatePair(call, listReducedStates),
    getCallbackArguments: (call, index) =>
      index === 0
        ? [() => readState(call), () => listUpdates(call).flatMap((update) => update.getArgument(0) ?? [])]
        : [() => call.getArgument(1)],
  },
  useContext: { getResult: listContextValues },
  useMemo: { getResult: (call) => call.invokeCallback() },
  // React itself assigns `current`, so the read is as far as a value can be followed.
  useRef: {},
  useCallback: returningArgument,
  memo: returningArgument,
};

const UNKNOWN_HOOK: Model = { getResult: ({ site }) => [createLost(site)] };

/** Undefined unless `call` calls a hook, or another modelled function of React, that a package exports. */
export function findHookModel({ callee, site }: ModelCall): Model | undefined {
  const specifier = callee.producer?.specifier;
  const name = getLastName(site.node.callee) ?? '';
  const model = REACT.test(specifier ?? '') && Object.hasOwn(MODELS, name) ? MODELS[name] : undefined;
  return model ?? (specifier && HOOK_NAME.test(name) ? UNKNOWN_HOOK : undefined);
}

/** `[state, update]`. The variable that receives `update` stands for that function. */
function createStatePair(call: ModelCall, listValues: (call: ModelCall) => Value[]): Value[] {
  const { slice, site, activation } = call;
  const getState = (): Value[] =>
    slice.memoizeValues(activation, `state ${site.node.end}`, site, () => listValues(call));
  const updater = findUpdater(site);
  return [
    createTuple(site, [
      getState,
      () => [updater ? { kind: 'closure', site: updater, scope: activation } : createLost(site)],
    ]),
  ];
}

function findUpdater(call: Path): Path | undefined {
  const declarator = call.parent!;
  if (declarator.node.type !== 'VariableDeclarator' || declarator.node.id.type !== 'ArrayPattern')
    return undefined;
  const [, node] = declarator.node.id.elements;
  return node?.type === 'Identifier' ? getChild(getChild(declarator, declarator.node.id), node) : undefined;
}

function readState({ slice, site, activation }: ModelCall): Value[] {
  return slice.readProperty(slice.evaluate(site, activation), { key: '0', site, activation, iterates: true });
}

/** The calls of a state's update function. An unknown call has lost arguments. */
function listUpdates({ slice, site }: ModelCall): Invocation[] {
  const { node } = site.parent!;
  const isUnused =
    node.type === 'VariableDeclarator' && node.id.type === 'ArrayPattern' && node.id.elements.length < 2;
  return isUnused ? [] : slice.findInvocations(findUpdater(site) ?? site);
}

function listStates(call: ModelCall): Value[] {
  const { slice, site } = call;
  // A function computes the state, from the previous one.
  const resolve = (invocation: Invocation, getPrevious: () => Value[] | undefined): Value[] | undefined =>
    invocation
      .getArgument(0)
      ?.flatMap((value) =>
        value.kind === 'closure'
          ? slice.callFunction(value, { ...invocation, getArgument: getPrevious })
          : value,
      );
  const createOmitted = (path: Path, reason: string): Value =>
    createUndefined(path, () => reason, { isCertain: true });
  const initial = resolve(call.invocation, () => undefined) ?? [createOmitted(site, '')];
  const describeInitial = (noun: string): string =>
    `The state starts as ${noun}, and a render runs before it is set.`;
  return [
    ...initial.map((value) =>
      isNullish(value) && value.isCertain ? { ...value, reason: describeInitial } : value,
    ),
    ...(initial.every(isNullish) && failsInFirstRender(call) ? [] : listUpdates(call)).flatMap(
      (update) =>
        resolve(update, () => readState(call)) ??
        createOmitted(update.site, 'This call sets the state to undefined.'),
    ),
  ];
}

/** Whether the failure is a read of the state's property that every render reaches, so that no update precedes it. */
function failsInFirstRender({ slice, site }: ModelCall): boolean {
  const declarator = site.parent!.node;
  const pattern = declarator.type === 'VariableDeclarator' && declarator.id;
  const state = pattern && pattern.type === 'ArrayPattern' && pattern.elements[0];
  const read = slice.stackPaths[0]?.parent;
  if (!state || state.type !== 'Identifier' || read?.node.type !== 'MemberExpression') return false;
  const { object, optional } = read.node;
  if (optional || object.type !== 'Identifier' || object.name !== state.name) return false;
  const boundary = findClosest(read, (node): node is Node => isFunction(node) || BRANCH.test(node.type));
  const hasEarlyExit = listPrecedingStatements(read).some(({ node }) => BRANCH.test(node.type));
  return boundary?.node === getUnit(site).node && !hasEarlyExit;
}

function listReducedStates(call: ModelCall): Value[] {
  const initial = call.site.node.arguments.length > 2 ? call.invokeCallback(2) : call.getArgument(1);
  return [...initial, ...call.invokeCallback(0)];
}

/** The values of the context's providers, and its default. */
function listContextValues(call: ModelCall): Value[] {
  const { slice, site } = call;
  const [context, other] = call.getArgument(0);
  const creation = context?.producer?.site as Path<NodeOfType<'CallExpression'>> | undefined;
  const isCreated =
    !other &&
    creation?.node.type === 'CallExpression' &&
    getLastName(creation.node.callee) === 'createContext';
  const name = isCreated && getDeclaredName(creation);
  if (!name) return [createLost(site)];

  const [argument] = creation.node.arguments;
  const reason = (): string =>
    `No provider of \`${name}\` is above this component, so this returns the default value.`;
  const defaults = argument
    ? slice.evaluateMerged(getChild(creation, argument))
    : [createUndefined(site, reason)];
  const values = defaults.map((value): Value => (isNullish(value) ? { ...value, site, reason } : value));
  const provider = new RegExp(`^<${RegExp.escape(name)}(?:\\.Provider)?\\s`);
  const { modules, isComplete } = slice.project.searchModules(`<${name}`);
  for (const { root } of modules)
    walk(root, (path) => {
      const { node, parent } = path;
      if (
        node.type !== 'JSXAttribute' ||
        node.name.name !== 'value' ||
        !provider.test(slice.project.getText(parent!))
      )
        return;
      const container = node.value && getChild(path, node.value);
      const expression =
        container?.node.type === 'JSXExpressionContainer'
          ? getChild(container, container.node.expression)
          : container;
      if (expression) values.push(...addStep(slice.evaluateMerged(expression), path));
    });
  // A provider may also be created under another name.
  return isComplete && values.length > defaults.length ? values : [...values, createLost(site)];
}
