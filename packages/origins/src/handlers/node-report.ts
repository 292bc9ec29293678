import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { formatReport, translateError, type Report } from '@backtrail/errors';
import { isUserFrame, parseStack, printable } from '@backtrail/frame';
import { isBacktrailFile, tryCall } from '@backtrail/frame/internal';
import { withJsonInput } from './json-input.ts';
import { writePrivateFile, writeStderrSync } from './node-output.ts';
import type { ReportOptions } from './node.ts';

/** The reports for the report file: the failure, if any, and then the warnings. */
const savedReports: Report[] = [];

/**
 * Prints and saves the report of a fatal error, and returns the exit status.
 *
 * @param canDelegate Node can still print the error. If only it has the location, nothing is printed and the result is undefined.
 */
export function printFailure(
  error: unknown,
  { file, locate, formatFooter }: ReportOptions,
  canDelegate: boolean,
): number | undefined {
  // Matched by name, since the class belongs to a package that depends on this one.
  if (error instanceof Error && error.name === 'BacktrailConfigError') {
    printWarning(error.message);
    return 2;
  }
  locate?.(error);
  const report = withJsonInput(error, () => translateError(error));
  const isDelegated = canDelegate && isLocatedOnlyByNode(error, report);
  if (!isDelegated) writeStderrSync(`${formatReport(report)}\n${formatFooter?.(error) ?? ''}`);
  savedReports.unshift(report);
  if (file) saveReports(file);
  return isDelegated ? undefined : 1;
}

/** A primitive has no stack, but the engine has the location of its last `throw`. Node would not mask a credential. */
function isLocatedOnlyByNode(error: unknown, { frames, message }: Report): boolean {
  return Object(error) !== error && frames.length === 0 && message === String(error);
}

/** Writes the file of `--report-uncaught-exception`, as Node does after it prints a fatal error. */
export function writeDiagnosticReport(error: unknown): void {
  // `writeReport` rejects a value that is not an object, and labels its report as an API call.
  const name = process.report.writeReport(Object(error) === error ? (error as Error) : undefined);
  const file = resolve(process.report.directory, name);
  if (!tryCall(() => statSync(file, { throwIfNoEntry: false })?.isFile())) return;
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/("(?:event|trigger)": ?)"(?:JavaScript )?API"/g, '$1"Exception"'),
  );
}

export function saveWarning(warning: Report, file: string): void {
  savedReports.push(warning);
  saveReports(file);
}

/** An HTML file shows every report. A JSON file holds the first, with the others in its `warnings`. */
function saveReports(file: string): void {
  const [first, ...warnings] = savedReports;
  const report = isHtmlFile(file) ? savedReports : { ...first!, ...(warnings.length > 0 && { warnings }) };
  try {
    writePrivateFile(file, `${formatReport(report, { format: isHtmlFile(file) ? 'html' : 'json' })}\n`);
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    printWarning(`Cannot write ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

function isHtmlFile(file: string): boolean {
  return /\.html$/i.test(file);
}

/**
 * Whether a library, such as a crash reporter, made the current `process.exit` call with no user frame on the stack.
 */
export function isExitByLibrary(): boolean {
  const callers = [...parseStack(new Error())].filter(
    ({ file }) => file && !file.startsWith('node:') && !isBacktrailFile(file),
  );
  return callers.length > 0 && !callers.some(isUserFrame);
}

function printWarning(message: string): void {
  writeStderrSync(`backtrail: ${printable(message)}\n`);
}
