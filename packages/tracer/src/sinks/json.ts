import { formatLocation } from '@backtrail/frame';
import { JSON_VERSION } from '../lines/call.ts';
import { host } from '../runtime/host.ts';
import type { CallStart, Sink } from './sink.ts';

let asyncCallCount = 0;
const roundToMicroseconds = (value: number): number => Math.round(value * 1000) / 1000;

/** One JSON object for each call, written when it ends. */
export function createJsonLinesSink(write: (line: string) => void): Sink<CallStart> {
  return {
    isPrivate: true,
    start: (call) => call,
    end({ api, line, depth, site, time }, { result, error, duration, isAsync }) {
      const record = {
        version: JSON_VERSION,
        api,
        call: line,
        depth,
        site: site && { file: site.file, line: site.line, column: site.column, name: site.name },
        result,
        error,
        async: isAsync || undefined,
        time: roundToMicroseconds(time),
        duration: roundToMicroseconds(duration),
        pid: host.processId,
        thread: host.threadId,
      };
      write(JSON.stringify(record));
    },
  };
}

/** The trace-event format lets the array stay open, so that any number of writers can append to it. */
export const TRACE_EVENT_HEADER: string = `[\n${JSON.stringify({
  name: 'backtrail',
  ph: 'M',
  pid: 0,
  tid: 0,
  args: { version: JSON_VERSION },
})},\n`;

/** Chrome's trace events, for Perfetto. */
export function createTraceEventSink(write: (line: string) => void): Sink<CallStart> {
  return {
    isPrivate: true,
    start: (call) => call,
    end({ api, line, depth, site, time }, { result, error, duration, isAsync }) {
      const { processId: pid, threadId: tid } = host;
      const writeEvent = (ph: string, ts: number, fields: object): void =>
        write(`${JSON.stringify({ name: api, cat: 'backtrail', pid, tid, ph, ts, ...fields })},`);
      const args = { call: line, depth, site: site && formatLocation(site), result, error };
      // Both timestamps are rounded the same way, so that an inner call never extends beyond its parent.
      const [startTime, endTime] = [Math.round(time * 1000), Math.round((time + duration) * 1000)];
      if (!isAsync) return writeEvent('X', startTime, { dur: endTime - startTime, args });
      // Async calls may overlap, which complete events on one thread must not.
      const id2 = { local: `${host.threadId}.${++asyncCallCount}` };
      writeEvent('b', startTime, { id2, args });
      writeEvent('e', endTime, { id2 });
    },
  };
}
