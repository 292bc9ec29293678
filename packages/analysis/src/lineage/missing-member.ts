// A library calls a method that one of the user's objects lacks. The objects that have it are not at fault.
import type { Path } from '@backtrail/compiler';
import { findNearestKey } from '../slice/reasons.ts';
import type { Node } from '../slice/values.ts';
import { getStepName, type Term } from './steps.ts';

interface ObjectLiteral {
  readonly node: Node;
  readonly keys: readonly Term[];
  /** Equal for the elements of one array, and for the arguments of one method. */
  readonly role: unknown;
}

/**
 * The keys that may have been meant as `member`: one for each object literal that lacks it, and either has a similar
 * key, or stands beside an object that has it.
 */
export function findObjectsWithout(member: string, terms: readonly Term[]): Term[] {
  const objects = listObjectLiterals(terms);
  const holders = objects.filter(({ keys }) => keys.some(({ text }) => text === member));
  return objects.flatMap((object) => {
    const { node, keys, role } = object;
    const hasSpread = node.type === 'ObjectExpression' && node.properties.some((each) => !('key' in each));
    if (hasSpread || holders.includes(object)) return [];
    const similar = findNearestKey(
      member,
      keys.map(({ text }) => text),
    );
    if (similar) return keys.find(({ text }) => text === similar)!;
    const usualKeys = holders.flatMap((holder) => (holder.role === role ? holder.keys : []));
    const isUsual = (key: Term): boolean => usualKeys.some(({ text }) => text === key.text);
    return keys.some(isUsual) ? (keys.find((key) => !isUsual(key)) ?? keys[0]!) : [];
  });
}

function listObjectLiterals(terms: readonly Term[]): ObjectLiteral[] {
  const getOwner = ({ path }: Term): Path => path.parent!.parent!;
  const keys = terms.filter((term) => term.kind === 'key' && term.path.parent!.node.type === 'Property');
  return Array.from(
    Map.groupBy(keys, (term) => getOwner(term).node),
    ([node, ownKeys]) => {
      const container = getOwner(ownKeys[0]!).parent!.node;
      const role = /^(?:ArrayExpression|Property)$/.test(container.type)
        ? container
        : getStepName(ownKeys[0]!.step);
      return { node, keys: ownKeys, role };
    },
  );
}
