// `--report-caught`. A framework catches every error, so reading its stack is the only sign that one has been logged.
import { relative } from 'node:path';
import { formatReport, translateError, translateStack, type Report } from '@backtrail/errors';
import { findProperty } from '@backtrail/errors/data';
import { formatLocation, printable } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import type { Loader } from '@backtrail/loader';
import { setStackWriter } from '@backtrail/origins';
import { writeStderrSync } from '@backtrail/origins/node-handler';

interface Occurrences {
  /** The error's name and its blamed location. */
  readonly title: string;
  count: number;
  printedCount: number;
}

const MAX_PENDING_ERRORS = 1000;
const MAX_CACHED_STACKS = 1000;
const MAX_CAUSES = 8;

// Captured at load time, since fake timers replace it.
const { setImmediate } = globalThis;

/** Prints a report for each location at which a caught error has its stack read. `stop` takes a fatal error. */
export function reportCaughtErrors(loader: Loader): { stop(error: unknown): void } {
  const pending = new Set<Error>();
  const handled = new WeakSet<object>();
  const byTitle = new Map<string, Occurrences>();
  /** Spares a repeated error its translation. */
  const byFrames = new Map<string, Occurrences>();
  let isPaused = false;

  function onStackRead(error: Error): void {
    // A library creates an error with no message only to capture a stack.
    if (
      isPaused ||
      pending.size >= MAX_PENDING_ERRORS ||
      handled.has(error) ||
      !findProperty(error, 'message')?.value
    )
      return;
    // Deferred, so that the report follows the program's own entry, and has the whole trail.
    if (pending.size === 0) setImmediate(flush).unref();
    pending.add(error);
  }

  function markCauses(error: unknown): void {
    for (let depth = 0; depth < MAX_CAUSES; depth++) {
      error = findProperty(error as object, 'cause')?.value;
      if (Object(error) !== error) return;
      handled.add(error as object);
    }
  }

  function flush(): void {
    const wasPaused = isPaused;
    isPaused = true;
    // The report of an error includes its causes.
    for (const error of pending) markCauses(error);
    for (const error of pending)
      if (!handled.has(error)) tryCall(() => withOriginalGlobals(() => reportError(error)));
    pending.clear();
    isPaused = wasPaused;
  }

  function reportError(error: Error): void {
    const frames = error.stack?.match(/^ +at .*/gm)?.join() ?? '';
    const framesKey = `${error.name} ${frames}`;
    let occurrences = byFrames.get(framesKey);
    if (!occurrences) {
      const report = translateError(error);
      // It may yet propagate through the user's code, and be read again.
      if (!report.blame) return;
      const title = formatTitle(report);
      if (!byTitle.has(title))
        writeStderrSync(`backtrail: The program caught this error:\n${formatReport(report)}\n\n`);
      occurrences = byTitle.getOrInsert(title, { title, count: 0, printedCount: 1 });
      if (byFrames.size >= MAX_CACHED_STACKS) byFrames.clear();
      byFrames.set(framesKey, occurrences);
    }
    handled.add(error);
    if (++occurrences.count === 2 || Number.isInteger(Math.log10(occurrences.count))) printCount(occurrences);
  }

  loader.onStackRead(onStackRead);
  setStackWriter((error, stack) => {
    onStackRead(error);
    return withOriginalGlobals(() => translateStack(error, stack));
  });
  process.on('exit', () => {
    flush();
    byTitle.forEach(printCount);
  });
  return {
    stop(error) {
      if (Object(error) === error) markCauses({ cause: error });
      flush();
      isPaused = true;
    },
  };
}

function formatTitle({ className, name, blame }: Report): string {
  return `${className ?? name} at ${formatLocation({ ...blame!, file: relative('.', blame!.file ?? '') })}`;
}

function printCount(occurrences: Occurrences): void {
  const { title, count, printedCount } = occurrences;
  if (count > printedCount) writeStderrSync(`backtrail: ${printable(title)} has occurred ${count} times.\n`);
  occurrences.printedCount = count;
}
