import { isFunction, unwrap, type Identifier, type NodeOfType, type Path } from '@backtrail/compiler';
import { evaluateCall } from './calls.ts';
import { evaluateThis } from './classes.ts';
import { applyGuards, findGuards, getCanonicalText, isSuspendedAfter } from './guards.ts';
import { evaluateModuleObject } from './modules.ts';
import { convertToNumbers, evaluateArithmetic, propagateDefects } from './numbers.ts';
import { createObjectLiteral } from './objects.ts';
import { describeNullishLiteral } from './reasons.ts';
import type { Slice } from './slice.ts';
import { getChild, getInner, getKey, isClass } from './syntax.ts';
import {
  awaitValues,
  createArray,
  createLost,
  createObject,
  createPrimitive,
  createPromise,
  createUndefined,
  excludeNullish,
  isNullish,
  type Activation,
  type Node,
  type Primitive,
  type Producer,
  type Value,
} from './values.ts';
import { evaluateVariable } from './variables.ts';

export function evaluateExpression(slice: Slice, path: Path, activation: Activation): Value[] {
  const { node } = path;
  const evaluate = (child: Node): Value[] => slice.evaluate(getChild(path, child), activation);
  const getProducer = (): Producer => slice.internProducer({ site: path, activation });
  const evaluateOperator = (operator: string, left: Node, right: Node): Value[] =>
    evaluateArithmetic(slice, path, operator, evaluate(left), evaluate(right)).map((value) =>
      value.kind === 'primitive' && value.type === 'string' ? { ...value, producer: getProducer() } : value,
    );
  if (unwrap(node) !== node) return slice.evaluate(getInner(path.parent!, node), activation);
  if (isFunction(node) || isClass(node)) return [{ kind: 'closure', site: path, scope: activation }];
  const moduleObject = evaluateModuleObject(slice, path);
  if (moduleObject) return moduleObject;
  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return evaluateVariable(slice, path as Path<Identifier>, activation);
    case 'ThisExpression':
      return evaluateThis(slice, path, activation);
    case 'Super':
      return [createLost(path)];
    case 'Literal': {
      if ('regex' in node) return [createObject(path, 'RegExp')];
      if (node.value === null)
        return [
          createPrimitive(path, 'null', {
            isCertain: true,
            reason: () => describeNullishLiteral(slice, path, 'null'),
          }),
        ];
      return [createPrimitive(path, typeof node.value as Primitive['type'], { literal: node.value })];
    }
    case 'TemplateLiteral':
      return [
        createPrimitive(path, 'string', {
          literal: node.expressions.length === 0 ? node.quasis[0]!.value.cooked : undefined,
          producer: node.expressions.length > 0 ? getProducer() : undefined,
        }),
      ];
    case 'TaggedTemplateExpression':
      return [{ ...createLost(path), producer: getProducer() }];
    case 'ObjectExpression':
      return [createObjectLiteral(slice, path as Path<typeof node>, activation)];
    case 'ArrayExpression':
      return [createArrayLiteral(slice, path as Path<typeof node>, activation)];
    case 'MemberExpression':
      return evaluateMember(slice, path as Path<typeof node>, activation);
    case 'CallExpression':
    case 'NewExpression':
      return applyGuards(evaluateCall(slice, path, activation), findGuards(path, getCanonicalText(node)));
    case 'AwaitExpression':
      return awaitValues(evaluate(node.argument));
    case 'ImportExpression': {
      const specifier = node.source.type === 'Literal' && node.source.value;
      return [
        createPromise(path, () =>
          typeof specifier === 'string' ? slice.readImport(specifier, undefined, path) : [createLost(path)],
        ),
      ];
    }
    case 'ConditionalExpression':
      return [...evaluate(node.consequent), ...evaluate(node.alternate)];
    case 'SequenceExpression':
      return evaluate(node.expressions.at(-1)!);
    case 'LogicalExpression':
      return evaluateLogical(node.operator, evaluate(node.left), () => evaluate(node.right));
    case 'AssignmentExpression': {
      const operator = node.operator.slice(0, -1);
      if (!operator) return evaluate(node.right);
      if (/^(?:\?\?|\|\||&&)$/.test(operator))
        return evaluateLogical(operator, evaluate(node.left), () => evaluate(node.right));
      return evaluateOperator(operator, node.left, node.right);
    }
    case 'BinaryExpression':
      if (/^(?:[=!]==?|[<>]=?|in|instanceof)$/.test(node.operator)) return [createPrimitive(path, 'boolean')];
      return evaluateOperator(node.operator, node.left, node.right);
    case 'UnaryExpression':
      if (node.operator === 'void')
        return [createUndefined(path, () => '`void` gives undefined.', { isCertain: true })];
      if (node.operator === '+' || node.operator === '-')
        return propagateDefects(convertToNumbers(slice, evaluate(node.argument), path, true), path);
      return [
        createPrimitive(
          path,
          node.operator === 'typeof' ? 'string' : node.operator === '~' ? 'number' : 'boolean',
        ),
      ];
    case 'UpdateExpression':
      return [createPrimitive(path, 'number')];
    case 'JSXElement':
    case 'JSXFragment':
    case 'MetaProperty':
    case 'TSEnumDeclaration':
      return [{ ...createLost(path), isDefined: true, isNonNull: true }];
    default:
      return [createLost(path)];
  }
}

function evaluateLogical(operator: string, left: Value[], evaluateRight: () => Value[]): Value[] {
  const mayBeFalsy = (value: Value): boolean =>
    value.kind === 'opaque' || (value.kind === 'primitive' && !value.literal);
  if (operator === '&&') return [...left.filter(mayBeFalsy), ...evaluateRight()];
  const usesRight =
    left.length === 0 ||
    left.some((value) =>
      operator === '||' ? mayBeFalsy(value) : value.kind === 'opaque' || isNullish(value),
    );
  const kept = excludeNullish(left).filter(
    (value) => operator === '??' || value.kind !== 'primitive' || value.defect !== 'NaN',
  );
  return usesRight ? [...kept, ...evaluateRight()] : kept;
}

function evaluateMember(
  slice: Slice,
  path: Path<NodeOfType<'MemberExpression'>>,
  activation: Activation,
): Value[] {
  const { node } = path;
  const objects = slice.evaluate(getChild(path, node.object), activation);
  const key = getKey(node);
  const keyPath = key === undefined ? getChild(path, node.property) : undefined;
  const values = slice.readProperty(objects, { key, keyPath, site: path, activation });
  return applyGuards(
    [...values, ...listShortCircuits(objects, node)],
    findGuards(path, getCanonicalText(node)).filter((guard) => !isSuspendedAfter(guard, path)),
  );
}

/** `a?.b.c` is undefined where `a` is nullish, and the origin is that of `a`. */
function listShortCircuits(objects: readonly Value[], node: Node): Value[] {
  for (; node.type === 'MemberExpression'; node = node.object) {
    if (node.optional) return objects.filter(isNullish).map((value) => ({ ...value, type: 'undefined' }));
  }
  return [];
}

function createArrayLiteral(
  slice: Slice,
  path: Path<NodeOfType<'ArrayExpression'>>,
  activation: Activation,
): Value {
  const { elements } = path.node;
  const evaluateElement = (element: (typeof elements)[number]): Value[] => {
    if (!element) return [createUndefined(path, () => 'This array has a hole.')];
    const child = getChild(path, element);
    return element.type === 'SpreadElement'
      ? slice.iterate(slice.evaluate(getChild(child, element.argument), activation), child)
      : slice.evaluate(child, activation);
  };
  const getItem = (index: number): Value[] | undefined =>
    index < elements.length &&
    !elements.slice(0, index + 1).some((element) => element?.type === 'SpreadElement')
      ? evaluateElement(elements[index]!)
      : undefined;
  return createArray(path, () => elements.flatMap(evaluateElement), { getItem, scope: activation });
}
