import { isObject, matchesWildcard, tryCall, walkPrototypeChain } from '@backtrail/frame/internal';
import { closest } from 'fastest-levenshtein';
import type { Property } from '../runtime/property.ts';
import type { Api } from './observer.ts';
import { isObjectPrototype, isRestrictedKey, getOriginal, readProperty } from './replace.ts';

export interface ResolvedApi {
  readonly property: Property;
  readonly api: Api;
}

interface PathStep {
  readonly property: Property;
  readonly name: string;
}

/**
 * Resolves the dotted path `parts` from each of `roots` to functions.
 *
 * @returns At least one API, or an error message to append to the listed name.
 */
export function findApis(
  roots: readonly Property[],
  rootName: string,
  parts: readonly string[],
): ResolvedApi[] | string {
  let steps: PathStep[] = roots.map((property) => ({ property, name: rootName }));
  for (const [index, part] of parts.entries()) {
    // Keyed by object, so that wildcards over objects that refer to each other do not multiply.
    const owners = new Map<object, PathStep>();
    for (const step of steps) {
      const value = tryReadProperty(step.property);
      if (isObject(value) && !owners.has(getOriginal(value))) owners.set(getOriginal(value), step);
    }
    const nextSteps = [...owners].flatMap(([owner, step]) => resolvePart(owner, step, part));
    if (nextSteps.length === 0)
      return `was not found.${formatSuggestion(owners, part, parts.slice(index + 1))}`;
    steps = nextSteps;
  }
  const found = steps
    .filter(
      ({ property }) => !isInstanceAccessor(property) && typeof tryReadProperty(property) === 'function',
    )
    .map(({ property, name }) => ({ property, api: { name, isMethod: isPrototype(property.owner) } }));
  if (found.length > 0) return found;
  const { property, name } = steps[0]!;
  if (parts.at(-1)?.includes('*')) {
    const isClassMember = getClassPrototype(property.owner) !== undefined;
    return `matches no function.${isClassMember ? " A class's methods are under `prototype`." : ''}`;
  }
  return `is not a function.${isObject(tryReadProperty(property)) ? ` Did you mean ${name}.*?` : ''}`;
}

function resolvePart(owner: object, { property: parent, name }: PathStep, part: string): PathStep[] {
  const createStep = (key: string): PathStep => ({
    property: { owner, key, parent },
    name: `${name}.${key}`,
  });
  const isMatch = (key: string): boolean => matchesWildcard(key, part);
  if (part.includes('*')) return listMembers(owner).filter(isMatch).map(createStep);
  if (part in owner) return [createStep(part)];
  // PaddlePaddle's lists name a method as `Tensor.add`.
  const prototype = getClassPrototype(owner);
  return prototype && part in prototype
    ? [{ ...createStep(part), property: { owner: prototype, key: part } }]
    : [];
}

/** Whether the dotted `name` matches `pattern`, in which `*` matches any characters within one part. */
export function matchesPattern(name: string, pattern: string): boolean {
  const [keys, parts] = [name.split('.'), pattern.split('.')];
  return keys.length === parts.length && parts.every((part, index) => matchesWildcard(keys[index]!, part));
}

/** Lists own and inherited keys, except the built-in ones of every object or function. */
function listMembers(owner: object): string[] {
  const names = new Set<string>();
  for (const holder of walkPrototypeChain(owner)) {
    if (isObjectPrototype(holder) || holder === Function.prototype) break;
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
  }
  const isBuiltIn = (name: string): boolean =>
    name === 'constructor' ||
    (typeof owner === 'function' && (name === 'prototype' || isRestrictedKey(name)));
  return [...names].filter((name) => !isBuiltIn(name));
}

function getClassPrototype(owner: object): object | undefined {
  const prototype: unknown = typeof owner === 'function' && owner.prototype;
  return isObject(prototype) ? prototype : undefined;
}

function isPrototype(owner: object): boolean {
  const constructor: unknown = Object.getOwnPropertyDescriptor(owner, 'constructor')?.value;
  return isObject(constructor) && getClassPrototype(constructor) === owner;
}

/** Such a getter expects an instance and may mutate it, as `ref` of a jax-js array does. */
function isInstanceAccessor({ owner, key }: Property): boolean {
  const holder = [...walkPrototypeChain(owner)].find((object) => Object.hasOwn(object, key));
  return !!holder && isPrototype(holder) && !('value' in Object.getOwnPropertyDescriptor(holder, key)!);
}

function tryReadProperty(property: Property): unknown {
  return tryCall(() =>
    property.key !== '__proto__' && isInstanceAccessor(property) ? undefined : readProperty(property),
  );
}

function formatSuggestion(owners: Map<object, PathStep>, part: string, rest: readonly string[]): string {
  const names = new Map<string, string>();
  for (const [owner, { name }] of owners) {
    const prototype = getClassPrototype(owner);
    const keys = prototype
      ? ['prototype', ...listMembers(prototype), ...listMembers(owner)]
      : listMembers(owner);
    for (const key of keys) names.set(key.toLowerCase(), [name, key, ...rest].join('.'));
  }
  return names.size > 0 ? ` Did you mean ${names.get(closest(part.toLowerCase(), [...names.keys()]))}?` : '';
}
