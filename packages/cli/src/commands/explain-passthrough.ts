import { StringDecoder } from 'node:string_decoder';
import type { Failure } from '@backtrail/errors';
import { LogLimitError, LogReader } from '@backtrail/errors/log';
import { exceedsTimeout, readChunks, writeStdout } from '../io/streams.ts';
import type { BatchFormatter } from './explain-output.ts';

/** How long a stack waits for its remaining lines. Nothing else is ever delayed. */
const STACK_TIMEOUT_MS = 30;
const LINE_FEED = 10;

/** Copies a log's bytes to standard output, and inserts each report at the line break that ends its entry. */
export async function passLogThrough(
  file: string | undefined,
  mentions: RegExp | undefined,
  formatBatch: BatchFormatter,
): Promise<void> {
  // Ctrl-C reaches the whole pipeline, and the program may still log while it shuts down. A second one ends this too.
  if ((file ?? '-') === '-') process.once('SIGINT', () => {});
  const decoder = new StringDecoder();
  const createReader = (): LogReader => new LogReader({ mentions, onLongLine() {} });
  let reader = createReader();
  /** The line breaks copied since `reader` was created. */
  let lineCount = 0;
  let isAtLineStart = true;
  /** The chunks that have been read and not copied, and the failures that have not been reported. */
  const chunks: Buffer[] = [];
  const failures: Failure[] = [];
  let deadline = 0;

  /** Returns the offset in `bytes` after the end of line `lastLine` of the log, or their length. */
  function advanceToLine(bytes: Buffer, lastLine: number): number {
    let end = 0;
    while (end < bytes.length && (lineCount < lastLine || (end === 0 && !isAtLineStart))) {
      const index = bytes.indexOf(LINE_FEED, end);
      end = index < 0 ? bytes.length : index + 1;
      if (index >= 0) lineCount++;
    }
    return end;
  }

  async function copyBytes(bytes: Buffer): Promise<void> {
    if (bytes.length === 0) return;
    isAtLineStart = bytes.at(-1) === LINE_FEED;
    await writeStdout(bytes);
  }

  async function writeOutput(): Promise<void> {
    let bytes: Buffer = chunks.length === 1 ? chunks.pop()! : Buffer.concat(chunks.splice(0));
    for (const failure of failures.splice(0)) {
      const end = advanceToLine(bytes, failure.logEndLine ?? Infinity);
      await copyBytes(bytes.subarray(0, end));
      bytes = bytes.subarray(end);
      await writeStdout((isAtLineStart ? '' : '\n') + formatBatch([failure]));
    }
    await copyBytes(bytes);
    lineCount = reader.lineCount;
  }

  /** An entry that is over a limit has no report, and reading starts again after it. */
  async function readFailures(read: () => Failure[]): Promise<void> {
    try {
      for (const failure of read()) failures.push(failure);
    } catch (error) {
      if (!(error instanceof LogLimitError)) throw error;
      await writeOutput();
      [reader, lineCount] = [createReader(), 0];
    }
  }

  for (const input = readChunks(file); ;) {
    const next = input.next();
    if (reader.hasIncompleteFailure && (await exceedsTimeout(next, STACK_TIMEOUT_MS))) {
      await readFailures(() => reader.flush());
      await writeOutput();
    }
    const { done, value } = await next;
    const isFirstPending = !done && chunks.push(value) === 1;
    await readFailures(() => (done ? reader.end() : reader.write(decoder.write(value))));
    // Parsing does not count: on a busy machine it would expire the deadline, and put a report after later entries.
    if (isFirstPending) deadline = performance.now() + STACK_TIMEOUT_MS;
    if (done || !reader.hasIncompleteFailure || performance.now() > deadline) await writeOutput();
    if (done) return;
  }
}
