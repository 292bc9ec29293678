// A test of one property, such as `switch (action.type)`, selects the objects that have that value.
import { contains, getStaticString, type Path } from '@backtrail/compiler';
import type { Slice } from './slice.ts';
import { getKey, getLastName, isUnit } from './syntax.ts';
import { listLiteralKeys, type Activation, type Node, type Value } from './values.ts';

interface TagTest {
  readonly member: Node;
  readonly tags: readonly (string | undefined)[];
}

/** Removes from `values`, those of the variable at `path`, the objects that an enclosing test excludes. */
export function selectByTag(slice: Slice, path: Path, activation: Activation, values: Value[]): Value[] {
  if (values.length < 2) return values;
  for (let inner = path; !isUnit(inner.node); inner = inner.parent!) {
    const { member, tags } = findTagTest(inner) ?? {};
    const isOfVariable =
      member?.type === 'MemberExpression' &&
      member.object.type === 'Identifier' &&
      member.object.name === getLastName(path.node);
    const key = isOfVariable && !contains(member, path.node) && getKey(member);
    if (!key || tags!.includes(undefined)) continue;
    values = values.filter((value) => {
      const read = { key, site: path, activation, keepsAbsent: true };
      const own = value.kind === 'object' ? listLiteralKeys(slice.readProperty([value], read)) : undefined;
      return own?.some((tag) => tags!.includes(tag)) ?? true;
    });
  }
  return values;
}

function findTagTest({ node, parent }: Path): TagTest | undefined {
  const owner = parent!.node;
  if (owner.type === 'IfStatement' && owner.consequent === node) {
    const { test } = owner;
    const isEquality = test.type === 'BinaryExpression' && test.operator.startsWith('==');
    return isEquality ? { member: test.left, tags: [getStaticString(test.right)] } : undefined;
  }
  if (owner.type !== 'SwitchStatement' || node.type !== 'SwitchCase') return undefined;
  // The cases before it that do not end with a jump fall through.
  const end = owner.cases.indexOf(node);
  const start =
    owner.cases.findLastIndex(({ consequent }, index) => index < end && endsWithJump(consequent)) + 1;
  const tags = owner.cases
    .slice(start, end + 1)
    .map(({ test }) => (test ? getStaticString(test) : undefined));
  return { member: owner.discriminant, tags };
}

function endsWithJump(statements: readonly Node[]): boolean {
  const last = statements.at(-1);
  return last?.type === 'BlockStatement'
    ? endsWithJump(last.body)
    : /^(?:Return|Break|Throw|Continue)/.test(last?.type ?? '');
}
