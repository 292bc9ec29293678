import type { StackTrace } from '@backtrail/frame';
import { decodeTraces } from './decode.ts';
import { DebugInfoError, createFormatError } from './error.ts';
import { MAX_DEBUG_INFO_BYTES } from './limits.ts';

/**
 * Decodes a serialised `GraphDebugInfo`, in either layout, into a map from each node's key (`op@function`) to its
 * stack trace. As in TensorFlow, a name or a frame whose id is missing is omitted, and absent fields default to 0
 * or `""`. The result does not reference `bytes`.
 *
 * @throws {DebugInfoError} If `bytes` are truncated, corrupt, of another format or over the limits.
 */
export function loadTracesFromDebugInfo(bytes: Uint8Array | ArrayBuffer): ReadonlyMap<string, StackTrace> {
  if (bytes?.byteLength === undefined) {
    throw new TypeError(
      `loadTracesFromDebugInfo: \`bytes\` must be a Uint8Array or an ArrayBuffer; received ${typeof bytes}.`,
    );
  }
  const data = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  if (data.length > MAX_DEBUG_INFO_BYTES) {
    throw new DebugInfoError(`The debug info is over the limit of ${MAX_DEBUG_INFO_BYTES / 2 ** 20} MB.`);
  }
  try {
    return decodeTraces(data);
  } catch (cause) {
    if (cause instanceof DebugInfoError) throw cause;
    const reason =
      cause instanceof RangeError
        ? 'it ends in the middle of a field, so it is truncated or of another format'
        : 'it is corrupt, or another kind of file, such as the model itself';
    throw createFormatError(data, reason, cause);
  }
}
