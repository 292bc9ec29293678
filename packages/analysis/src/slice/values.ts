// The abstract values that the slice computes. An expression evaluates to a list of them: every value that it may
// have, each with the node that produced it and the route from there.
import type { Path } from '@backtrail/compiler';

export type Node = Path['node'];
export type Thunk = () => Value[];

/** The assignments, arguments and returns that a value passed through, latest first. */
export interface Route {
  readonly path: Path;
  readonly previous: Route | undefined;
}

/** One sentence on why a value is bad. `noun` says what it is, such as `undefined` or `a string`. */
export type Reason = (noun: string) => string;

/** Where data entered the program, such as a `response.json()` call. */
export interface DataSource {
  readonly site: Path;
  /** Such as `the response`. */
  readonly description: string;
}

/**
 * The operation that produced a library's value or a composed string: a call, a template, a concatenation, an import
 * of a package, or a parameter of a function that a library calls. Equal producers are one object.
 */
export interface Producer {
  readonly site: Path;
  readonly activation: Activation;
  /** For an import, the module that it names. */
  readonly specifier?: string;
  /** For a parameter, the call that the function was passed to. */
  readonly registration?: Producer;
}

interface BaseValue {
  /** The node that produced the value. It is also an object's identity. */
  readonly site: Path;
  readonly reason?: Reason;
  readonly route?: Route;
  readonly source?: DataSource;
  readonly producer?: Producer;
  /** For a lookup that found nothing, the expressions that it searched by. */
  readonly lookup?: { readonly key: Path; readonly activation: Activation };
}

export interface Primitive extends BaseValue {
  readonly kind: 'primitive';
  readonly type: 'undefined' | 'null' | 'string' | 'number' | 'boolean' | 'bigint' | 'symbol';
  readonly literal?: unknown;
  /** How a number may be invalid. */
  readonly defect?: 'NaN' | 'negative' | 'fraction';
  /** Whether this value occurs every time that its `site` runs. */
  readonly isCertain?: boolean;
  /** This is the `this` of a detached method that may be another object, so its properties are undefined too. */
  readonly isWrongReceiver?: boolean;
  /** For a string that was enumerated from an object, that object. */
  readonly keyOwner?: Value;
  /** For a missing property, the object that lacks it. */
  readonly owner?: Value;
  /** For a string, that it is valid JSON. */
  readonly isJson?: boolean;
}

/** A function or a class of the user's. */
export interface Closure extends BaseValue {
  readonly kind: 'closure';
  readonly scope: Activation;
  /** The latest member expression that read it. */
  readonly read?: Path;
  /** The call of `bind` that produced it. */
  readonly binding?: Invocation;
}

export interface ObjectValue extends BaseValue {
  readonly kind: 'object';
  /** The name of a built-in class, or `Object` for any object of the user's. */
  readonly className: string;
  readonly scope?: Activation;
  /** The initial values of a property, or of all properties. It holds an {@link Absent} if the key may be missing. */
  readonly readOwn?: (key: string | undefined) => Value[];
  readonly listKeys?: () => string[];
  /** The initial elements of an array or a set, the values of a map, or the result of a promise. */
  readonly getItems?: Thunk;
  /** An array's element, where the index is known to be in range. */
  readonly getItem?: (index: number) => Value[] | undefined;
  readonly getMapKeys?: Thunk;
  /** For an instance, its class. Without `construction`, it stands for every instance. */
  readonly classValue?: Closure;
  readonly construction?: Invocation;
  /** For a date, that it may be invalid. */
  readonly isInvalid?: boolean;
  /** Its properties are never assigned from outside. */
  readonly isReadOnly?: boolean;
}

/** A global or a module of the runtime, or a method of one of its classes, such as `JSON.parse` or `Array#map`. */
export interface BuiltIn extends BaseValue {
  readonly kind: 'built-in';
  readonly name: string;
}

/** A value of any type, which a library or external data produced at `site`. */
export interface Opaque extends BaseValue {
  readonly kind: 'opaque';
  readonly isDefined?: boolean;
  readonly isNonNull?: boolean;
  /** It is nullish only in unusual data, such as an array with holes, so any other explanation is preferred. */
  readonly isSeldomNullish?: boolean;
  /** The slice could not follow the value further, so `site` is only where it was last known. */
  readonly isLost?: boolean;
  /** It is a property or an element of its producer's result. */
  readonly isPart?: boolean;
  /** It is, or is part of, what its producer's promise resolved to. */
  readonly isAwaited?: boolean;
}

/** Stands for a missing property, until a read turns it into undefined. */
export interface Absent extends BaseValue {
  readonly kind: 'absent';
}

export type Value = Primitive | Closure | ObjectValue | BuiltIn | Opaque | Absent;

/** One way in which a function is called. */
export interface Invocation {
  readonly site: Path;
  readonly caller: Activation;
  /** Undefined for an omitted argument. */
  getArgument(index: number): Value[] | undefined;
  getRestArguments(start: number): Value[];
  getThis(): Value[];
  /** A built-in or a library calls the function, which was passed to it at `site`. */
  readonly isIndirect?: boolean;
}

/** One run of a function, a field initializer or a module, or all runs whose callers are not told apart. */
export interface Activation {
  readonly unit: Path;
  /** The activation of the lexically enclosing unit. */
  readonly parent: Activation | undefined;
  /** The one call that started it, where that is known. */
  readonly invocation?: Invocation;
  getInvocations(): Invocation[];
  /** It stands for all calls. */
  readonly isMerged?: boolean;
}

export function createPrimitive(site: Path, type: Primitive['type'], fields?: Partial<Primitive>): Primitive {
  return { kind: 'primitive', site, type, ...fields };
}

export function createUndefined(site: Path, reason: Reason, fields?: Partial<Primitive>): Primitive {
  return createPrimitive(site, 'undefined', { reason, ...fields });
}

export function createObject(site: Path, className: string, fields?: Partial<ObjectValue>): ObjectValue {
  return { kind: 'object', site, className, ...fields };
}

export function createArray(site: Path, getItems: Thunk, fields?: Partial<ObjectValue>): ObjectValue {
  return createObject(site, 'Array', { getItems, ...fields });
}

export function createTuple(site: Path, items: readonly Thunk[]): ObjectValue {
  return createArray(site, () => items.flatMap((item) => item()), { getItem: (index) => items[index]?.() });
}

export function createPromise(site: Path, getItems: Thunk): ObjectValue {
  return createObject(site, 'Promise', { getItems });
}

export function createOpaque(site: Path, fields?: Partial<Opaque>): Opaque {
  return { kind: 'opaque', site, ...fields };
}

export function createLost(site: Path): Opaque {
  return createOpaque(site, { isLost: true });
}

/** A part of an opaque value, such as a property or an element. */
export function deriveOpaque(whole: Opaque, site: Path, fields?: Partial<Opaque>): Opaque {
  const { source, isLost, producer, isAwaited } = whole;
  return createOpaque(site, { source, isLost, producer, isAwaited, isPart: true, ...fields });
}

export function addStep(values: readonly Value[], path: Path): Value[] {
  return values.map((value) => ({ ...value, route: { path, previous: value.route } }));
}

export function isNullish(value: Value): value is Primitive & { type: 'undefined' | 'null' } {
  return value.kind === 'primitive' && (value.type === 'undefined' || value.type === 'null');
}

export function excludeUndefined(values: readonly Value[]): Value[] {
  return values.flatMap((value): Value | [] => {
    if (value.kind === 'opaque') return { ...value, isDefined: true };
    return value.kind === 'primitive' && value.type === 'undefined' ? [] : value;
  });
}

export function excludeNull(values: readonly Value[]): Value[] {
  return values.flatMap((value): Value | [] => {
    if (value.kind === 'opaque') return { ...value, isNonNull: true };
    return value.kind === 'primitive' && value.type === 'null' ? [] : value;
  });
}

export function excludeNullish(values: readonly Value[]): Value[] {
  return excludeNull(excludeUndefined(values));
}

export function mayBe(type: 'undefined' | 'null', value: Value): boolean {
  if (value.kind === 'opaque') return !(type === 'null' ? value.isNonNull : value.isDefined);
  return value.kind === 'primitive' && value.type === type;
}

/** What `await` gives for each of `values`. */
export function awaitValues(values: readonly Value[], depth = 0): Value[] {
  return values.flatMap((value) => {
    // A library's promise may resolve to anything.
    if (value.kind === 'opaque')
      return { ...value, isDefined: value.source && value.isDefined, isNonNull: false, isAwaited: true };
    if (value.kind !== 'object' || value.className !== 'Promise') return value;
    if (depth > 4) return createLost(value.site);
    let results = awaitValues(value.getItems!(), depth + 1);
    for (const path of listRoute(value.route)) results = addStep(results, path);
    return results;
  });
}

const MAX_LITERAL_KEYS = 20;

/** The property keys that `values` stand for, if they are a few literals. */
export function listLiteralKeys(values: readonly Value[]): string[] | undefined {
  const keys = values.flatMap((value) =>
    value.kind === 'primitive' && /string|number/.test(typeof value.literal) ? String(value.literal) : [],
  );
  return keys.length === values.length && keys.length > 0 && keys.length <= MAX_LITERAL_KEYS
    ? keys
    : undefined;
}

/** Whether a value is an argument of some call on its route. */
export function isPassedAsArgument({ route }: Value): boolean {
  return listRoute(route).some(
    ({ node, parent }) => 'arguments' in parent!.node && parent!.node.arguments.includes(node as never),
  );
}

/** Earliest first. */
export function listRoute(route: Route | undefined): Path[] {
  const paths: Path[] = [];
  for (; route; route = route.previous) paths.push(route.path);
  return paths.reverse();
}

/** Keeps the first of the values that differ only in their route. */
export function deduplicate(values: Value[]): Value[] {
  if (values.length < 2) return values;
  const bySite = new Map<Node, Value[]>();
  return values.filter((value) => {
    const others = bySite.getOrInsertComputed(value.site.node, () => []);
    return !others.some((other) => isSameValue(value, other)) && others.push(value);
  });
}

const IDENTITY_FIELDS =
  'kind type literal defect name className scope producer isLost isDefined isNonNull isInvalid'.split(
    ' ',
  ) as (keyof Value)[];

function isSameValue(a: Value, b: Value): boolean {
  const isSameRead =
    a.kind !== 'closure' || (b.kind === 'closure' && a.binding?.site.node === b.binding?.site.node);
  return isSameRead && IDENTITY_FIELDS.every((field) => a[field] === b[field]);
}
