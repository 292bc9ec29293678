import { isUserFrame, StackTrace, type Frame } from '@backtrail/frame';
import { tryCall, isDisabled } from '@backtrail/frame/internal';
import type {
  BadValue,
  ErrorText,
  Explainer,
  ExplainerContext,
  MergedErrorData,
  ValueStep,
} from './core/error-data.ts';
import type { Report, ReportFrame } from './core/report.ts';
import { toReportOrigins } from './core/report-origins.ts';
import { toBaseFrame, type ResolvedFrame } from './core/resolved-frame.ts';
import { state } from './core/state.ts';
import type { TranslateOptions } from './core/translate-options.ts';
import { findValueOrigin, VALUE_ORIGIN_EVENT } from './core/value-origin.ts';
import { findJsonErrorFrame, removeQuotedData } from './data-files.ts';
import { getErrorData, mergeErrorData } from './data/attach.ts';
import { listErrorTexts } from './data/error-texts.ts';
import { isSameLine, mergeTrail } from './data/merge-trail.ts';
import { splitEmbeddedStack } from './embedded-stack.ts';
import { createExcerpt, getSourceLine } from './excerpt.ts';
import type { Failure } from './failure.ts';
import { getStringField, readError } from './read-error.ts';
import { FrameResolver } from './source/frame-resolver.ts';
import { isMarked, readMarks } from './stack/marks.ts';
import { splitSecondStack } from './stack/second-stack.ts';
import { findRewrittenFrames } from './stack/translate-stack.ts';
import { collectSuggestions } from './suggestions.ts';
import { maskText } from './values/credentials.ts';

const MAX_DETAILS_LENGTH = 10_000;

/** Reports any thrown value at the user's own lines. It does not modify `error`, and never throws. */
export function translateError(error: unknown, options: TranslateOptions = {}): Report {
  const failure = readError(error);
  if (isDisabled()) return createRawReport(failure, getStringField(error, 'stack'));
  const readSource = options.readSource ?? state.optionsByError.get(error as object)?.readSource;
  return new Translator({ ...options, readSource }, true).createReport(failure);
}

/**
 * Reports failures that were read from a log or a file. Since such text can name any path, source comes only from
 * under the root or from a map. A path from another machine is matched by its longest suffix under the root.
 */
export function translateFailures(failures: readonly Failure[], options: TranslateOptions = {}): Report[] {
  if (isDisabled()) return failures.map((failure) => createRawReport(failure));
  const translator = new Translator(options, false);
  return failures.map((failure) => translator.createReport(failure));
}

/** Holds the caches of one call. Most logs repeat a few stacks, so each is resolved once. */
class Translator {
  readonly #resolver: FrameResolver;
  readonly #explainer: Explainer | undefined;
  readonly #stacks = new Map<string, ResolvedFrame[]>();
  readonly #reportFrames = new Map<ResolvedFrame[], ReportFrame[]>();
  readonly #contextFrames = new Map<ResolvedFrame[], ReportFrame[]>();
  readonly #originFrames = new Map<string, ReportFrame | undefined>();

  constructor(options: TranslateOptions, isInProcess: boolean) {
    this.#resolver = new FrameResolver(options, isInProcess);
    this.#explainer = options.explainer;
  }

  createReport(failure: Failure): Report {
    return (
      tryCall(() => this.#translate(failure)) ??
      createRawReport({ ...failure, message: maskText(failure.message) })
    );
  }

  #translate(failure: Failure, isCause = false): Report {
    const { name, className, code, fields, details, logLine, isMember, truncated, candidates = [] } = failure;
    const { message: bareMessage, frames: embedded } = splitEmbeddedStack(failure.message);
    const own = this.#resolveStack(failure.frames.filter((frame) => !isMarked(frame)));
    const data = this.#getErrorData(failure, own, isCause);
    const { call, evidence } = data;
    const runFrames = this.#mergeTrails(own, data);
    const inner = this.#resolveJsonError(failure) ?? this.#resolver.resolve(embedded, false);
    const resolvedFrames = inner.length > 0 ? nestStacks(runFrames, inner) : runFrames;
    const frames = getOrCompute(this.#reportFrames, resolvedFrames, () => toReportFrames(resolvedFrames));
    const message = maskText(name === 'SyntaxError' ? removeQuotedData(bareMessage, frames) : bareMessage);
    const built = this.#resolver.resolve(data.builtAt);
    const emitted = this.#resolver.resolve(failure.emitted?.frames);
    const badValue =
      data.badValue && !findInnermostUserFrame(built) ? this.#resolveBadValue(data.badValue) : undefined;
    const valueOrigin = findValueOrigin(badValue, own.map(getFrame));
    const blamed =
      candidates.length > 0
        ? undefined
        : (findInnermostUserFrame(built) ??
          findInnermostUserFrame(resolvedFrames) ??
          findInnermostUserFrame(emitted));
    const causes = (failure.causes ?? []).map((cause) => this.#translate(cause, true));
    // An error that wraps a cause with a blamed `builtAt` line inherits that blame.
    const blamedCause = findInnermostUserFrame(built)
      ? undefined
      : causes.find(({ builtAt, isMember }) => builtAt.length > 0 && !isMember);
    const origins = toReportOrigins([...candidates, ...(data.origins ?? [])], (trace) =>
      this.#resolveOriginFrame(trace),
    );
    const ruleSuggestions = collectSuggestions({ name, message, code, frames, call }, resolvedFrames);
    return omitUndefined({
      version: 1,
      name,
      className,
      message,
      code,
      fields,
      details: details && maskText(details).slice(0, MAX_DETAILS_LENGTH).toWellFormed(),
      logLine,
      blame:
        blamedCause?.blame ??
        (valueOrigin && toBaseFrame(valueOrigin.frame)) ??
        (blamed && blamed.frame.line !== null ? toBaseFrame(blamed.frame) : null),
      frames,
      builtAt: findInnermostUserFrame(built) ? toReportFrames(built, evidence?.length) : [],
      emitted: failure.emitted && { title: failure.emitted.title, frames: toReportFrames(emitted) },
      evidence:
        findInnermostUserFrame(built) &&
        evidence &&
        omitUndefined({ reason: maskText(evidence.reason), length: evidence.length }),
      badValue,
      origins: origins.map(omitUndefined),
      call,
      suggestions: [...new Set([...(data.suggestions ?? []), ...ruleSuggestions])],
      causes,
      isMember,
      truncated,
    });
  }

  #resolveStack(frames: readonly Frame[]): ResolvedFrame[] {
    const mergeSecondStack = (resolvedFrames: ResolvedFrame[]): ResolvedFrame[] => {
      const { own, second } = splitSecondStack(resolvedFrames, getFrame);
      return second.length > 0 ? mergeTrail(own, second, getFrame, true) : resolvedFrames;
    };
    if (this.#resolver.isInProcess)
      return mergeSecondStack(findRewrittenFrames(frames) ?? this.#resolver.resolve(frames));
    return getOrCompute(this.#stacks, JSON.stringify(frames), () =>
      mergeSecondStack(this.#resolver.resolve(frames)),
    );
  }

  /** Returns the data of a live error, falling back to the marked frames in its stack. */
  #getErrorData(failure: Failure, stack: ResolvedFrame[], isCause: boolean): MergedErrorData {
    const readSource = (file: string): string | undefined => this.#resolver.readSource(file, stack);
    const context: ExplainerContext = {
      message: failure.message,
      frames: getOrCompute(this.#contextFrames, stack, () => stack.map(getFrame)),
      mergeFrames: (data) => this.#mergeTrails(stack, data).map(getFrame),
      listErrors: () => ('thrown' in failure ? listErrorTexts(failure.thrown) : listLoggedTexts(failure)),
      readSource,
      isCause,
    };
    const marks = readMarks(failure.frames);
    const explainLogged = (): MergedErrorData => {
      const explained = tryCall(() =>
        this.#explainer?.(undefined, context, { builtAt: marks.builtAt, ...failure }),
      );
      return explained ? mergeErrorData(failure, explained) : failure;
    };
    const data = 'thrown' in failure ? getErrorData(failure.thrown, context) : explainLogged();
    return {
      ...data,
      builtAt: data.builtAt ?? marks.builtAt,
      origins: data.origins?.length
        ? data.origins
        : marks.origins.filter(({ event }) => !data.badValue || event !== VALUE_ORIGIN_EVENT),
    };
  }

  #resolveBadValue({ summary, certainty, steps, notes }: BadValue): BadValue<ReportFrame> | undefined {
    const resolveStep = ({ frame, length, reason }: ValueStep): ValueStep<ReportFrame>[] =>
      toReportFrames(this.#resolver.resolve([frame]), length).map((resolved) =>
        omitUndefined({ frame: resolved, reason: reason && maskText(reason) }),
      );
    const resolvedSteps = steps.flatMap(resolveStep);
    if (resolvedSteps.length < steps.length) return undefined;
    return { summary: maskText(summary), certainty, steps: resolvedSteps, notes: notes.flatMap(resolveStep) };
  }

  #resolveJsonError({ name, message }: Failure): ResolvedFrame[] | undefined {
    if (name !== 'SyntaxError' || !this.#resolver.isInProcess) return undefined;
    const frame = findJsonErrorFrame(message, (file) => this.#resolver.readSource(file, []));
    return frame && this.#resolver.resolve([frame]);
  }

  /** The engine's async frames are those of the task that awaited first, which may have handled the error. */
  #removeOtherTasks(stack: ResolvedFrame[], { otherAwaits = [] }: MergedErrorData): ResolvedFrame[] {
    const awaits = otherAwaits.flatMap((frame) => this.#resolver.resolve([frame]));
    const index = stack.findLastIndex(
      ({ frame }) => frame.isAsync && awaits.some((other) => isSameLine(other.frame, frame)),
    );
    return index < 0 ? stack : stack.slice(index + 1);
  }

  #mergeTrails(allFrames: ResolvedFrame[], data: MergedErrorData): ResolvedFrame[] {
    const { trail, ranAtTraces = [] } = data;
    const stack = this.#removeOtherTasks(allFrames, data);
    const merged = ranAtTraces.reduce<ResolvedFrame[]>(
      (inner, trace) => nestStacks(this.#resolver.resolve(trace), inner),
      trail ? mergeTrail(stack, this.#resolver.resolve(trail), getFrame) : stack,
    );
    return this.#resolver.isInProcess ? demoteSyntheticFrames(merged) : merged;
  }

  #resolveOriginFrame(trace: Iterable<Frame>): ReportFrame | undefined {
    const findFrame = (): ReportFrame | undefined => {
      const resolved = findInnermostUserFrame(this.#resolver.resolve(trace));
      return resolved && omitUndefined({ ...resolved.frame, source: getSourceLine(resolved) });
    };
    return this.#resolver.isInProcess
      ? findFrame()
      : getOrCompute(this.#originFrames, JSON.stringify([...trace]), findFrame);
  }
}

function listLoggedTexts({ name, message, fields = {}, causes = [] }: Failure): ErrorText[] {
  const unquoted = Object.entries(fields).map(([key, value]) => [key, /^'(.*)'$/.exec(value)?.[1] ?? '']);
  const own = { name, message, fields: Object.fromEntries(unquoted) };
  return causes.length === 1 ? [own, ...listLoggedTexts(causes[0]!)] : [own];
}

function getFrame({ frame }: ResolvedFrame): ReportFrame {
  return frame;
}

function getOrCompute<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key)!;
}

/** Appends `inner` to `outer`, without repeating the user lines that both have. */
function nestStacks(outer: ResolvedFrame[], inner: ResolvedFrame[]): ResolvedFrame[] {
  const getLineKey = ({ frame }: ResolvedFrame): string => `${frame.file}:${frame.line}`;
  const lines = outer.filter(({ frame }) => frame.user).map(getLineKey);
  if (inner.some((resolved) => getLineKey(resolved) === lines.at(-1))) return inner;
  const shared = new Set(lines);
  return [...outer, ...inner.slice(inner.findLastIndex((resolved) => shared.has(getLineKey(resolved))) + 1)];
}

/**
 * A library may name the code that it generates, or add a frame for its input, as lodash's templates and PostCSS do.
 * No such file exists, so an outer user frame is blamed instead.
 */
function demoteSyntheticFrames(resolvedFrames: ResolvedFrame[]): ResolvedFrame[] {
  const isSynthetic = ({ frame, text }: ResolvedFrame): boolean =>
    frame.user && !text && !frame.generated && !/\.[cm]?[jt]sx?(?:\?|$)|^\w+:\/\//.test(frame.file ?? '');
  if (!resolvedFrames.some(isSynthetic) || !resolvedFrames.some(({ frame, text }) => frame.user && text))
    return resolvedFrames;
  return resolvedFrames.map((resolved) =>
    isSynthetic(resolved) ? { ...resolved, frame: { ...resolved.frame, user: false } } : resolved,
  );
}

function findInnermostUserFrame(resolvedFrames: ResolvedFrame[]): ResolvedFrame | undefined {
  return resolvedFrames.findLast(({ frame }) => frame.user);
}

function toReportFrames(resolvedFrames: ResolvedFrame[], underlineLength?: number): ReportFrame[] {
  const innermost = findInnermostUserFrame(resolvedFrames);
  return resolvedFrames.map((resolved) => {
    const source = resolved.frame.user ? getSourceLine(resolved) : undefined;
    const excerpt = resolved === innermost ? createExcerpt(resolved, underlineLength) : undefined;
    return omitUndefined({ ...resolved.frame, source, excerpt });
  });
}

/** Makes a report equal to its JSON round trip. */
function omitUndefined<T extends object>(fields: T): T {
  const result: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) result[key] = fields[key];
  return result as T;
}

function createRawReport({ name, message, frames }: Failure, stack?: string): Report {
  const raw = stack ?? `${name}: ${message}\n${StackTrace.from(frames).toString()}`.trimEnd();
  return {
    version: 1,
    name,
    message,
    blame: null,
    frames: frames.map((frame) => omitUndefined({ ...frame, user: isUserFrame(frame), source: undefined })),
    builtAt: [],
    origins: [],
    suggestions: [],
    causes: [],
    raw,
  };
}
