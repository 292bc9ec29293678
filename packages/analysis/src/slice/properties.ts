// Property reads, on each kind of value.
import type { Path } from '@backtrail/compiler';
import { applyAssignments } from './assignments.ts';
import { mayAlias, readClassMember } from './classes.ts';
import { isLookupGuarded } from './guards.ts';
import { describeMissingKey, describeOpaqueRead } from './reasons.ts';
import { getPrototype, readBuiltIn } from './runtime.ts';
import type { Slice } from './slice.ts';
import {
  createLost,
  createObject,
  createPrimitive,
  createUndefined,
  deriveOpaque,
  isNullish,
  listLiteralKeys,
  type Activation,
  type Value,
} from './values.ts';
import { findMutations } from './writes.ts';

export interface PropertyRead {
  /** Undefined for a computed key, or with no `keyPath`, for every property. */
  readonly key: string | undefined;
  readonly keyPath?: Path | undefined;
  readonly site: Path;
  readonly activation: Activation;
  /** For a spread, to which a missing property differs from an undefined one. */
  readonly keepsAbsent?: boolean;
  /** The key is a position in an array pattern. */
  readonly iterates?: boolean;
}

export function readProperty(slice: Slice, object: Value, read: PropertyRead): Value[] {
  if (isNullish(object)) return object.isWrongReceiver ? [{ ...object, isWrongReceiver: false }] : [];
  const { keyPath, site, activation } = read;
  const keys = keyPath ? slice.runSideQuery(() => slice.evaluate(keyPath, activation)) : [];
  const isOwnKey =
    keys.length > 0 &&
    keys.every((key) => key.kind === 'primitive' && key.keyOwner && mayAlias(slice, key.keyOwner, object));
  return [...new Set(listLiteralKeys(keys) ?? [read.key])].flatMap((key) =>
    readKey(slice, object, key, read).flatMap((value) => {
      if (value.kind === 'closure') return { ...value, read: site };
      if (value.kind !== 'absent' || read.keepsAbsent) return value;
      if (isOwnKey || isLookupGuarded(site)) return [];
      // A promise has none of its result's properties, so the missing `await` is the origin.
      if (object.kind === 'object' && object.className === 'Promise')
        return createUndefined(object.site, () => describeMissingKey(slice, object, key, read), {
          route: object.route,
        });
      // An explanation that an assignment has supplied, such as a missing `await`, stands.
      if (value.reason) return createUndefined(value.site, value.reason);
      const lookup = keyPath && { key: keyPath, activation };
      return {
        ...createUndefined(site, () => describeMissingKey(slice, object, key, read), {
          lookup,
          isCertain: key !== undefined,
        }),
        owner: object,
      };
    }),
  );
}

function readKey(slice: Slice, object: Value, key: string | undefined, read: PropertyRead): Value[] {
  const { site, activation } = read;
  if (object.kind === 'built-in') return readBuiltIn(slice, object, key, site);
  const isIndex = key === undefined || /^\d+$/.test(key);
  if (object.kind === 'primitive' && object.type === 'string' && isIndex)
    return [createPrimitive(site, 'string'), { kind: 'absent', site }];
  if (
    object.kind === 'object' &&
    object.getItems &&
    object.className !== 'Promise' &&
    isIndex &&
    (object.className === 'Array' || read.iterates)
  ) {
    const item =
      key !== undefined && findMutations(slice, object).length === 0 && object.getItem?.(Number(key));
    return item || [...slice.iterate([object], site), { kind: 'absent', site }];
  }
  const prototype = getPrototype(object);
  if (
    key !== undefined &&
    prototype &&
    prototype !== Object.prototype &&
    key in prototype &&
    key !== 'prototype'
  )
    return readBuiltIn(slice, object, key, site);
  if (object.kind === 'primitive' || object.kind === 'absent') return [{ kind: 'absent', site }];
  if (key === 'prototype' && object.kind === 'closure')
    return [createObject(object.site, 'Object', { readOwn: () => [{ kind: 'absent', site }] })];

  let initial: Value[];
  if (object.kind === 'opaque')
    initial = [
      deriveOpaque(object, site, {
        reason: (noun) => describeOpaqueRead(slice, object, read, noun),
        ...(key === 'length' && { isDefined: true, isNonNull: true }),
      }),
    ];
  else if (object.kind === 'object' && !object.classValue)
    initial = (object.readOwn?.(key) ?? [{ kind: 'absent', site }]).map((value: Value) =>
      // A spread only copies a library's object, so the read is what selects the value.
      value.kind === 'opaque' && value.isPart && value.site.node === object.site.node
        ? { ...value, site, reason: (noun) => describeOpaqueRead(slice, value, read, noun) }
        : value,
    );
  else
    initial = key === undefined ? [createLost(site)] : readClassMember(slice, object, key, site, activation);
  if (object.kind === 'object' && object.isReadOnly) return initial;
  const values = applyAssignments(slice, object, { ...read, key }, initial);
  const isInherited =
    key !== undefined && key in Object.prototype && values.every(({ kind }) => kind === 'absent');
  return isInherited ? readBuiltIn(slice, object, key, site) : values;
}
