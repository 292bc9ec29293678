import { parseStack, type Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { createValueFailure, MAX_CAUSE_DEPTH, MAX_ERRORS, type Failure } from './failure.ts';
import { getOriginalStack } from './stack/lazy-stack.ts';
import { splitStack } from './stack/stack-text.ts';
import { formatJsonInput, parseSyntaxErrorFrame, removeSyntaxErrorPreamble } from './syntax-error.ts';
import { formatFields } from './values/fields.ts';
import { getClassName, getOwnEntries, inspectValue } from './values/inspect.ts';

const EMITTED = /\n(Emitted 'error' event.*) at:\n/;
/** A line with only an error name, such as `TypeError [CODE]:` after its message is removed. */
const BARE_HEADING = /^(?:From |Caused by:? )?[\w$.]*(?: \[\w+\])?:?$/;

/** Reads any thrown value, with its causes and members. Each error is read once, even in a cycle. */
export function readError(thrown: unknown): Failure {
  const seen = new Set<unknown>();
  let errorCount = 0;

  function readRecursively(value: unknown, depth: number): Failure {
    errorCount++;
    if (Object(value) === value) seen.add(value);
    const causes: Failure[] = [];
    let truncated: true | undefined;
    for (const { error, isMember } of listRelatedErrors(value)) {
      if (seen.has(error)) continue;
      if (depth < MAX_CAUSE_DEPTH && errorCount < MAX_ERRORS)
        causes.push({ ...readRecursively(error, depth + 1), isMember });
      else truncated = true;
    }
    return {
      ...(tryCall(() => readSingleError(value, causes)) ?? createValueFailure(value)),
      thrown: value,
      causes,
      truncated,
    };
  }
  return readRecursively(thrown, 0);
}

/** Lists the members of an aggregate, both errors of a `SuppressedError`, and the cause. */
export function listRelatedErrors(value: unknown): { error: unknown; isMember?: true }[] {
  const members = isSuppressedError(value)
    ? [getField(value, 'error'), getField(value, 'suppressed')]
    : (tryCall(() => getMembers(value)?.slice(0, MAX_ERRORS + 1)) ?? []);
  const cause = getField(value, 'cause');
  return [
    ...Array.from(members, (error) => ({ error, isMember: true as const })),
    ...(cause == null ? [] : [{ error: cause }]),
  ];
}

export function getStringField(value: unknown, key: string): string | undefined {
  const text = getField(value, key);
  return typeof text === 'string' ? text : undefined;
}

function readSingleError(value: unknown, causes: readonly Failure[]): Failure {
  const [name, message, code] = ['name', 'message', 'code'].map((key) => getStringField(value, key));
  const original = Object(value) === value ? tryCall(() => getOriginalStack(value as object)) : undefined;
  const text = typeof original === 'string' ? original : undefined;
  if (message === undefined && text === undefined) return createValueFailure(value);

  const error = value as object;
  const [stack = '', ...emitted] = (text ?? '').split(EMITTED);
  const frames = isInheritedStack(error, text) ? [] : [...parseStack({ stack, message })];
  const syntaxErrorFrame = parseSyntaxErrorFrame(stack, frames);
  if (syntaxErrorFrame) frames.push(syntaxErrorFrame);
  const excludedKeys = [
    'message',
    'stack',
    'cause',
    ...(name === undefined ? [] : ['name']),
    ...(code === undefined ? [] : ['code']),
    ...(tryCall(() => getMembers(error)) ? ['errors'] : []),
    ...(isSuppressedError(error) ? ['error', 'suppressed'] : []),
  ];
  const className = getClassName(error);
  const otherMessage = getField(error, 'message');
  return {
    name: name || 'Error',
    className: className && className !== 'Error' && !name?.includes(className) ? className : undefined,
    message: message ?? (otherMessage == null ? '' : inspectValue(otherMessage)),
    code,
    fields: formatFields(error, excludedKeys),
    details:
      formatJsonInput(stack) ?? extractDetails(removeSyntaxErrorPreamble(stack), name, message ?? '', causes),
    frames,
    emitted: parseEmitStack(emitted.length > 0 ? emitted : tryCall(() => readNodeEmitStack(error))),
  };
}

/** With `Custom.prototype = new Error()`, every instance has the stack of the line that loaded its class. */
function isInheritedStack(error: object, stack: string | undefined): boolean {
  const prototype = tryCall(() => Object.getPrototypeOf(error) as object | null);
  return (
    !!prototype &&
    Object.hasOwn(prototype, 'stack') &&
    prototype instanceof Error &&
    getStringField(prototype, 'stack') === stack
  );
}

/** Extracts the text of `stack` that is neither a message nor a frame, such as the excerpt of a template. */
function extractDetails(
  stack: string,
  name: string | undefined,
  message: string,
  causes: readonly Failure[],
): string | undefined {
  const { header, lines, footer } = splitStack(stack, message);
  const messages = [`${name}: ${message}`, ...causes.slice(0, 10).map((cause) => cause.message)];
  const paragraphs = [header, ...lines.map(({ above }) => above), footer].map((part) => {
    const rest = part.join('\n').replace(message.includes('\n') ? message : '', '');
    return rest.split('\n').filter((line) => !isRedundantLine(line, messages));
  });
  return paragraphs.flat().join('\n') || undefined;
}

function isRedundantLine(line: string, messages: readonly string[]): boolean {
  const text = line.trim();
  if (/^at |^\.\.\. \d+ (?:more|lines)/.test(text)) return true;
  // The message may have been extended since the stack was captured.
  const messagePart = text.replace(/^(?:From |Caused by:? )?[\w$.]+(?: \[\w+\])?: /, '');
  return BARE_HEADING.test(text) || messages.some((message) => message.includes(messagePart));
}

/** Node records where an `error` event had no listener, but appends that to the stack only when the process crashes. */
function readNodeEmitStack(error: object): string[] | undefined {
  const key = Object.getOwnPropertySymbols(error).find(
    ({ description }) => description === 'kEnhanceStackBeforeInspector',
  );
  return key && (Reflect.get(error, key) as () => string).call(error).split(EMITTED).slice(-2);
}

function parseEmitStack([title, text]: readonly string[] = []):
  | { title: string; frames: Frame[] }
  | undefined {
  return title && text ? { title, frames: [...parseStack(text)] } : undefined;
}

function getMembers(value: unknown): unknown[] | undefined {
  const errors = getField(value, 'errors');
  if (!Array.isArray(errors)) return undefined;
  // An `errors` getter may only be an alias of a field, such as a schema's `issues`.
  const isAlias = getOwnEntries(value as object).some(
    ([key, ownValue]) => ownValue === errors && key !== 'errors',
  );
  return isAlias && !Object.hasOwn(value as object, 'errors') ? undefined : errors;
}

function isSuppressedError(value: unknown): boolean {
  return getField(value, 'name') === 'SuppressedError';
}

function getField(value: unknown, key: string): unknown {
  return tryCall(() => (value as Record<string, unknown> | undefined)?.[key]);
}
