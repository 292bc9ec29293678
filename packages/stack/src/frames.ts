import { mapLoadedFrame, parseFrame, parseStack, type Frame } from '@backtrail/frame';
import { captureSnapshot, readSnapshot, swapStackTraceLimit, type Callee, type Snapshot } from './engine.ts';
import { state } from './state.ts';

/** Bun and Deno return call sites that are already mapped, if a source map exists. */
const original = 'Bun' in globalThis || 'Deno' in globalThis ? undefined : false;

export const UNKNOWN_FRAME: Frame = { file: null, line: null, column: null, name: null };

const MAX_INTERNED_FRAMES = 50_000;
const MAX_FRAMES_PER_POSITION = 500;
/** Indexed by file, then line, then column. */
const internedFrames = new Map<string | null, Frame[][][]>();
let internedCount = 0;

/** Returns the interned frames at one position. They differ in `name`, `original` or `user`. */
function getInternedFrames(file: string | null, line: number | null, column: number | null): Frame[] {
  const lines = internedFrames.get(file) ?? internedFrames.set(file, []).get(file)!;
  const columns = (lines[line ?? 0] ??= []);
  return (columns[column ?? 0] ??= []);
}

function addInternedFrame(frames: Frame[], frame: Frame): Frame {
  internedCount++;
  if (internedCount > MAX_INTERNED_FRAMES || frames.length > MAX_FRAMES_PER_POSITION) {
    internedFrames.clear();
    internedCount = 0;
  }
  frames.push(Object.freeze(frame));
  return frame;
}

/** Returns the canonical frozen frame that equals `frame`. */
export function internFrame(frame: Frame): Frame {
  if (frame.evalOrigin) return Object.freeze(frame);
  const frames = getInternedFrames(frame.file, frame.line, frame.column);
  const isEqual = (other: Frame): boolean =>
    other.name === frame.name && other.original === frame.original && other.user === frame.user;
  return frames.find(isEqual) ?? addInternedFrame(frames, { ...frame });
}

function toFrame(site: NodeJS.CallSite): Frame {
  // Each of these getters is a call into the engine, and together they are most of the cost of a read.
  const file = site.getScriptNameOrSourceURL();
  const line = site.getLineNumber();
  const column = site.getColumnNumber();
  const name = site.getFunctionName() || null;
  if (!file || file.startsWith('wasm:') || file === '[native code]') {
    // Only the string form includes the eval origin.
    // oxlint-disable-next-line typescript/no-base-to-string
    const parsed = line ? parseFrame(`at ${site.toString()}`) : undefined;
    return internFrame({ ...UNKNOWN_FRAME, ...parsed, name });
  }
  const frames = getInternedFrames(file, line, column);
  for (const frame of frames) if (frame.name === name && frame.original === original) return frame;
  return addInternedFrame(frames, {
    file,
    line,
    column,
    name,
    original,
    ...(site.isAsync() && { isAsync: true }),
  });
}

/** Returns the frames of `snapshot`, innermost first, mapped to original positions where the runtime has a map. */
export function resolveFrames(snapshot: Snapshot, skip: number): Frame[] {
  const stack = readSnapshot(snapshot);
  if (!Array.isArray(stack)) return [...parseStack(stack)].reverse().slice(skip).map(internFrame);
  const mapper = state.getRuntimeMapper?.();
  return stack.slice(skip).map((site: NodeJS.CallSite) => {
    const frame = toFrame(site);
    const mapped = mapLoadedFrame(frame) ?? mapper?.(frame);
    return mapped ? internFrame(mapped) : frame;
  });
}

/** Captures and eagerly resolves every frame below `callee`, innermost first, ignoring scopes. */
export function captureFramesBelow(callee: Callee): Frame[] {
  const snapshot: Snapshot = {};
  const previousLimit = swapStackTraceLimit(Infinity);
  captureSnapshot(snapshot, callee);
  swapStackTraceLimit(previousLimit);
  return resolveFrames(snapshot, 0);
}
