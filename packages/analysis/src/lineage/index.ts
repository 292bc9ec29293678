import type { Frame } from '@backtrail/frame';
import { parseClues, type ErrorText } from '../clues.ts';
import { locate } from '../diagnosis.ts';
import { COMPONENT, Project, type ProjectHost } from '../slice/project.ts';
import { Slice } from '../slice/slice.ts';
import { locateFrames, type StackFrame } from '../stack.ts';
import { weighEvidence } from './blame.ts';
import { addChanges } from './changes.ts';
import { addFailingCall, addPackageCalls } from './failing-call.ts';
import { getCallee, getCalleeName } from './library-calls.ts';
import { Lineage } from './lineage.ts';
import { selectLines } from './listing.ts';
import { formatLineKey, isWholeTerm, type Match } from './matches.ts';
import { findCloser, hasSucceededBefore } from './other-calls.ts';

export interface LibraryFailure {
  /** The error and its causes, outermost first. */
  readonly errors: readonly ErrorText[];
  /** The frames of its stack and its trail at their source positions, outermost first. */
  readonly frames: readonly StackFrame[];
}

/** The lines that built the object on which a library failed, in the form of a report's data. */
export interface LineageResult {
  /** The one line that the error singles out. */
  readonly builtAt?: readonly [Frame];
  readonly evidence?: { readonly reason: string; readonly length: number };
  readonly origins: readonly {
    readonly event: 'built' | 'closed' | 'last used';
    readonly api?: string;
    readonly trace: readonly [Frame];
  }[];
}

const MAX_LINES = 8;

/** Finds the lines that built what a library rejected. Undefined if the error is from the user's own code. */
export function analyzeLineage(
  { errors, frames }: LibraryFailure,
  host: ProjectHost,
): LineageResult | undefined {
  const project = new Project({ ...host, readSource: (file) => extractScripts(file, host.readSource(file)) });
  const clues = parseClues(errors);
  const located = locateFrames(project, frames);
  const slice = new Slice(
    project,
    located.map(({ path }) => path),
    false,
  );
  const { lineage, failing } = slice.solve(() => {
    const lineage = new Lineage(slice);
    const failing = addFailingCall(slice, lineage, located);
    if (!frames.some(({ user }) => user)) addPackageCalls(slice, lineage, frames);
    lineage.complete();
    return { lineage, failing };
  });
  if (lineage.objects.size === 0) return undefined;
  addChanges(slice, lineage, failing?.call ? getCalleeName(failing.call) : '');

  const evidence = weighEvidence(project, clues, lineage, frames, failing);
  const failingLine = failing && formatLineKey(failing.frame.frame);
  const isOwnFault = evidence.leadMatches.some(
    (match) => match.lineKey === failingLine && !isWholeTerm(match),
  );
  let { culprit } = evidence;
  if (
    culprit?.lineKey === failingLine ||
    (culprit && failing?.call && hasSucceededBefore(slice, culprit.term, failing.call))
  )
    culprit = undefined;
  const closer = failing && findCloser(slice, lineage, clues.isAboutClosed);

  const locateMatch = ({ term, start }: Match): Frame => ({
    ...locate(slice, term.path).frame,
    ...project.getModule(term.path).lines.getPosition(start),
  });
  const builtAt = culprit && locateMatch(culprit);
  const closedAt = closer && locate(slice, closer.call).frame;
  const shown = new Set([...frames, builtAt, closedAt].map((frame) => frame && formatLineKey(frame)));
  const lines = selectLines(slice, lineage, clues, { ...evidence, culprit }, isOwnFault || !!closer)
    .map((each) => ('term' in each ? locateMatch(each) : locate(slice, each.path).frame))
    .filter((frame) => shown.size < shown.add(formatLineKey(frame)).size)
    .slice(0, MAX_LINES - Number(!!culprit));
  return {
    ...(culprit && {
      builtAt: [builtAt!],
      evidence: { reason: culprit.reason, length: culprit.end - culprit.start },
    }),
    origins: [
      ...(closer
        ? [
            {
              event: closer.event,
              api: project.quote(getCallee(closer.call)).slice(1, -1),
              trace: [closedAt!] as const,
            },
          ]
        : []),
      ...lines.map((frame) => ({ event: 'built' as const, trace: [frame] as const })),
    ],
  };
}

/**
 * Replaces all of a component but its scripts with spaces. Its markup may assign any variable, so this is enough for a
 * lineage, but not for the origin of a bad value.
 */
function extractScripts(file: string, text: string | undefined): string | undefined {
  if (!COMPONENT.test(file)) return text;
  return text
    ?.split(/(?<=<script\b(?:[^>"]|"[^"]*")*>)([^]*?)(?=<\/script>)/)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/./g, ' ')))
    .join('');
}
