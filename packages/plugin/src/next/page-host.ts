/// <reference lib="dom" />
// Runs in the pages of `next dev`. Requests are synchronous, as `error.stack` is, and are sent only after a failure.
import { parseSymptom } from '@backtrail/analysis/symptom';
import { parseStack, type Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { setStackWriter } from '@backtrail/origins/internal';
import { trailOf } from '@backtrail/origins/register';
import { ENDPOINT, getFrameKey, isControlFlow, mayBeUserFrame } from './protocol.ts';
import type { SourcePosition, StackRequest } from './protocol.ts';

/** An entry of the response of the endpoint that Next's overlay uses. */
interface MappingResult {
  readonly value?: {
    readonly originalStackFrame?: { file: string; line1: number; column1: number; ignored: boolean };
  };
}

/** A hot update can change the code at a URL, so a response is reused only briefly. */
const CACHE_TTL_MS = 1000;
const responses = new Map<string, unknown>();

export function installPageHost(): void {
  setStackWriter(writeStack);
  // An error with no trail may still have a bad value's origin.
  Error.prepareStackTrace ??= (error, sites) => {
    const stack = [Error.prototype.toString.call(error), ...sites.map(String)].join('\n    at ');
    return tryCall(() => parseSymptom(error.message) && writeStack(error, stack)) ?? stack;
  };
}

function writeStack(error: Error, stack: string): string {
  if (isControlFlow(error)) return stack;
  const { name, message } = error;
  const positions = mapFrames([...parseStack({ stack, message })].filter(mayBeUserFrame));
  const request: StackRequest = { name, message, stack, trail: trailOf(error), positions };
  return sendRequest<string>(ENDPOINT, request) ?? stack;
}

function mapFrames(frames: Frame[]): StackRequest['positions'] {
  const results = sendRequest<MappingResult[]>('/__nextjs_original-stack-frames', {
    frames: frames.map(({ file, line, column, name }) => ({
      file: toMappedUrl(file!),
      line1: line,
      column1: column,
      methodName: name,
      arguments: [],
    })),
    isServer: false,
    isEdgeServer: false,
    isAppDirectory: true,
  });
  const positions: Record<string, SourcePosition> = {};
  for (const [index, frame] of frames.entries()) {
    const mapped = results?.[index]?.value?.originalStackFrame;
    if (mapped && !mapped.ignored)
      positions[getFrameKey(frame)] = { file: mapped.file, line: mapped.line1, column: mapped.column1 };
  }
  return positions;
}

/** Next maps a served chunk by its path on disk. The bundler replaces the variable. */
function toMappedUrl(url: string): string {
  const chunk = /^https?:.*?\/_next(\/static\/.+)/.exec(url)?.[1];
  return chunk ? `file://${process.env.__NEXT_DIST_DIR?.replaceAll('\\', '/')}${chunk}` : url;
}

function sendRequest<Result>(path: string, argument: object): Result | undefined {
  const body = JSON.stringify(argument);
  if (responses.size === 0) setTimeout(() => responses.clear(), CACHE_TTL_MS);
  if (!responses.has(body)) {
    const response = tryCall(() => {
      const request = new XMLHttpRequest();
      request.open('POST', location.origin + path, false);
      request.send(body);
      return request.status === 200 ? JSON.parse(request.responseText) : undefined;
    });
    responses.set(body, response);
  }
  return responses.get(body) as Result | undefined;
}
