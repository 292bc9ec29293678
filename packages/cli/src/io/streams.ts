import { createReadStream, fstatSync, writeFileSync } from 'node:fs';
import { promisify, TextDecoder } from 'node:util';
import { printable } from '@backtrail/frame';
import { createFileError, UsageError } from './usage-error.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

function createDecoder(firstBytes: Buffer): TextDecoder {
  return new TextDecoder(BYTE_ORDER_MARKS[firstBytes.toString('hex', 0, 2)] ?? 'utf-8');
}

/** The name of `file` in messages. `-` or undefined means standard input. */
export function formatInputName(file = '-'): string {
  return file === '-' ? 'standard input' : file;
}

/** Streams the bytes of `file`, or of standard input. */
export async function* readChunks(file = '-'): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
  } catch (error) {
    throw createFileError('read', formatInputName(file), error);
  }
}

/** Whether `promise` is still pending after `timeoutMs`. */
export async function exceedsTimeout(promise: Promise<unknown>, timeoutMs: number): Promise<boolean> {
  const { promise: result, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(resolve, timeoutMs, true);
  const onSettled = (): void => resolve(false);
  promise.then(onSettled, onSettled);
  return result.finally(() => clearTimeout(timer));
}

/** Like {@link readChunks}, but transcodes to UTF-8 if the input has a UTF-16 byte-order mark. */
export async function* readUtf8(file?: string): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of readChunks(file)) {
    decoder ??= createDecoder(chunk);
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

/** Reads all of `file`, or of standard input. Throws a `UsageError` as soon as it exceeds `maxMegabytes`. */
export async function readBytes(file: string | undefined, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of readChunks(file)) {
    byteCount += chunk.length;
    if (byteCount > maxMegabytes * 2 ** 20) {
      throw new UsageError(
        `Cannot read ${formatInputName(file)}: it is over the limit of ${maxMegabytes} MB.`,
      );
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Like {@link readBytes}, as text without a byte-order mark. */
export async function readText(file: string | undefined, maxMegabytes: number): Promise<string> {
  const bytes = await readBytes(file, maxMegabytes);
  return createDecoder(bytes).decode(bytes);
}

/**
 * Writes `text` unescaped to standard output, and waits for the write to complete. On EPIPE, as under `| head`, the
 * process exits silently with the current `exitCode`. Any other failure, such as ENOSPC, throws a `UsageError`.
 */
export async function writeStdout(text: string | Uint8Array): Promise<void> {
  try {
    // For a file, `process.stdout` calls `write` once and ignores a partial write.
    if (fstatSync(1).isFile()) return writeFileSync(1, text);
    // The callback receives the error too, and an `error` event with no listener would be thrown.
    if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
    await promisify<string | Uint8Array, void>(process.stdout.write).call(process.stdout, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    throw createFileError('write', 'standard output', error);
  }
}

/** Writes `backtrail: message` to standard error, with control characters in `message` escaped. */
export function printWarning(message: string): void {
  console.error('backtrail: %s', printable(message));
}
