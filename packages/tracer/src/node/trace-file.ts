import fs from 'node:fs';
import { runUnobserved } from '../intercept/wrap.ts';
import { LineSplitter } from '../lines/split.ts';
import type { TraceFile, TraceFileOptions } from '../runtime/host.ts';
import { getErrorSummary } from '../runtime/warn.ts';

// Captured at load time, so that tracing or mocking `fs` does not affect the tracer's own writes.
const { closeSync, constants, fstatSync, openSync, readSync, writeFileSync, writeSync } = fs;

const OWNER_ONLY_MODE = 0o600;
const BUFFER_BYTES = 2 ** 18;
const FLUSH_INTERVAL_MS = 1000;
const LINE_FEED = 10;

export function registerExitHandler(handler: () => void): () => void {
  // No `exit` event follows when a handler of uncaught errors throws, as that of TensorFlow.js's wasm does.
  const runHandler = (): void => runUnobserved(handler);
  process.on('exit', runHandler).on('uncaughtExceptionMonitor', runHandler);
  return () => void process.off('exit', runHandler).off('uncaughtExceptionMonitor', runHandler);
}

/** Each write is one append of whole lines, which is what lets threads and processes share a file. */
export function openTraceFile(path: string, options: TraceFileOptions): TraceFile {
  let fd: number | undefined;
  const close = (): void => {
    const openFd = fd;
    fd = undefined;
    if (openFd !== undefined) closeSync(openFd);
  };
  const onFileError = (error: unknown): void => {
    options.warn(`Cannot write ${path}, so further calls are not recorded: ${getErrorSummary(error)}`);
    close();
  };
  const write = (bytes: Uint8Array, length: number): void => {
    try {
      for (let writtenBytes = 0; fd !== undefined && writtenBytes < length;)
        writtenBytes += writeSync(fd, bytes, writtenBytes, length - writtenBytes);
    } catch (error) {
      onFileError(error);
    }
  };

  try {
    fd = openSync(path, 'a', OWNER_ONLY_MODE);
    const stats = fstatSync(fd);
    if (stats.size === 0 && options.header) {
      // Not an append, so concurrent writers write the same bytes at the same offset.
      writeFileSync(path, options.header, { flag: constants.O_WRONLY as never });
    } else if (
      stats.isFile() &&
      stats.size > 0 &&
      !scanExistingLines(path, stats.size, options.onExistingLine)
    ) {
      write(Uint8Array.of(LINE_FEED), 1);
    }
  } catch (error) {
    onFileError(error);
  }
  return options.buffered ? createBufferedFile({ write, close }) : { write, close };
}

/** Passes each existing line of the file to `onLine`. Returns whether the file ends with a line feed. */
function scanExistingLines(path: string, size: number, onLine: TraceFileOptions['onExistingLine']): boolean {
  const fd = openSync(path, 'r');
  try {
    const buffer = new Uint8Array(BUFFER_BYTES);
    const splitter = new LineSplitter();
    for (let position = 0; onLine && position < size; position += BUFFER_BYTES) {
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, BUFFER_BYTES, position));
      for (const { text } of splitter.push(chunk)) onLine(text);
    }
    for (const { text } of splitter.end()) onLine?.(text);
    readSync(fd, buffer, 0, 1, size - 1);
    return buffer[0] === LINE_FEED;
  } finally {
    closeSync(fd);
  }
}

function createBufferedFile(file: TraceFile): TraceFile {
  const buffer = new Uint8Array(BUFFER_BYTES);
  let usedBytes = 0;
  let isExiting = false;
  const flush = (): void => {
    file.write(buffer, usedBytes);
    usedBytes = 0;
  };
  const timer = setInterval(() => runUnobserved(flush), FLUSH_INTERVAL_MS).unref();
  const unregisterExitHandler = registerExitHandler(() => {
    // The program's own exit listeners may run after this one, and make calls.
    isExiting = true;
    flush();
  });
  return {
    write(bytes, length) {
      if (usedBytes + length > BUFFER_BYTES) flush();
      if (isExiting || length > BUFFER_BYTES) return file.write(bytes, length);
      buffer.set(bytes.subarray(0, length), usedBytes);
      usedBytes += length;
    },
    close() {
      clearInterval(timer);
      unregisterExitHandler();
      flush();
      file.close();
    },
  };
}
