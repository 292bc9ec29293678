import type { Frame } from '@backtrail/frame';
import { getOrCompute } from '@backtrail/frame/internal';
import { encodeTables, toTraceKey, type Tables } from './encode.ts';
import { FrameTable } from './frame-table.ts';
import { loadTracesFromDebugInfo } from './load.ts';

/**
 * Collects the stack trace of each node of a graph, and serialises them as TensorFlow's `GraphDebugInfo`. Equal
 * files, frames and traces are stored once, as numbers and strings, so the builder retains no trace.
 */
export class GraphDebugInfoBuilder {
  readonly #tables: Tables = { frames: new FrameTable(), traces: new Map(), names: new Map() };

  /**
   * Stores `trace`, outermost frame first, under the key `op@fn`. A repeated key takes the last trace. Of each
   * frame it keeps `file`, `line`, `column`, `name` and `user`.
   */
  accumulateStackTrace(fn: string, op: string, trace: Iterable<Frame>): void {
    if (typeof fn !== 'string' || typeof op !== 'string' || !isIterableObject(trace)) {
      throw new TypeError(
        `accumulateStackTrace: \`fn\` and \`op\` must be strings and \`trace\` a StackTrace; received ${typeof fn}, ${typeof op} and ${typeof trace}.`,
      );
    }
    this.#tables.names.set(`${op}@${fn}`.toWellFormed(), this.#internTrace(trace));
  }

  /**
   * Adds every named trace of a serialised `GraphDebugInfo`, in either layout. As in TensorFlow, the prefix
   * goes last, giving `key@prefix`, and an empty prefix keeps the keys.
   *
   * @throws {DebugInfoError} If `bytes` cannot be loaded. Nothing is added then.
   */
  appendGraphDebugInfo(prefix: string, bytes: Uint8Array | ArrayBuffer): void {
    if (typeof prefix !== 'string')
      throw new TypeError(`appendGraphDebugInfo: \`prefix\` must be a string; received ${typeof prefix}.`);
    const ids = new Map<Iterable<Frame>, number>();
    for (const [key, trace] of loadTracesFromDebugInfo(bytes)) {
      const id = getOrCompute(ids, trace, () => this.#internTrace(trace));
      this.#tables.names.set(prefix ? `${key}@${prefix}`.toWellFormed() : key, id);
    }
  }

  /** Serialises everything added so far. The same calls in the same order produce the same bytes. */
  build(): Uint8Array {
    return encodeTables(this.#tables);
  }

  #internTrace(trace: Iterable<Frame>): number {
    const { frames, traces } = this.#tables;
    const ids: number[] = [];
    for (const frame of trace) ids.push(frames.intern(frame));
    const key = toTraceKey(ids);
    return traces.get(key) ?? traces.set(key, traces.size).size - 1;
  }
}

function isIterableObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}
