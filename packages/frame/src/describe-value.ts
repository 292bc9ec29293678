import { isCredentialKey, MASK, maskText } from './credentials/index.ts';
import { tryCall } from './suppressed-errors.ts';
import { printable } from './format.ts';
import { getClassName, getFunctionName } from './type-names.ts';

export { getClassName, getFunctionName };

export interface DescribeValueOptions {
  /** Formats a library's own object or function. Returns undefined to use the built-in rules. */
  readonly describe?: (value: object) => string | undefined;
  /** Whether a string is safe to show. Other strings are replaced by their length. */
  readonly isSafe?: (text: string) => boolean;
}

const MAX_ITEMS = 8;
const MAX_DEPTH = 4;
/** Applies to each string, key and name. */
const MAX_TEXT_LENGTH = 80;
/** No further item is started once the output has this many characters. */
const MAX_OUTPUT_LENGTH = 160;
const MAX_RANK = 64;

/** Summarizes `value` for a report. Omits tensor data and replaces strings by their length. Never throws. */
export function describeValue(value: unknown, { describe, isSafe }: DescribeValueOptions = {}): string {
  const isShown = (text: string): boolean => text.length <= MAX_TEXT_LENGTH && !!isSafe?.(text);
  let length = 0;

  /** `ancestors` holds the arrays and objects that contain `item`. */
  function formatItem(item: unknown, ancestors: readonly unknown[]): string {
    // A proxy trap may throw.
    return (
      tryCall(() =>
        Object(item) === item ? formatObject(item as object, ancestors) : formatPrimitive(item, isShown),
      ) ?? 'Unreadable'
    );
  }

  function formatObject(object: object, ancestors: readonly unknown[]): string {
    const described = describe?.(object) ?? (Array.isArray(object) ? undefined : formatInstance(object));
    if (described !== undefined) return described;
    if (ancestors.includes(object)) return 'Cycle';
    const keys = Array.isArray(object) ? undefined : Object.keys(object);
    const size = (keys ?? (object as unknown[])).length;
    const shownCount = ancestors.length < MAX_DEPTH ? Math.min(size, MAX_ITEMS) : 0;
    const items: string[] = [];
    while (items.length < shownCount && length < MAX_OUTPUT_LENGTH) {
      const key = keys?.[items.length];
      const previousLength = length;
      // Getters are not invoked, since they may have side effects.
      const descriptor = Object.getOwnPropertyDescriptor(object, key ?? items.length);
      const isSecretNumber = typeof descriptor?.value === 'number' && isCredentialKey(key ?? '');
      const text = descriptor?.get
        ? 'Unreadable'
        : isSecretNumber
          ? MASK
          : formatItem(descriptor?.value, [...ancestors, object]);
      items.push(key === undefined ? text : `${formatKey(key)}: ${text}`);
      length = previousLength + items.at(-1)!.length + 2;
    }
    if (items.length < size) items.push(`… ${size - items.length} more`);
    if (!keys) return `[${items.join(', ')}]`;
    return size > 0 ? `{ ${items.join(', ')} }` : '{}';
  }

  return printable(formatItem(value, []));
}

function formatPrimitive(value: unknown, isShown: (text: string) => boolean): string {
  switch (typeof value) {
    case 'string':
      return isShown(value) ? JSON.stringify(value) : `string(${value.length})`;
    case 'symbol':
      return `symbol(${JSON.stringify(isShown(value.description ?? '') ? (value.description ?? '') : '')})`;
    case 'bigint':
      return BigInt.asIntN(MAX_TEXT_LENGTH * 3, value) === value ? `${value}n` : 'BigInt';
    default:
      return String(value);
  }
}

function formatKey(key: string): string {
  const prefix = maskText(key.slice(0, 10 * MAX_TEXT_LENGTH)).slice(0, MAX_TEXT_LENGTH);
  return /^[A-Za-z_$][\w$]*$/.test(prefix) ? prefix : JSON.stringify(prefix);
}

/** Returns undefined for a plain object, which is formatted member by member. */
function formatInstance(value: object): string | undefined {
  if (typeof value === 'function') return `function ${getFunctionName(value, MAX_TEXT_LENGTH)}`.trimEnd();
  const prototype = Object.getPrototypeOf(value) as object | null;
  const isPlain = !prototype || !Object.getPrototypeOf(prototype);
  const tensor = formatTensor(value, isPlain);
  if (tensor || isPlain) return tensor;
  const name = getClassName(value, MAX_TEXT_LENGTH);
  const isBuffer = ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
  return isBuffer ? `${name}(${(value as Uint8Array).length ?? value.byteLength})` : name || 'object';
}

/** Libraries call the shape `shape` or `dims`, and the element type `dtype` or `type`. */
function formatTensor(value: object, isPlain: boolean): string | undefined {
  const readProperty = (key: string): unknown =>
    isPlain ? Object.getOwnPropertyDescriptor(value, key)?.value : Reflect.get(value, key);
  // Tests with `in` first, since a proxy may return a value for any key.
  const [shapeKey, typeKey] = 'shape' in value ? ['shape', 'dtype'] : ['dims', 'type'];
  if (!(shapeKey in value && typeKey in value)) return undefined;
  const shape = readProperty(shapeKey);
  if (!Array.isArray(shape) || shape.length > MAX_RANK) return undefined;
  const type = readProperty(typeKey);
  const dtype = Object(type) === type ? (type as { name?: unknown }).name : type;
  const sizes = Array.from(shape, (size: number | bigint | null) =>
    typeof size === 'bigint' ? Number(size) : (size ?? -1),
  );
  if (!['string', 'number'].includes(typeof dtype) || !sizes.every(Number.isSafeInteger)) return undefined;
  return `Tensor([${sizes.join(', ')}],${JSON.stringify(String(dtype).slice(0, MAX_TEXT_LENGTH))})`;
}
