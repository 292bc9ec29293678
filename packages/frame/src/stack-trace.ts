import { formatFrame } from './format.ts';
import { isSameFrame, type Frame } from './frame.ts';
import { isUserFrame } from './user-code.ts';

/** An immutable list of frames, outermost first. */
export class StackTrace implements Iterable<Frame> {
  #source: readonly Frame[] | (() => readonly Frame[]);

  /**
   * Takes ownership of an array of frozen frames without copying it, or of a function that returns one on first
   * read. Intended for code that produces traces in bulk; otherwise use {@link StackTrace.from}.
   */
  constructor(frames: readonly Frame[] | (() => readonly Frame[])) {
    this.#source = frames;
  }

  /** Copies `frames`, outermost first. Later mutations of them do not affect the trace. */
  static from(frames: Iterable<Frame>): StackTrace {
    return new StackTrace(Array.from(frames, toFrozenFrame));
  }

  /** Accepts the output of `JSON.stringify(trace)`, as text or already parsed. */
  static fromJSON(json: unknown): StackTrace {
    return StackTrace.from((typeof json === 'string' ? JSON.parse(json) : json) as Frame[]);
  }

  get #frames(): readonly Frame[] {
    if (typeof this.#source === 'function') this.#source = this.#source();
    return this.#source;
  }

  get length(): number {
    return this.#frames.length;
  }

  /** A negative `index` counts from the innermost frame. Returns undefined if it is out of range. */
  at(index: number): Frame | undefined {
    return this.#frames.at(index);
  }

  /** Bounds work as they do for arrays. */
  slice(start?: number, end?: number): StackTrace {
    return new StackTrace(this.#frames.slice(start, end));
  }

  [Symbol.iterator](): ArrayIterator<Frame> {
    return this.#frames.values();
  }

  /**
   * Returns the frames in user code. As in TensorFlow, a trace with none returns all its frames; {@link
   * StackTrace.lastUserFrame} distinguishes the two cases.
   */
  userFrames(): StackTrace {
    const frames = this.#frames.filter(isUserFrame);
    return frames.length > 0 ? new StackTrace(frames) : this;
  }

  /** The innermost frame in the user's code, if there is one. */
  lastUserFrame(): Frame | undefined {
    return this.#frames.findLast(isUserFrame);
  }

  /** Whether `other` is a trace whose frames have the same files, lines, columns and names. */
  equals(other: unknown): boolean {
    // Not `instanceof`: the other trace may come from another installed copy.
    const trace = other as StackTrace | undefined;
    return (
      !!trace?.lastUserFrame &&
      trace.length === this.length &&
      this.#frames.every((frame, index) => isSameFrame(frame, trace.at(index)!))
    );
  }

  /** An unsigned 32-bit number, the same for equal traces in every process. */
  hash(): number {
    let hash = 0x811c9dc5;
    for (const { file, line, column, name } of this) {
      const text = [file, line, column, name].join();
      for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    }
    return hash >>> 0;
  }

  /** Formats one line per frame as V8 does, innermost first. `parseStack` parses the result. */
  toString(): string {
    return this.#frames
      .map((frame) => `    at ${formatFrame(frame)}`)
      .reverse()
      .join('\n');
  }

  toJSON(): Frame[] {
    return [...this];
  }
}

function toFrozenFrame(frame: Frame, index: number): Frame {
  const { file, line = null, column = null, name = null } = (frame ?? {}) as Partial<Frame>;
  const isText = (value: unknown): boolean => value === null || typeof value === 'string';
  const isNumber = (value: unknown): boolean => value === null || typeof value === 'number';
  if (!(isText(file) && isNumber(line) && isNumber(column) && isText(name))) {
    throw new TypeError(
      `StackTrace.from: \`frames[${index}]\` is not a frame; received file: ${typeof file}, line: ${typeof line}, column: ${typeof column}, name: ${typeof name}.`,
    );
  }
  const isComplete = line === frame.line && column === frame.column && name === frame.name;
  if (isComplete && Object.isFrozen(frame)) return frame;
  return Object.freeze({ ...frame, line, column, name });
}
