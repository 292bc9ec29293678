import { EventEmitter } from 'node:events';
import { isMainThread } from 'node:worker_threads';
import { tryCall, isDisabled } from '@backtrail/frame/internal';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import { claimUnfinishedCall } from '../candidates.ts';
import { noteRejection } from '../runtime/rejections.ts';
import { onWarning, warnings } from '../warning-listeners.ts';
import { scheduleStackRewrite } from '../stack-writer.ts';
import defer * as output from './node-output.ts';
import defer * as report from './node-report.ts';

export interface ReportOptions {
  /** Where to save the report as well: a .json or .html file. */
  readonly file?: string;
  /** Attaches the loader's location data to the error. */
  readonly locate?: (error: unknown) => void;
  /** Returns the text to print after the report of `error`. */
  readonly formatFooter?: (error: unknown) => string;
  /** Called before the process ends with no `exit` event, as it does when a listener throws. */
  readonly onAbort?: () => void;
}

/** Node's exit status for an exception in an `uncaughtException` listener. */
const LISTENER_ERROR_STATUS = 7;
/** How long a crash reporter may take to send an error before it ends the process. */
const CRASH_REPORTER_TIMEOUT_SECONDS = 30;

// Saved now, since the program may replace them and Node's own fatal-error path would ignore the replacements.
const { exit, reallyExit, uptime } = process as NodeJS.Process & { reallyExit(status: number): never };

/** Writes all of `text` to standard error synchronously, even if the process is about to exit. */
export function writeStderrSync(text: string): void {
  output.writeStderrSync(text);
}

/**
 * Prints a report where Node would print an uncaught error and exit. It wraps `process.emit`, because a listener
 * would be visible to the program, would mark the error as handled, and would not run after a listener that throws.
 */
export function reportUncaught(options: ReportOptions = {}): void {
  if (isDisabled()) return;
  warnings.writeStderrSync = writeStderrSync;
  const { file } = options;
  if (file) onWarning((warning) => report.saveWarning(warning, file));
  const ownEmit = Object.hasOwn(process, 'emit') ? (process as EventEmitter).emit : undefined;
  let isFatal = false;
  let handled: { error: unknown; time: number } | undefined;

  function emit(this: unknown, ...args: [event: string, ...values: unknown[]]): boolean {
    const [event, error] = args;
    const originalEmit = ownEmit ?? EventEmitter.prototype.emit;
    if (event === 'unhandledRejection') {
      tryCall(() => noteRejection(error, args[2] as Promise<unknown>));
      scheduleStackRewrite(error);
    } else if (event === 'uncaughtExceptionMonitor') {
      claimUnfinishedCall(error);
      // A listener may log an error that a library threw from a timer, which has no trail.
      scheduleStackRewrite(error);
      // Node emits this just before `uncaughtException`. A worker's error goes to its parent, which may handle it.
      isFatal = isMainThread && !process.hasUncaughtExceptionCaptureCallback();
    } else if (
      event === 'exit' &&
      handled &&
      args[1] &&
      uptime() - handled.time < CRASH_REPORTER_TIMEOUT_SECONDS
    ) {
      const failure = handled.error;
      handled = undefined;
      if (tryCall(report.isExitByLibrary)) printReport(failure, options);
    } else if (event === 'uncaughtException' && isFatal) {
      isFatal = false;
      handled = { error, time: uptime() };
      try {
        if (originalEmit.apply(this, args)) return true;
      } catch (thrown) {
        printReport(thrown, options);
        writeDiagnosticReport(thrown);
        tryCall(() => options.onAbort?.());
        reallyExit(LISTENER_ERROR_STATUS);
      }
      handled = undefined;
      const status = printReport(error, options, args[2] === 'uncaughtException');
      if (status === undefined) return false;
      writeDiagnosticReport(error);
      tryCall(() => exit.call(process, status));
      reallyExit(status);
    }
    return originalEmit.apply(this, args);
  }
  Object.defineProperty(process, 'emit', { value: emit, configurable: true, writable: true });
}

function writeDiagnosticReport(error: unknown): void {
  tryCall(() =>
    withOriginalGlobals(
      () => process.report.reportOnUncaughtException && report.writeDiagnosticReport(error),
    ),
  );
}

function printReport(error: unknown, options: ReportOptions, canDelegate = false): number | undefined {
  try {
    return withOriginalGlobals(() => report.printFailure(error, options, canDelegate));
  } catch (reportError) {
    console.error('backtrail: Cannot create a report: %s\n', reportError);
    console.error(error);
    return 1;
  }
}
