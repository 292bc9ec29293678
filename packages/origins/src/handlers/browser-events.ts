/// <reference lib="dom" />
import { attachErrorData } from '@backtrail/errors/data';
import { getOriginalStack } from '@backtrail/errors/stack';
import { isUserFrame, parseStack, type Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { claimUnfinishedCall } from '../candidates.ts';
import { noteRejection } from '../runtime/rejections.ts';

/** An error that recurs within this interval, as on each animation frame, is reported once. */
const DEDUPLICATION_WINDOW_MS = 1000;

/**
 * Calls `handler` for each uncaught error and unhandled rejection in this page or worker. Elsewhere it does nothing.
 * The browser still logs the error itself.
 */
export function onUncaught(handler: (error: unknown) => void): void {
  const isRepeat = createRepeatFilter();

  function onErrorEvent(event: Event, error: unknown): void {
    // Deferred, so that the program's own listeners can call `preventDefault` first.
    if (!isRepeat(error)) setTimeout(() => event.defaultPrevented || tryCall(() => handler(error)));
  }

  globalThis.addEventListener?.('error', (event) => {
    // Without an error it is a notice, such as ResizeObserver's, or comes from another origin's script.
    if (event.error == null) return;
    claimUnfinishedCall(event.error);
    tryCall(() => attachEventLocation(event));
    onErrorEvent(event, event.error);
  });
  globalThis.addEventListener?.('unhandledrejection', (event) => {
    tryCall(() => noteRejection(event.reason, event.promise));
    onErrorEvent(event, event.reason);
  });
}

/** Returns a predicate that is true for an error like one that it received within `DEDUPLICATION_WINDOW_MS`. */
export function createRepeatFilter(): (error: unknown) => boolean {
  const lastSeenTimes = new Map<string, number>();
  return (error) => {
    const now = Date.now();
    for (const [key, time] of lastSeenTimes)
      if (now - time > DEDUPLICATION_WINDOW_MS) lastSeenTimes.delete(key);
    const key = tryCall(() => getFingerprint(error)) ?? '';
    const isRepeat = lastSeenTimes.has(key);
    lastSeenTimes.set(key, now);
    return isRepeat;
  };
}

/** A module that fails to parse or link, as for a missing export, has its location in the event and not in the stack. */
function attachEventLocation({ error, filename, lineno, colno }: ErrorEvent): void {
  if (error instanceof SyntaxError && filename && lineno > 0 && readFrames(error).length === 0)
    attachErrorData(error, { ranAt: [{ file: filename, line: lineno, column: colno || null, name: null }] });
}

/**
 * A key that is equal for errors with the same throw location and user frames, whose messages differ only in numbers.
 * Other frames are ignored: a framework may call one function by two routes, as React's StrictMode does.
 */
function getFingerprint(error: unknown): string {
  const frames = readFrames(error).filter(
    (frame, index, all) => index === all.length - 1 || isUserFrame(frame),
  );
  return (
    String(error).replace(/\d+/g, '') +
    frames.map(({ file, line, column }) => [file, line, column].join()).join()
  );
}

function readFrames(error: unknown): Frame[] {
  const { message = '' } = Object(error) as Partial<Error>;
  const stack = getOriginalStack(Object(error) as object);
  return typeof stack === 'string' ? [...parseStack(stack.replace(message, ''))] : [];
}
