import { isUserFrame, toPath, type Frame } from '@backtrail/frame';
import { isBacktrailFile } from '@backtrail/frame/internal';
import { findValueOrigin, VALUE_ORIGIN_EVENT } from '../core/value-origin.ts';
import { findProperty } from '../core/data-property.ts';
import type { ExplainerContext, MergedErrorData } from '../core/error-data.ts';
import { getErrorData } from '../data/attach.ts';
import { listErrorTexts } from '../data/error-texts.ts';
import { isSameLine, mergeTrail } from '../data/merge-trail.ts';
import { isMarked, markBlamed, markOrigin } from './marks.ts';
import { formatStackFrame, splitStack, type StackLine, type StackText } from './stack-text.ts';

export type LocatedFrame = Frame & { readonly user: boolean; readonly generated?: Frame };

type ResolveTrace = (trace: Iterable<Frame>) => LocatedFrame[];

export interface ExtendOptions {
  /** Resolves frames to their original positions. The default does not map them. */
  readonly resolve?: ResolveTrace;
  readonly readSource?: ExplainerContext['readSource'];
  /** Keeps this many innermost engine frames, and at most as many user frames beyond them. */
  readonly limit?: number;
}

interface Line {
  readonly frame: LocatedFrame;
  /** Absent on a line that Backtrail adds. */
  readonly printed?: StackLine;
}

/** Keeps an extended stack about as short as the engine's. */
const MAX_ORIGINS = 3;

/**
 * Adds the error's data to the text `stack`: its trail, a blamed `builtAt` line as the innermost user frame, and a
 * few origins at the end. Text that is not a stack is returned unchanged.
 */
export function extendStack(error: Error, stack: string, options?: ExtendOptions): string {
  const text = splitStack(stack, getMessage(error));
  if (!isErrorStack(error, text)) return stack;
  return [...text.header, ...new StackBody(text, options).getLines(error)].join('\n');
}

/** Empty if `message` is a getter, which reading `stack` must not call. */
export function getMessage(error: Error): string {
  const message: unknown = findProperty(error, 'message')?.value;
  return typeof message === 'string' ? message : '';
}

function isErrorStack(error: Error, { header, lines }: StackText): boolean {
  const message = getMessage(error);
  const name: unknown = findProperty(error, 'name')?.value;
  return (
    lines.length > 0 ||
    (typeof name === 'string' && header[0]!.startsWith(name)) ||
    (!!message && header.join('\n').includes(message))
  );
}

/** The part of a stack below its header. Errors with the same frames can share one instance. */
export class StackBody {
  readonly #text: StackText;
  readonly #resolve: ResolveTrace;
  readonly #engineLines: Line[];
  readonly #context: Omit<ExplainerContext, 'message' | 'listErrors'>;
  readonly #linesByKey = new Map<string, readonly string[]>();

  constructor(text: StackText, options: ExtendOptions = {}) {
    const { resolve = classifyFrames, readSource = () => undefined, limit = Infinity } = options;
    // A library may have read the stack and assigned it back, including outdated marks.
    const printed = text.lines.filter(({ frame }) => !isMarked(frame)).reverse();
    const frames = resolve(printed.map(({ frame }) => frame));
    const engineLines = frames.map((frame, index): Line => ({ frame, printed: printed[index]! }));
    this.#text = text;
    this.#resolve = resolve;
    this.#engineLines = limitLines(engineLines.filter(isShown), limit);
    const mergeFrames = (data: MergedErrorData): LocatedFrame[] =>
      mergeTrails(engineLines, data, resolve).map(({ frame }) => frame);
    this.#context = { frames, mergeFrames, readSource, isStack: true };
  }

  /** Returns the same array for errors with equal data. */
  getLines(error: Error): readonly string[] {
    let data = getErrorData(error, {
      ...this.#context,
      message: getMessage(error),
      listErrors: () => listErrorTexts(error),
    });
    const origin = data.builtAt ? undefined : findValueOrigin(data.badValue, this.#context.frames);
    if (origin)
      data = {
        ...data,
        origins: [{ event: VALUE_ORIGIN_EVENT, trace: [origin.frame] }, ...(data.origins ?? [])],
      };
    const key = getCacheKey(data);
    if (!this.#linesByKey.has(key)) this.#linesByKey.set(key, this.#formatLines(data));
    return this.#linesByKey.get(key)!;
  }

  #formatLines(data: MergedErrorData): string[] {
    const lines = mergeTrails(this.#engineLines, data, this.#resolve).toReversed();
    const hasMarks = addMarks(lines, data, this.#resolve);
    // A copy of an error has the marked frames but no attached data.
    if (!hasMarks) restoreMarks(lines, this.#text);
    const frames = lines.flatMap((line) => [...(line.printed?.above ?? []), formatLine(line, this.#text)]);
    return [...frames, ...this.#text.footer];
  }
}

/** Gives each frame a path and its `user` flag, without applying a source map. */
function classifyFrames(trace: Iterable<Frame>): LocatedFrame[] {
  return Array.from(trace, (frame) => ({
    ...frame,
    file: frame.file && toPath(frame.file),
    user: isUserFrame(frame),
  }));
}

/** The key covers all of the data that a stack shows. */
function getCacheKey({ trail = [], builtAt = [], ranAtTraces = [], origins = [] }: MergedErrorData): string {
  let key = '';
  const appendTrace = (kind: string | undefined, trace: Iterable<Frame>): void => {
    key += `\n${kind}`;
    for (const { file, line, column } of trace) key += ` ${file}:${line}:${column}`;
  };
  appendTrace('trail', trail);
  appendTrace('builtAt', builtAt);
  for (const trace of ranAtTraces) appendTrace('ranAt', trace);
  for (const { event, trace } of origins) appendTrace(event, trace);
  return key;
}

/** Backtrail's own frames are hidden, unless the error was thrown there. */
function isShown({ frame }: Line, index: number, lines: readonly Line[]): boolean {
  return frame.user || index === lines.length - 1 || !isBacktrailFile(frame.file ?? '');
}

function limitLines(engineLines: Line[], limit: number): Line[] {
  if (engineLines.length <= limit) return engineLines;
  const outer = engineLines.slice(0, -limit).filter(({ frame }) => frame.user);
  return [...outer.slice(-limit), ...engineLines.slice(-limit)];
}

function mergeTrails(
  engineLines: Line[],
  { trail = [], ranAtTraces = [] }: MergedErrorData,
  resolve: ResolveTrace,
): Line[] {
  return [trail, ...ranAtTraces].reduce<Line[]>((lines, trace) => {
    const added = resolveUserFrames(trace, resolve).map((frame) => ({ frame }));
    return mergeTrail<Line>(lines, added, ({ frame }) => frame);
  }, engineLines);
}

/** @param lines Innermost first. */
function addMarks(
  lines: Line[],
  { builtAt = [], origins = [] }: MergedErrorData,
  resolve: ResolveTrace,
): boolean {
  const initialCount = lines.length;
  const blamed = resolveUserFrames(builtAt, resolve).at(-1);
  const innermost = lines.findIndex(({ frame }) => frame.user);
  if (blamed && !(innermost >= 0 && isSameLine(lines[innermost]!.frame, blamed))) {
    lines.splice(innermost < 0 ? lines.length : innermost, 0, {
      frame: { ...markBlamed(blamed), user: true },
    });
  }
  // The lineage is omitted once a line is blamed. All origins are omitted without a user frame, since tools would
  // treat the first origin as the failure's location.
  const lineage = blamed ? [] : origins.filter(({ event }) => event === 'built');
  const events = origins.filter(({ event }) => event && event !== 'built');
  const selected = blamed || innermost >= 0 ? [...events, ...lineage] : [];
  const end = lines.length + MAX_ORIGINS;
  for (const { trace, event } of selected) {
    if (lines.length === end) break;
    const originFrame = resolveUserFrames(trace, resolve).at(-1);
    if (
      !originFrame ||
      (event !== VALUE_ORIGIN_EVENT && lines.some(({ frame }) => isSameLine(frame, originFrame)))
    )
      continue;
    lines.push({ frame: { ...markOrigin(originFrame, event!), user: true } });
  }
  return lines.length > initialCount;
}

/** Reinserts each marked line of `text` below the line that it followed. */
function restoreMarks(lines: Line[], text: StackText): void {
  for (const [index, printed] of text.lines.entries()) {
    if (!isMarked(printed.frame)) continue;
    const previousIndex = lines.findIndex((line) => line.printed && line.printed === text.lines[index - 1]);
    lines.splice(previousIndex + 1, 0, { frame: { ...printed.frame, user: true }, printed });
  }
}

function resolveUserFrames(trace: Iterable<Frame>, resolve: ResolveTrace): LocatedFrame[] {
  return resolve(trace).filter(({ user, line }) => user && line !== null);
}

function formatLine({ frame, printed }: Line, { syntax }: StackText): string {
  if (!printed) return formatStackFrame(frame, syntax);
  return frame.generated && frame.line !== null ? replaceLocation(printed, frame) : printed.text;
}

/** Replaces the position and name in a line that the engine printed. */
function replaceLocation({ text, frame: from }: StackLine, to: Frame): string {
  const location = [to.file ?? '<anonymous>', to.line, to.column ?? 1].join(':');
  const locationStart = text.lastIndexOf(`${from.file}:${from.line}:${from.column}`);
  if (locationStart < 0) return text;
  const head = text.slice(0, locationStart);
  const nameStart = from.name && to.name ? head.lastIndexOf(from.name) : -1;
  const renamedHead =
    nameStart < 0 ? head : head.slice(0, nameStart) + to.name + head.slice(nameStart + from.name!.length);
  return renamedHead + location + (text.endsWith(')') ? ')' : '');
}
