// The sentences that explain a failed read. They name keys, types and lengths, and never a value.
import { findClosest, findOutermostWrapper, type NodeOfType, type Path } from '@backtrail/compiler';
import { distance } from 'fastest-levenshtein';
import { listInstanceKeys } from './classes.ts';
import type { PropertyRead } from './properties.ts';
import type { Slice } from './slice.ts';
import { getDeclaredName } from './syntax.ts';
import type { Opaque, Value } from './values.ts';

const MAX_LISTED_KEYS = 10;

export function describeMissingKey(
  slice: Slice,
  object: Value,
  key: string | undefined,
  read: PropertyRead,
): string {
  if (object.kind === 'object' && object.className === 'Promise') return describePromise(slice, object.site);
  const owner = quoteOwner(slice, read.site);
  const isArray =
    object.kind === 'primitive'
      ? object.type === 'string'
      : object.kind === 'object' && object.className === 'Array';
  if (object.kind === 'object' && object.reason && isArray) return object.reason('undefined');
  if (isArray && (key === undefined || /^\d+$/.test(key))) {
    return `${capitalize(owner)} has no element at ${read.keyPath ? `index ${slice.project.quote(read.keyPath)}` : `index ${key}`}.`;
  }
  const keys = listKeys(slice, object);
  const missing = read.keyPath
    ? `no entry for the value of ${slice.project.quote(read.keyPath)}`
    : `no property \`${key}\``;
  const type =
    keys || object.kind === 'closure' || (object.kind === 'object' && object.className === 'Object')
      ? ''
      : ` is ${describeType(object)}, which`;
  const nearest = !read.keyPath && key !== undefined && keys && findNearestKey(key, keys);
  const listed = keys?.length
    ? ` It has ${keys.slice(0, MAX_LISTED_KEYS).join(', ')}${keys.length > MAX_LISTED_KEYS ? ', …' : ''}.`
    : '';
  return `${capitalize(owner)}${type} has ${missing}.${listed}${nearest ? ` The nearest is \`${nearest}\`.` : ''}`;
}

export function describeOpaqueRead(
  slice: Slice,
  object: Opaque,
  { site, key, iterates }: PropertyRead,
  noun: string,
): string {
  const subject =
    site.node.type === 'MemberExpression'
      ? slice.project.quote(site)
      : iterates
        ? `Element ${key} of ${slice.project.quote(object.site)}`
        : `The property \`${key}\``;
  return `${subject} is ${noun.startsWith('not ') ? 'missing or ' : ''}${noun}${object.source ? ` in ${object.source.description}` : ''}.`;
}

export function describePromise(slice: Slice, site: Path): string {
  if ('async' in site.node) return 'This function is async, so it returns a promise, which is not awaited.';
  const { node } = findOutermostWrapper(site).parent!;
  const createsList =
    node.type === 'AwaitExpression' ||
    ('arguments' in site.node &&
      (site.node.arguments as object[]).some((each) => 'async' in each && each.async));
  return createsList
    ? `${slice.project.quote(site)} gives promises, which are not awaited.`
    : `${slice.project.quote(site)} returns a promise, which is not awaited.`;
}

export function describeNullishLiteral(slice: Slice, path: Path, noun: 'null' | 'undefined'): string {
  const owner = path.parent!.node;
  if (owner.type === 'ReturnStatement') return `The function returned ${noun} here.`;
  const target =
    owner.type === 'AssignmentExpression'
      ? owner.left
      : owner.type === 'VariableDeclarator'
        ? owner.id
        : 'key' in owner
          ? owner.key
          : undefined;
  if (!target) return `\`${noun}\` is written here.`;
  const name = target.type === 'Identifier' ? `\`${target.name}\`` : slice.project.quote(path, target);
  const method = findClosest(
    path,
    (node): node is NodeOfType<'MethodDefinition'> => node.type === 'MethodDefinition',
  );
  const isInitial = owner.type !== 'AssignmentExpression' || method?.node.kind === 'constructor';
  return isInitial
    ? `${name} starts as ${noun} here, and nothing had replaced it.`
    : `${name} was set to ${noun} here.`;
}

/** Such as `a string` or `a Map`. */
export function describeType(value: Value): string {
  if (value.kind === 'closure' || value.kind === 'built-in') return 'a function';
  if (value.kind !== 'primitive' && value.kind !== 'object') return 'of another type';
  const name =
    value.kind === 'primitive'
      ? value.type
      : ((value.classValue && getDeclaredName(value.classValue.site)) ?? value.className);
  if (name === 'undefined' || name === 'null') return name;
  return `${/^[aeiou]/i.test(name) && name !== 'URL' ? 'an' : 'a'} ${/^(?:Array|Object|Promise)$/.test(name) ? name.toLowerCase() : name}`;
}

export function listKeys(slice: Slice, object: Value): string[] | undefined {
  if (object.kind !== 'object') return undefined;
  return object.classValue ? [...new Set(listInstanceKeys(slice, object))] : object.listKeys?.();
}

export function normalizeName(name: string): string {
  return name.replaceAll(/[-_]/g, '').toLowerCase();
}

/** The edits between two names, ignoring case and separators. Two swapped letters count as one edit. */
export function countTypingErrors(first: string, second: string): number {
  const [a, b] = [normalizeName(first), normalizeName(second)];
  const editCount = distance(a, b);
  return editCount === 2 && a.split('').sort().join('') === b.split('').sort().join('') ? 1 : editCount;
}

/** The key that `key` is most likely a misspelling of, ignoring case and underscores. */
export function findNearestKey(key: string, keys: readonly string[]): string | undefined {
  const getDistance = (other: string): number => countTypingErrors(key, other);
  return keys
    .filter((other) => other !== key && getDistance(other) <= Math.max(1, Math.floor(key.length / 4)))
    .sort((a, b) => getDistance(a) - getDistance(b))[0];
}

function quoteOwner(slice: Slice, site: Path): string {
  if (site.node.type === 'MemberExpression') return slice.project.quote(site, site.node.object);
  if (site.node.type.startsWith('Import')) return 'the imported module';
  const declarator = (site.node.type === 'Property' ? site.parent! : site).parent;
  const owner = site.node.type === 'Property' ? declarator?.node : declarator?.parent?.node;
  return owner?.type === 'VariableDeclarator' && owner.init
    ? slice.project.quote(site, owner.init)
    : 'the destructured value';
}

function capitalize(text: string): string {
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}
