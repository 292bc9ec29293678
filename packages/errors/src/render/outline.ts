import { formatFrame, formatLocation, printable, isSameFrame, type Frame } from '@backtrail/frame';
import { getPackageName, isBacktrailFile } from '@backtrail/frame/internal';
import type { BadValue } from '../core/error-data.ts';
import type { Report, ReportFrame, ReportOrigin } from '../core/report.ts';
import { formatEvent } from '../core/report-origins.ts';
import { findValueOrigin } from '../core/value-origin.ts';
import { wrapParts } from '../values/inspect.ts';

/** The options that all renderers share. */
export interface RenderOptions {
  /** Paths under it are shown relative to it. */
  readonly root: string;
  readonly simplify: boolean;
}

/** One frame, or several folded ones. Folded frames between two user frames have no `summary`. */
export type Row =
  | { readonly frame: ReportFrame; readonly showsExcerpt: boolean; readonly reason?: string }
  | { readonly folded: readonly ReportFrame[]; readonly summary?: string };

export interface Section {
  readonly title: string | undefined;
  readonly rows: readonly Row[];
  /** True if `rows` are a call stack, outermost first. False for the route of a bad value. */
  readonly isStack: boolean;
}

const MAX_FOLDED_NAMES = 6;
/** Uninformative function names, mostly from compilers that lower `async` and loops. */
const HELPER_NAME =
  /<anonymous>|^(?:fulfilled|rejected|step|(?:Generator\.)?next|Promise|__awaiter|_loop_?\d*|processTicksAndRejections)$/;

/** Returns the traces of a report in display order. The one with the blamed line is first. */
export function getSections(report: Report, options: RenderOptions): Section[] {
  const { builtAt, frames, emitted, evidence, badValue } = report;
  const hasUser = frames.some(({ user }) => user);
  const built = builtAt.slice(
    0,
    options.simplify ? builtAt.findLastIndex(({ user }) => user) + 1 : undefined,
  );
  const blamed = built.findLast(({ user }) => user);
  const addReason =
    (target: ReportFrame | undefined, reason: string | undefined) =>
    (row: Row): Row =>
      'frame' in row && row.frame === target ? { ...row, reason } : row;
  const origin = findValueOrigin(badValue, frames);
  const isOnFailingLine = badValue?.certainty === 'origin' && !origin;
  const failingReason = isOnFailingLine ? (badValue.steps[0]?.reason ?? badValue.summary) : undefined;
  const valueSections = badValue ? [createValueSection(badValue, isOnFailingLine)] : [];
  return [
    {
      title: 'Built here',
      isStack: true,
      rows: createRows(built, true, options).map(addReason(blamed, evidence?.reason)),
    },
    ...(origin ? valueSections : []),
    {
      title: origin ? 'Failed later, when it was used' : blamed && 'Failed later, when it ran',
      isStack: true,
      rows: createRows(frames, !blamed && !origin, options).map(
        addReason(
          frames.findLast(({ user }) => user),
          failingReason,
        ),
      ),
    },
    ...(origin ? [] : valueSections),
    {
      title: emitted && printable(emitted.title),
      isStack: true,
      rows: createRows(emitted?.frames ?? [], !blamed && !hasUser, options),
    },
  ].filter((section) => section.rows.length > 0);
}

const VALUE_TITLES = {
  origin: 'It came from',
  lastKnown: 'It was last known here',
  candidates: 'It came from one of',
};

function createValueSection(
  { summary, certainty, steps, notes }: BadValue<ReportFrame>,
  isOnFailingLine: boolean,
): Section {
  const rows = [...(isOnFailingLine ? [] : steps), ...notes].map(({ frame, reason }, index) => {
    return {
      frame,
      reason,
      showsExcerpt: index === 0 && certainty === 'origin' && !isOnFailingLine && !!frame.excerpt,
    };
  });
  return {
    title: isOnFailingLine ? 'Related' : printable(`${summary} ${VALUE_TITLES[certainty]}`),
    isStack: false,
    rows,
  };
}

function createRows(frames: readonly ReportFrame[], hasBlame: boolean, { simplify }: RenderOptions): Row[] {
  const toRow = (frame: ReportFrame): Row => ({ frame, showsExcerpt: hasBlame && !!frame.excerpt });
  if (!simplify) return frames.map(toRow);
  const innermost = frames.findLastIndex(({ user }) => user);
  // Without a user frame, the throw location is the only frame shown.
  if (innermost < 0 && hasBlame) {
    const folded = frames.slice(0, -1);
    const callers = folded.length > 0 ? [{ folded, summary: summarizeFrames(folded) }] : [];
    return [...callers, ...frames.slice(-1).map(toRow)];
  }

  const result: Row[] = [];
  const shownLocations = new Set<string>();
  let pending: ReportFrame[] = [];
  for (const [index, frame] of frames.entries()) {
    const key = formatLocation(frame.line === null ? (frame.generated ?? frame) : frame);
    if (index !== innermost && (!frame.user || shownLocations.has(key))) {
      pending.push(frame);
      continue;
    }
    const repeatCount = pending.filter(({ user }) => user).length;
    // A call and its callback on one line, as in `tidy(() => f())`, need that line only once.
    const last = result.at(-1);
    if (repeatCount === 0 && last && 'frame' in last && isSameLine(last.frame, frame)) {
      result.pop();
      pending.unshift(last.frame);
    }
    if (repeatCount > 0)
      result.push({
        folded: pending,
        summary: `… ${formatFrameCount(pending)} ${isRecursion(pending, frames) ? 'of recursion' : 'repeated'}`,
      });
    else if (pending.length > 0) result.push({ folded: pending });
    pending = [];
    shownLocations.add(key);
    result.push(toRow(frame));
  }
  if (pending.length > 0) result.push({ folded: pending, summary: summarizeFrames(pending) });
  return result;
}

/** A line that occurs only twice may come from a second stack that a library appended. */
function isRecursion(pending: readonly ReportFrame[], frames: readonly ReportFrame[]): boolean {
  const repeated = pending.find(({ user }) => user)!;
  return frames.filter((frame) => isSameFrame(frame, repeated)).length > 2;
}

function isSameLine(a: ReportFrame, b: ReportFrame): boolean {
  return a.source !== undefined && a.source === b.source && a.line === b.line && a.file === b.file;
}

/** `in @tensorflow/tfjs-core: matMul → runKernel → assert (9 frames)` */
function summarizeFrames(frames: readonly ReportFrame[]): string {
  const { packageName, calls } = describeFrames(frames);
  return printable(`in ${packageName}${calls}`);
}

/** The two parts of the summary of folded frames. They are not escaped. */
export function describeFrames(allFrames: readonly ReportFrame[]): { packageName: string; calls: string } {
  // Backtrail's wrappers appear between a library's frames and its caller's.
  const externalFrames = allFrames.filter(({ file }) => !isBacktrailFile(file ?? ''));
  const frames = externalFrames.length > 0 ? externalFrames : allFrames;
  // Name the package that the user called, not the packages that it calls.
  const calledPackage = frames.map(getPackageName).find(Boolean) ?? frames.map(getRuntimeName).find(Boolean);
  const isBuiltIn = frames.every(({ file }) => file === null);
  const names = frames
    .map(({ name, file }) => (file === null ? name : name?.replace(/^.*\.(?=\w)|__op$|(?<=[a-z])_$/g, '')))
    .filter((name) => name && !HELPER_NAME.test(name))
    .filter((name, index, list) => name !== list[index - 1]);
  if (names.length > MAX_FOLDED_NAMES) names.splice(2, names.length - MAX_FOLDED_NAMES + 1, '…');
  const path = names.length > 0 ? `: ${names.join(' → ')}` : '';
  return {
    packageName: calledPackage ?? (isBuiltIn ? 'built-in code' : 'library code'),
    calls: `${path} (${formatFrameCount(allFrames)})`,
  };
}

function getRuntimeName({ file }: Frame): string | undefined {
  return /^(node|bun|deno):/.exec(file ?? '')?.[1];
}

function formatFrameCount(frames: readonly ReportFrame[]): string {
  const length = frames.reduce((sum, { repeats = 0 }) => sum + 1 + repeats, 0);
  return `${length} ${length === 1 ? 'frame' : 'frames'}`;
}

export function formatRelativeLocation(frame: Frame, options: RenderOptions): string {
  return formatLocation(toRelativeFrame(frame, options));
}

export function formatFrameTitle(frame: Frame, options: RenderOptions): string {
  // V8's name for the top level of a CommonJS module is uninformative.
  const name = frame.name === 'Object.<anonymous>' || frame.name === '<anonymous>' ? null : frame.name;
  return formatFrame({ ...toRelativeFrame(frame, options), name });
}

function toRelativeFrame(frame: Frame, { root }: RenderOptions): Frame {
  const directory = root.replace(/[\\/]$/, '');
  const isInside =
    directory && frame.file?.startsWith(directory) && /[\\/]/.test(frame.file.charAt(directory.length));
  return isInside ? { ...frame, file: frame.file!.slice(directory.length + 1) } : frame;
}

/** Describes a frame's repetitions or its relation to generated code, if the reader needs that. */
export function formatMappingNote(frame: ReportFrame, options: RenderOptions): string | undefined {
  if (frame.repeats) return `repeated ${frame.repeats} more ${frame.repeats === 1 ? 'time' : 'times'}`;
  if (frame.unmapped) return `not mapped: ${frame.unmapped}`;
  if (!frame.generated || !(frame.excerpt || !frame.source)) return undefined;
  return `ran as generated code at ${formatRelativeLocation(frame.generated, options)}`;
}

/**
 * `TypeError [CODE]`, with the code only if the message lacks it. A class comes first, as in `NotFound [TypeError]`.
 */
export function formatHeading({ name, className, code, message }: Report): string {
  const isNameRedundant = name === 'Error' || className?.toLowerCase().includes(name.toLowerCase());
  const notes = [className && !isNameRedundant && name, code && !message.includes(code) && code];
  return printable([className ?? name, ...notes.filter(Boolean).map((note) => `[${note}]`)].join(' '));
}

/** Formats `details`, then `fields`, with short fields on one line. The result is not escaped. */
export function formatErrorFields({ fields = {}, details }: Report): string {
  const lines = wrapParts(Object.entries(fields).map((entry) => entry.join(': ')));
  return [...(details ? [details] : []), ...lines].join('\n');
}

export interface GroupedOrigins {
  /** The failed call's values, each with its origins, such as where it was `made`. */
  readonly values: { label: string; description: string; origins: ReportOrigin[] }[];
  /** The lines that built the failing object, except the blamed one. */
  readonly lineage: ReportOrigin[];
  /** The other origins. */
  readonly origins: ReportOrigin[];
}

export function groupOrigins({ call, origins, blame }: Report): GroupedOrigins {
  const isBlamed = ({ file, line }: Frame): boolean => file === blame?.file && line === blame.line;
  const rest = new Set(origins.filter(({ event }) => event !== 'built'));
  const values = (call?.values ?? []).map(({ label, description }) => ({
    label,
    description,
    origins: [...rest]
      .filter((origin) => origin.subject === label && rest.delete(origin))
      .map((origin) => (origin.event ? { ...origin, label: formatEvent(origin) } : origin)),
  }));
  const lineage = origins.filter(({ event, frame }) => event === 'built' && !isBlamed(frame));
  return { values, lineage, origins: [...rest] };
}

export function listCauses(report: Report): { title: string; cause: Report }[] {
  const memberCount = report.causes.filter(({ isMember }) => isMember).length;
  let memberNumber = 0;
  return report.causes.map((cause) => ({
    title: cause.isMember ? `Error ${++memberNumber} of ${memberCount}` : 'Caused by',
    cause,
  }));
}

/** Removes from each cause the callers that it shares with its parent error. */
export function removeSharedCallers(report: Report, parentFrames: readonly Frame[] = []): Report {
  const { frames } = report;
  const innermost = frames.findLastIndex(({ user }) => user);
  // The engine's frame limit may have dropped more callers from one stack than from the other.
  const offset = parentFrames.findIndex((frame) => frames[0] && isSameFrame(frame, frames[0]));
  const first = frames.findIndex((frame, index) => {
    const other = offset < 0 ? undefined : parentFrames[offset + index];
    return index >= innermost || !other || !isSameFrame(frame, other);
  });
  return {
    ...report,
    frames: frames.slice(first),
    causes: report.causes.map((cause) => removeSharedCallers(cause, frames)),
  };
}

export const TRUNCATION_NOTE = '… further causes are left out';
