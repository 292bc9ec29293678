// Finds the literals, comments and line breaks in a compiler's output. Native searches skip all other code, which is
// several times as fast as tokenizing it.

const ACCESSOR = String.raw`\baccessor(?= (?!(?:in|instanceof|of|as|from|extends)(?![\w$]))[\w$#["\x80-\uffff])`;
const DELIMITER = new RegExp(`[\\n"'\`/@]|${ACCESSOR}`, 'g');
/** Within `${}`, braces are counted too. */
const DELIMITER_OR_BRACE = new RegExp(`[{}]|${DELIMITER.source}`, 'g');

const TRIVIA = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)+/y;
const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'/y;
const TEMPLATE_TEXT = /.[^`\\$]*(?:(?:\\[^]|\$(?!\{))[^`\\$]*)*(?:`|\$\{)/y;
const REGEXP = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
/** Both compilers print a binary operator between spaces. */
const DIVISION = /(?<=\S )\/=?\s/y;

export class PrintedScanner {
  /** The offset of the next delimiter, or Infinity if there is none. */
  start = 0;
  /** The end offset of the range that was last read. */
  end = 0;
  /** Whether a standard decorator or an auto-accessor has been read. */
  hasDecorators = false;
  readonly #code: string;
  /** For each open brace within a template, whether it is a `${`. */
  readonly #braces: boolean[] = [];

  constructor(code: string, offset: number) {
    this.#code = code;
    this.#advance(offset);
  }

  /** Whether `offset`, which is at most `start`, is outside white space, comments and the text of literals. */
  isCode(offset: number): boolean {
    return (
      offset >= this.end &&
      this.#code.charCodeAt(offset) > 32 &&
      !(offset === this.start && this.#isComment())
    );
  }

  /**
   * Reads the range at `start`. `trivia` is a run of white space and comments.
   *
   * @param isMapped Whether a mapping is at `start`. A regular expression has one, and an operator has none.
   */
  readRange(isMapped: boolean): 'trivia' | 'code' {
    const { start } = this;
    const character = this.#code[start];
    const isTrivia = character === '\n' || this.#isComment();
    let end = start + 1;
    if (isTrivia) end = this.#match(TRIVIA);
    else if (character === '"' || character === "'") end = this.#match(STRING);
    else if (character === '/') end = !isMapped && this.#match(DIVISION) ? end : this.#match(REGEXP);
    else if (character === '{') this.#braces.push(false);
    else if (character === '@' || character === 'r') this.hasDecorators = true;
    else if (character === '`' || this.#braces.pop()) {
      end = this.#match(TEMPLATE_TEXT);
      if (this.#code[end - 1] === '{') this.#braces.push(true);
    }
    if (end === 0) throw new Error(`PrintedScanner: the literal at offset ${start} is not terminated.`);
    this.#advance(end);
    return isTrivia ? 'trivia' : 'code';
  }

  #isComment(): boolean {
    return this.#code[this.start] === '/' && '/*'.includes(this.#code[this.start + 1]!);
  }

  /** The end offset of a match at `start`, or 0. */
  #match(pattern: RegExp): number {
    pattern.lastIndex = this.start;
    pattern.test(this.#code);
    return pattern.lastIndex;
  }

  #advance(offset: number): void {
    const pattern = this.#braces.length > 0 ? DELIMITER_OR_BRACE : DELIMITER;
    this.end = pattern.lastIndex = offset;
    this.start = pattern.test(this.#code) ? pattern.lastIndex - 1 : Infinity;
  }
}
