// What the conditions around an expression prove about it.
import {
  canCompleteNormally,
  getStaticString,
  isFunction,
  unwrap,
  walk,
  type Path,
} from '@backtrail/compiler';
import { getKey, getLastName, getUnit, listPrecedingStatements } from './syntax.ts';
import { excludeNull, excludeUndefined, type Node, type Value } from './values.ts';

/** `subject` is an expression's canonical text. `present` means that a lookup of it finds an entry. */
interface Fact {
  readonly subject: string;
  readonly kind: 'defined' | 'nonNull' | 'present';
}

export interface Guard extends Fact {
  /** The offset of the condition. An assignment after it is not covered. */
  readonly start: number;
}

/** The same text for `a?.b!` and `a['b']`. Undefined for an expression that may differ between two evaluations. */
export function getCanonicalText(node: Node): string | undefined {
  node = unwrap(node);
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type === 'Literal') return `'${getStaticString(node) ?? node.raw}'`;
  const join = (owner: Node, key: string | undefined): string | undefined => {
    const text = getCanonicalText(owner);
    return text && key && `${text}[${key}]`;
  };
  if (node.type === 'MemberExpression') {
    const key = getKey(node);
    return join(node.object, key === undefined ? getCanonicalText(node.property) : `'${key}'`);
  }
  // `map.get(key)` and `map.has(key)` are written as `map[key]`.
  const callee = node.type === 'CallExpression' && node.arguments.length > 0 && unwrap(node.callee);
  const isLookup =
    callee && callee.type === 'MemberExpression' && /^(?:get|has|set)$/.test(getKey(callee) ?? '');
  return isLookup && 'arguments' in node
    ? join(callee.object, getCanonicalText(node.arguments[0]!))
    : undefined;
}

function canGuard({ type }: Node): boolean {
  return type === 'IfStatement' || type === 'ExpressionStatement';
}

/** @param crossesFunctions For a constant, which a condition outside a closure still covers. */
export function findGuards(path: Path, subject: string | undefined, crossesFunctions = false): Guard[] {
  const guards: Guard[] = [];
  const add = (test: Node | null, outcome: boolean): void => {
    for (const fact of test ? listFacts(test, outcome) : [])
      if (fact.subject === subject) guards.push({ ...fact, start: test!.start });
  };
  for (let unit: Path | undefined = subject ? path : undefined; unit;) {
    for (const { node } of listPrecedingStatements(unit, canGuard)) {
      if (node.type === 'IfStatement') {
        if (!canCompleteNormally(node.consequent) || assignsSubject(node.consequent, subject!))
          add(node.test, false);
        else if (node.alternate && !canCompleteNormally(node.alternate)) add(node.test, true);
      }
      const call = node.type === 'ExpressionStatement' && node.expression;
      if (call && call.type === 'CallExpression' && assignsSubject(node, subject!))
        guards.push({ subject: subject!, kind: 'present', start: node.start });
      if (
        call &&
        call.type === 'CallExpression' &&
        /^(?:assert|ok|invariant)$/.test(getLastName(call.callee) ?? '')
      )
        add(call.arguments[0] ?? null, true);
    }
    let child: Path = unit;
    for (; child.parent && !isFunction(child.parent.node); child = child.parent) {
      const { node } = child.parent;
      if (node.type === 'LogicalExpression' && node.right === child.node && node.operator !== '??')
        add(node.left, node.operator === '&&');
      else if ('test' in node && node.type !== 'SwitchCase' && node.type !== 'DoWhileStatement') {
        const isAlternate = 'alternate' in node && node.alternate === child.node;
        const isBody = ('consequent' in node ? node.consequent : node.body) === child.node;
        if (isAlternate || isBody) add(node.test, isBody);
      }
    }
    unit = crossesFunctions ? child.parent : undefined;
  }
  return guards;
}

export function applyGuards(values: Value[], guards: readonly Guard[]): Value[] {
  if (guards.some(({ kind }) => kind === 'defined')) values = excludeUndefined(values);
  return guards.some(({ kind }) => kind === 'nonNull') ? excludeNull(values) : values;
}

/** Whether other code can run between a condition and `path`, and change the property that it tested. */
export function isSuspendedAfter({ start }: Guard, path: Path): boolean {
  let isSuspended = false;
  const unit = getUnit(path);
  walk(unit, ({ node }) => {
    if (node.type === 'AwaitExpression' || node.type === 'YieldExpression')
      isSuspended ||= node.start > start && node.end <= path.node.start;
    return node === unit.node || (node.end > start && node.start < path.node.start && !isFunction(node));
  });
  return isSuspended;
}

/** Whether `path` is in a branch that runs only if it is nullish or falsy, as in `if (!user) user.id`. */
export function isTestedAsMissing(path: Path): boolean {
  const subject = getCanonicalText(path.node);
  for (let child = path; child.parent && !isFunction(child.node); child = child.parent) {
    const { node } = child.parent;
    // What would hold if `child` were skipped.
    let facts: Fact[] = [];
    if (node.type === 'LogicalExpression' && node.right === child.node)
      facts = listFacts(node.left, node.operator !== '&&');
    else if ('consequent' in node && node.type !== 'SwitchCase' && node.test !== child.node)
      facts = listFacts(node.test, node.consequent !== child.node);
    if (facts.some((fact) => fact.subject === subject)) return !assignsSubject(child.node, subject!);
  }
  return false;
}

/** Whether a condition proves that the lookup at `path` finds an entry. */
export function isLookupGuarded(
  path: Path,
  subject: string | undefined = getCanonicalText(path.node),
): boolean {
  return findGuards(path, subject).some(({ kind }) => kind !== 'nonNull');
}

/** The subject that stands for "`array` is not empty". */
export function getFirstElementText(array: Node): string | undefined {
  const text = getCanonicalText(array);
  return text && `${text}['0']`;
}

/** What holds when `test` is truthy, or with `outcome` false, when it is falsy. */
export function listFacts(test: Node, outcome: boolean): Fact[] {
  const node = unwrap(test);
  if (node.type === 'UnaryExpression' && node.operator === '!') return listFacts(node.argument, !outcome);
  if (node.type === 'LogicalExpression') {
    const provesBoth = node.operator === (outcome ? '&&' : '||');
    return provesBoth ? [...listFacts(node.left, outcome), ...listFacts(node.right, outcome)] : [];
  }
  if (node.type === 'BinaryExpression')
    return listComparisonFacts(node.operator, unwrap(node.left), unwrap(node.right), outcome);
  if (!outcome) return [];
  if (node.type === 'AssignmentExpression') return createNonNullishFacts(node.left);
  if (node.type === 'CallExpression') {
    const [first, second] = node.arguments;
    const name = getLastName(node.callee);
    if (name === 'has') return createPresentFacts(getCanonicalText(node));
    if (name === 'hasOwn' && second)
      return createPresentFacts(`${getCanonicalText(first!)}[${getCanonicalText(second)}]`);
    if (name === 'isArray' && first) return createNonNullishFacts(first);
  }
  return [...createNonNullishFacts(node), ...createPresentFacts(getNonEmptyText(node))];
}

function listComparisonFacts(operator: string, left: Node, right: Node, outcome: boolean): Fact[] {
  if (operator === 'instanceof') return outcome ? createNonNullishFacts(left) : [];
  if (operator === 'in')
    return outcome ? createPresentFacts(`${getCanonicalText(right)}[${getCanonicalText(left)}]`) : [];
  if (
    operator === (outcome ? '<' : '>=') &&
    getLastName(right) === 'length' &&
    right.type === 'MemberExpression'
  ) {
    return createPresentFacts(`${getCanonicalText(right.object)}[${getCanonicalText(left)}]`);
  }
  const literal =
    right.type === 'Literal' ? right.value : getLastName(right) === 'undefined' ? undefined : right;
  if (operator === (outcome ? '>' : '<=') && typeof literal === 'number')
    return createPresentFacts(getNonEmptyText(left));
  if (!/^[=!]==?$/.test(operator)) return [];
  const isEqual = operator.startsWith('=') === outcome;
  if (left.type === 'UnaryExpression' && left.operator === 'typeof') {
    const facts = createNonNullishFacts(left.argument);
    return (literal === 'undefined') === isEqual
      ? []
      : facts.filter(({ kind }) => kind === 'defined' || (isEqual && literal !== 'object'));
  }
  if (isEqual)
    return literal === undefined || literal === null || literal === right ? [] : createNonNullishFacts(left);
  if (literal === 0) return createPresentFacts(getNonEmptyText(left));
  if (literal !== undefined && literal !== null) return [];
  const facts = createNonNullishFacts(left);
  return operator.length === 2
    ? facts
    : facts.filter(({ kind }) => kind === (literal === null ? 'nonNull' : 'defined'));
}

/** Facts about `node` and each object that it is read from, as in `a?.b`. */
function createNonNullishFacts(node: Node): Fact[] {
  node = unwrap(node);
  const subject = getCanonicalText(node);
  const own: Fact[] = subject
    ? [
        { subject, kind: 'defined' },
        { subject, kind: 'nonNull' },
      ]
    : [];
  return node.type === 'MemberExpression'
    ? [...own, ...createNonNullishFacts(node.object).filter(({ kind }) => kind === 'defined')]
    : own;
}

function createPresentFacts(subject: string | undefined): Fact[] {
  return subject ? [{ subject, kind: 'present' }] : [];
}

function getNonEmptyText(length: Node): string | undefined {
  return length.type === 'MemberExpression' && getKey(length) === 'length'
    ? getFirstElementText(length.object)
    : undefined;
}

/** Recognizes the body of `if (!x) x = create()` and `if (!map.has(key)) map.set(key, create())`. */
function assignsSubject(statement: Node, subject: string): boolean {
  let isFound = false;
  walk({ node: statement, parent: undefined }, ({ node }) => {
    const target =
      node.type === 'AssignmentExpression'
        ? node.left
        : node.type === 'CallExpression' && getLastName(node.callee) === 'set' && node;
    isFound ||= !!target && getCanonicalText(target) === subject;
    return /^(?:Block|Expression)Statement$/.test(node.type);
  });
  return isFound;
}
