import { opendirSync } from 'node:fs';
import { resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { translateFailures, type Failure, type Report, type ReportFrame } from '@backtrail/errors';
import { LogLimitError, LogReader } from '@backtrail/errors/log';
import { createAnalyzer } from '@backtrail/loader/analysis';
import { createExplainer } from '@backtrail/loader/explainer';
import { exceedsTimeout, formatInputName, writeStdout, readUtf8, printWarning } from '../io/streams.ts';
import { createFileError, UsageError } from '../io/usage-error.ts';
import { createJsonFormatter, createTextFormatter } from './explain-output.ts';
import { passLogThrough } from './explain-passthrough.ts';

export interface ExplainFlags {
  readonly root?: string;
  readonly json?: boolean;
  readonly passthrough?: boolean;
  readonly debugInfo?: string;
}

/** After standard input has been idle for this long, its last failure is treated as complete. */
const IDLE_TIMEOUT_MS = 2000;

/** Prints a report for each failure in a log, as the log is read. */
export async function explainLog(file: string | undefined, flags: ExplainFlags): Promise<void> {
  if (file === undefined && process.stdin.isTTY) {
    throw new UsageError('Pass a log file, or pipe one to standard input. See `backtrail explain --help`.');
  }
  if (flags.json && flags.passthrough) throw new UsageError('--json cannot be combined with --passthrough.');
  const root = resolveReadableDirectory(flags.root ?? '.');
  const nodeLocator = flags.debugInfo
    ? await (await import('./explain-nodes.ts')).loadNodeLocator(flags.debugInfo)
    : undefined;
  const reportSkippedInput = (reason: string): void => {
    printWarning(`A part of ${formatInputName(file)} was not read. ${reason}`);
    process.exitCode = 2;
  };
  const reader = new LogReader({
    mentions: nodeLocator?.mentions,
    onLongLine: ({ message }) => reportSkippedInput(message),
  });
  const explainer = createExplainer(createAnalyzer({ root }));
  let failureCount = 0;
  let hasBlame = false;
  let hasSource = false;
  const translate = (failures: readonly Failure[]): Report[] => {
    const reports = translateFailures(nodeLocator ? failures.map(nodeLocator.addNodeOrigins) : failures, {
      root,
      explainer,
    });
    hasBlame ||= reports.some(({ blame }) => blame);
    hasSource ||= reports.some(hasSourceInfo);
    return reports;
  };
  const formatBatch = flags.json ? createJsonFormatter(translate) : createTextFormatter(translate, file);
  if (flags.passthrough) return passLogThrough(file, nodeLocator?.mentions, formatBatch);
  try {
    for await (const failures of readFailures(file, reader, reportSkippedInput)) {
      failureCount += failures.length;
      if (failures.length > 0) await writeStdout(formatBatch(failures));
    }
  } catch (cause) {
    if (!(cause instanceof LogLimitError)) throw cause;
    reportSkippedInput(cause.message);
  }
  if (flags.json) await writeStdout(failureCount === 0 ? '[]\n' : '\n]\n');
  else if (failureCount === 0 && !process.exitCode)
    printWarning(`No stack${nodeLocator ? ' or node tag' : ''} was found in ${formatInputName(file)}.`);
  else if (hasBlame && !hasSource)
    printWarning(`No source was found under ${root}. Pass the build's directory as --root.`);
}

/** A frame with an `unmapped` reason counts too, since a different `--root` would not fix it. */
function hasSourceInfo({ frames, builtAt, causes }: Report): boolean {
  const frameHasSourceInfo = ({ source, generated, unmapped }: ReportFrame): unknown =>
    source ?? generated ?? unmapped;
  return frames.some(frameHasSourceInfo) || builtAt.some(frameHasSourceInfo) || causes.some(hasSourceInfo);
}

function resolveReadableDirectory(directory: string): string {
  try {
    opendirSync(directory).closeSync();
  } catch (error) {
    throw createFileError('read', directory, error);
  }
  return resolve(directory);
}

async function* readFailures(
  file: string | undefined,
  reader: LogReader,
  reportSkippedInput: (reason: string) => void,
): AsyncGenerator<Failure[]> {
  const decoder = new StringDecoder();
  const chunks = readUtf8(file);
  let hasUtf16 = false;
  const isStdin = (file ?? '-') === '-';
  try {
    for (let isFirst = true; ; isFirst = false) {
      const nextChunk = chunks.next();
      if (isStdin && (await exceedsTimeout(nextChunk, IDLE_TIMEOUT_MS))) yield reader.flush();
      const { done, value } = await nextChunk;
      if (done) break;
      const text = decoder.write(value);
      // Binary input would otherwise parse as a log with no failures.
      if (isFirst && /^.?\ufffd[^\n]{0,8}\0/s.test(text)) {
        throw new UsageError(`Cannot read ${formatInputName(file)}: it is not UTF-8 text. Is it compressed?`);
      }
      if (!hasUtf16 && (hasUtf16 = value.includes(0) && /(?:[ -~]\0){16}/.test(text))) {
        reportSkippedInput(
          'It is not UTF-8 text, and UTF-16 needs a byte-order mark at the start of the file.',
        );
      }
      yield reader.write(text);
    }
  } finally {
    void chunks.return(undefined);
  }
  yield reader.end();
}
