import {
  findCredentials,
  followsCredentialKey,
  isCredentialEntry,
  isCredentialKey,
  MASK,
  maskText,
} from '@backtrail/frame/credentials';
import { getClassName, getFunctionName } from '@backtrail/frame/describe-value';
import { logSuppressedError } from '@backtrail/frame/internal';
import type { Api, ApiCall } from '../intercept/observer.ts';
import { isPlainObject } from '../intercept/replace.ts';
import type { Value } from './call.ts';
import { formatName, formatString, formatValue, isKeyword } from './format.ts';
import { LineBuffer, encodeFragment, type LineOutput, type Fragment } from './line-buffer.ts';
import { parseCall } from './parse.ts';
import { getDtypeName, isClass } from './type-names.ts';

/**
 * Returns the value to record for a library's own object or function, or undefined to defer to the next rule.
 *
 * @example (value) => (value instanceof DType ? { kind: 'dtype', name: value.name } : undefined)
 */
export type Describer = (value: object) => Value | undefined;

export interface DescribeOptions {
  /** Called in order, before the built-in rules. */
  readonly describers?: readonly Describer[];
  /** Whether a string is safe to show. Other strings are replaced by their length. */
  readonly isSafe?: (text: string) => boolean;
}

interface WriterOptions extends DescribeOptions {
  /** Receives each credential that is masked. */
  readonly onCredential?: (credential: string) => void;
}

/** The limits on one call's line. The remainder is recorded as a count, `omitted(n)` or `text(n)`. */
export const TRACE_LIMITS = {
  /** Items of one list, dict or argument list. */
  items: 256,
  /** Bytes of the line, after which no further item of a list or dict is started. */
  bytes: 32_768,
  depth: 12,
  /** Characters of a string. */
  text: 1024,
} as const;
const MAX_RANK = 64;
const MAX_CACHED_FRAGMENTS = 1024;

const [LIST, DICT] = [encodeFragment('list['), encodeFragment('dict{')];
const [COMMA, COMMA_SPACE, END_LIST, END_DICT, END_CALL] = [
  encodeFragment(','),
  encodeFragment(', '),
  encodeFragment(']'),
  encodeFragment('}'),
  encodeFragment(')'),
];
const COLON = encodeFragment(':');
const NO_KEYWORD = encodeFragment('');
const TRUE = encodeFragment(formatValue({ kind: 'bool', value: true }));
const FALSE = encodeFragment(formatValue({ kind: 'bool', value: false }));
const NONE = encodeFragment(formatValue({ kind: 'none' }));
const UNDEFINED = encodeFragment(formatValue({ kind: 'undefined' }));

/** Memoizes the encoding of short recurring strings, such as dtypes and keywords. */
function memoizeEncoder(encode: (text: string) => Fragment): (text: string) => Fragment {
  const cache = new Map<string, Fragment>();
  return (text) => {
    let fragment = cache.get(text);
    if (fragment) return fragment;
    if (cache.size >= MAX_CACHED_FRAGMENTS) cache.clear();
    cache.set(text, (fragment = encode(text)));
    return fragment;
  };
}

const encodeTensorEnd = memoizeEncoder((dtype) => encodeFragment(`],${formatString(dtype)})`));
const encodeKeyword = memoizeEncoder((name) =>
  isKeyword(name) && maskText(name) === name ? encodeFragment(`${name}=`) : NO_KEYWORD,
);

const CALL_PREFIX = Symbol();
const HANDLES_CREDENTIAL = Symbol();

/** Cached on `api`, since a `Map` lookup would be a sixth of a repeated call's cost. */
function getCallPrefix(api: Api & { [CALL_PREFIX]?: Fragment }): Fragment {
  return (api[CALL_PREFIX] ??= encodeFragment(`${formatName(api.name)}(`));
}

/** Whether the name of `api` says that its strings are credentials, as `verifyPassword` and `getToken` do. */
export function handlesCredential(api: Api): boolean {
  const cache: Api & { [HANDLES_CREDENTIAL]?: boolean } = api;
  return (cache[HANDLES_CREDENTIAL] ??= isCredentialKey(api.name.slice(api.name.lastIndexOf('.') + 1)));
}

/** Writes live values in the line format, without credentials. Each line overwrites the previous one. */
export class LineWriter<Output extends LineOutput = LineBuffer> {
  readonly #line: Output;
  readonly #describers: readonly Describer[];
  readonly #isSafe: DescribeOptions['isSafe'];
  readonly #onCredential: WriterOptions['onCredential'];
  /** Whether a credential key names the value that is being written, or one of its containers. */
  #isSecret = false;
  /** The containers around the value that is being written. */
  readonly #ancestors: object[] = [];
  #lastDtype = '';
  #lastTensorEnd = encodeTensorEnd('');

  constructor(output: Output, { describers = [], isSafe, onCredential }: WriterOptions) {
    this.#line = output;
    this.#describers = describers;
    this.#isSafe = isSafe;
    this.#onCredential = onCredential;
  }

  writeCall({ api, receiver, args }: ApiCall): Output {
    const line = this.#line;
    line.length = 0;
    line.add(getCallPrefix(api));
    this.#isSecret = false;
    if (api.isMethod) {
      this.#appendValue(receiver, false);
      line.add(COMMA_SPACE);
    }
    for (let index = 0; index < args.length; index++) {
      if (index === TRACE_LIMITS.items) {
        this.#appendFormatted({ kind: 'omitted', length: args.length - index });
        index = args.length;
      } else {
        const value = args[index];
        this.#isSecret =
          typeof value === 'string' &&
          (handlesCredential(api) || (index > 0 && followsCredentialKey(args[index - 1], args.length === 2)));
        this.#appendValue(value, index === args.length - 1);
      }
      line.add(COMMA_SPACE);
    }
    line.add(END_CALL);
    return line;
  }

  writeValue(value: unknown, isSecret = false): Output {
    this.#isSecret = isSecret;
    this.#line.length = 0;
    this.#appendValue(value, false);
    return this.#line;
  }

  #appendFormatted(value: Value): void {
    this.#line.addText(formatValue(value));
  }

  #appendValue(value: unknown, mayBeOptions: boolean): void {
    const line = this.#line;
    if (typeof value === 'object' || typeof value === 'function') {
      if (value === null) return line.add(NONE);
      const start = line.length;
      const depth = this.#ancestors.length;
      const isSecret = this.#isSecret;
      try {
        this.#appendObject(value, mayBeOptions);
      } catch (exception) {
        logSuppressedError(exception);
        line.length = start;
        this.#ancestors.length = depth;
        this.#isSecret = isSecret;
        this.#appendFormatted({ kind: 'unreadable' });
      }
    } else if (typeof value === 'number') line.addNumber(value);
    else if (typeof value === 'string') this.#appendString(value);
    else if (typeof value === 'boolean') line.add(value ? TRUE : FALSE);
    else if (value === undefined) line.add(UNDEFINED);
    else if (typeof value === 'bigint') this.#appendBigInt(value);
    else this.#appendSymbol(value as symbol);
  }

  #isShown(text: string): boolean {
    return (this.#isSafe?.(text) ?? true) && text.length <= TRACE_LIMITS.text;
  }

  #appendString(value: string): void {
    if (this.#isShown(value)) this.#line.addString(this.#maskString(value));
    else this.#appendFormatted({ kind: 'text', length: value.length });
  }

  #maskString(value: string): string {
    if (this.#isSecret && value) {
      this.#onCredential?.(value);
      return MASK;
    }
    const masked = maskText(value);
    if (masked !== value && this.#onCredential)
      for (const { start, end } of findCredentials(value)) this.#onCredential(value.slice(start, end));
    return masked;
  }

  #appendSymbol({ description = '' }: symbol): void {
    this.#appendFormatted({ kind: 'symbol', name: this.#isShown(description) ? maskText(description) : '' });
  }

  #appendBigInt(value: bigint): void {
    const isHuge = BigInt.asIntN(TRACE_LIMITS.text * 3, value) !== value;
    this.#appendFormatted(isHuge ? { kind: 'object', name: 'BigInt' } : { kind: 'bigint', value });
  }

  #appendObject(value: object, mayBeOptions: boolean): void {
    if (this.#describers.length > 0 && this.#tryAppendDescribed(value)) return;
    if (Array.isArray(value)) return this.#appendContainer(value, undefined);
    if (this.#tryAppendTensor(value)) return;
    if (typeof value === 'function') {
      const name = getFunctionName(value, TRACE_LIMITS.text);
      return this.#appendFormatted({ kind: name && isClass(value) ? 'type' : 'function', name });
    }
    if (isPlainObject(value)) {
      const keys = Object.keys(value);
      if (!(mayBeOptions && this.#tryAppendKeywords(value, keys))) this.#appendContainer(value, keys);
      return;
    }
    const name = getClassName(value, TRACE_LIMITS.text);
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      const length = (value as Uint8Array).length ?? value.byteLength;
      this.#appendFormatted({ kind: 'buffer', name, length });
    } else this.#appendFormatted({ kind: 'object', name });
  }

  #tryAppendDescribed(value: object): boolean {
    for (const describe of this.#describers) {
      const described = describe(value);
      if (!described) continue;
      const text = maskText(formatValue(described));
      // Throws for a value that would make the line unreadable, such as a shape of NaN.
      parseCall(`_(${text})`);
      this.#line.addText(text);
      return true;
    }
    return false;
  }

  #tryAppendTensor(value: object): boolean {
    // ONNX Runtime and Transformers.js use `dims` and `type`.
    const tensor = value as Partial<Record<'shape' | 'dtype' | 'dims' | 'type', unknown>>;
    const standardShape = tensor.shape;
    const shape = standardShape ?? tensor.dims;
    if (!Array.isArray(shape) || shape.length > MAX_RANK) return false;
    const dtype = getDtypeName(standardShape ? tensor.dtype : tensor.type);
    if (dtype === undefined || dtype.length > TRACE_LIMITS.text) return false;
    if (dtype !== this.#lastDtype) this.#lastTensorEnd = encodeTensorEnd((this.#lastDtype = dtype));
    if (this.#line.addTensor(shape, this.#lastTensorEnd)) return true;

    const sizes = Array.from(shape, (size: unknown) =>
      typeof size === 'bigint' ? Number(size) : (size ?? -1),
    );
    if (!sizes.every(Number.isSafeInteger)) return false;
    this.#appendFormatted({ kind: 'tensor', shape: sizes as number[], dtype });
    return true;
  }

  /** Writes `options` as keyword arguments. Returns false, and writes nothing, if that would lose information. */
  #tryAppendKeywords(options: object, keys: readonly string[]): boolean {
    const { items, text } = TRACE_LIMITS;
    if (keys.length === 0 || keys.length > items) return false;
    const names = keys.map((key) => (key.length > text ? NO_KEYWORD : encodeKeyword(key)));
    if (names.includes(NO_KEYWORD)) return false;
    this.#ancestors.push(options);
    for (let index = 0; index < keys.length; index++) {
      if (index > 0) this.#line.add(COMMA_SPACE);
      this.#line.add(names[index]!);
      this.#appendMember(options, keys[index]!);
    }
    this.#ancestors.pop();
    return true;
  }

  /** Writes a dict if `keys` is given, and otherwise a list. */
  #appendContainer(container: object, keys: readonly string[] | undefined): void {
    const line = this.#line;
    const ancestors = this.#ancestors;
    const { items, bytes, depth, text } = TRACE_LIMITS;
    if (ancestors.length > 0 && ancestors.includes(container))
      return this.#appendFormatted({ kind: 'cycle' });
    const { length } = keys ?? (container as unknown[]);
    const shownCount = ancestors.push(container) > depth ? 0 : Math.min(length, items);
    line.add(keys ? DICT : LIST);
    let index = 0;
    for (; index < shownCount && line.length < bytes; index++) {
      const key = keys?.[index];
      if (key !== undefined) {
        if (key.length > text) break;
        line.addString(maskText(key));
        line.add(COLON);
      }
      this.#appendMember(container, key ?? index);
      line.add(COMMA);
    }
    if (index < length) {
      if (keys) line.addText('"...":');
      this.#appendFormatted({ kind: 'omitted', length: length - index });
      line.add(COMMA);
    }
    line.add(keys ? END_DICT : END_LIST);
    ancestors.pop();
  }

  #appendMember(container: object, key: string | number): void {
    let value: unknown;
    try {
      // Invoking a getter could change what the traced call then reads.
      if (typeof key === 'string' && Object.getOwnPropertyDescriptor(container, key)?.get) {
        return this.#appendFormatted({ kind: 'unreadable' });
      }
      value = (container as Record<string, unknown>)[key];
    } catch (exception) {
      logSuppressedError(exception);
      return this.#appendFormatted({ kind: 'unreadable' });
    }
    // Numeric lists, such as shapes, are the most common members.
    if (typeof key === 'number' && typeof value === 'number' && !this.#isSecret)
      return this.#line.addNumber(value);
    const wasSecret = this.#isSecret;
    const isOwnSecret = isCredentialMember(container, key);
    if (
      (isOwnSecret || (wasSecret && typeof key === 'number')) &&
      (typeof value === 'number' || typeof value === 'bigint')
    )
      return this.#line.addString(MASK);
    this.#isSecret ||= isOwnSecret;
    this.#appendValue(value, false);
    this.#isSecret = wasSecret;
  }
}

function isCredentialMember(container: object, key: string | number): boolean {
  const getSibling = (name: string): unknown => Object.getOwnPropertyDescriptor(container, name)?.value;
  if (typeof key === 'string') return isCredentialEntry(key, getSibling);
  const list = container as unknown[];
  return key > 0 && followsCredentialKey(list[key - 1], list.length === 2);
}
