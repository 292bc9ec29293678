import defer * as codec from '@jridgewell/sourcemap-codec';

const LINES_PER_CHUNK = 256;

/** Encodes the mappings of one source in chunks, since a decoded segment takes 80 bytes and a file can have millions. */
export class MappingsEncoder {
  #text = '';
  #lines: codec.SourceMapSegment[][] = [[]];
  /** The source position of the last segment before this chunk. A chunk is encoded relative to it. */
  #base = { line: 0, column: 0 };
  #last = { line: 0, column: 0 };

  addSegment(generatedColumn: number, line: number, column: number): void {
    this.#lines.at(-1)!.push([generatedColumn, 0, line - this.#base.line, column - this.#base.column]);
    this.#last.line = line;
    this.#last.column = column;
  }

  startLine(): void {
    if (this.#lines.length === LINES_PER_CHUNK) {
      this.#text = `${this.finish()};`;
      this.#lines = [];
      this.#base = { ...this.#last };
    }
    this.#lines.push([]);
  }

  finish(): string {
    return this.#text + codec.encode(this.#lines);
  }
}
