import type { Node } from 'oxc-parser';
import type { Path } from './path.ts';
import type { Range, SourceFile } from './source-file.ts';
import { skipTrivia } from './trivia.ts';

const ANNOTATION = /(?:\/\*[\s*]*[#@]__[A-Z_]+__\s*\*\/|\/\/ *[#@]__[A-Z_]+__)\s*$/;
const STATEMENT_LIST = /^(?:Program|BlockStatement|StaticBlock|SwitchCase|TSModuleBlock)$/;

/** Text to insert before and after a range. */
export interface Wrapper extends Range {
  readonly before: string;
  readonly after: string;
}

/** A deferred insertion in or around `node`. */
export interface Edit {
  readonly node: Range;
  write(): void;
}

/** Inserts code. A later insertion at the same offset nests inside an earlier one, so write outer edits first. */
export class Writer {
  readonly #source: SourceFile;
  /** By offset, the opening text that maps to the token after it. Any other maps to the token before it. */
  readonly #prefixes = new Map<number, string>();
  /** The end offsets of the wrappers that produce a block, by their start offsets. */
  readonly #blockEnds = new Map<number, number[]>();

  constructor(source: SourceFile) {
    this.#source = source;
  }

  /** The start offset of a node, including an annotation such as `#__PURE__`, which must stay adjacent to it. */
  getAnnotatedStart({ start }: Node): number {
    const { code } = this.#source;
    let end = start;
    while (code.charCodeAt(end - 1) <= 32) end--;
    // Fast path: an annotation ends with `/` or `_`.
    if (code[end - 1] !== '/' && code[end - 1] !== '_') return start;
    return start - (ANNOTATION.exec(code.slice(Math.max(0, start - 200), start))?.[0].length ?? 0);
  }

  open(offset: number, text: string): void {
    const followsWord = /[\w$]/.test(this.#source.code[offset - 1] ?? '');
    const spaced = followsWord ? ` ${text}` : text;
    if (this.#prefixes.has(offset)) this.#prefixes.set(offset, this.#prefixes.get(offset) + spaced);
    else this.#source.edits.appendRight(offset, spaced);
  }

  close(offset: number, text: string): void {
    this.#source.edits.prependLeft(offset, text);
  }

  wrap(node: Node, before: string, after: string): void {
    this.open(this.getAnnotatedStart(node), before);
    this.close(node.end, after);
  }

  replace(start: number, end: number, text: string): void {
    this.#source.edits.update(start, end, text);
  }

  /** Converts another pass's wrapper, so that `writeAll` nests it with the other edits. */
  toEdit(wrapper: Wrapper): Edit {
    const { start, end, before, after } = wrapper;
    if (before && /\S/.test(this.#source.code[start] ?? '')) this.#prefixes.set(start, '');
    if (before.startsWith('{')) this.#blockEnds.getOrInsert(start, []).push(end);
    const write = (): void => {
      if (before) this.open(start, before);
      if (after) this.close(end, after);
    };
    return { node: wrapper, write };
  }

  /** Whether `node` is a block, or a wrapper turns it into one, as it may the body of an arrow function. */
  isBlock(node: Node): boolean {
    return (
      node.type === 'BlockStatement' ||
      !!this.#blockEnds.get(this.getAnnotatedStart(node))?.includes(node.end)
    );
  }

  /** Writes from the outside in. Of two edits of one range, the first in the list is the outer. */
  writeAll(edits: readonly Edit[]): void {
    const { code } = this.#source;
    const getLength = ({ node }: Edit): number => node.end - skipTrivia(code, node.start);
    for (const edit of edits.toSorted((a, b) => getLength(b) - getLength(a))) edit.write();
    for (const [offset, prefix] of this.#prefixes) this.replace(offset, offset + 1, prefix + code[offset]);
  }

  /** Inserts a semicolon, so that a parenthesis inserted before `path` cannot continue the previous statement. */
  guardStatement(path: Path): void {
    let outermost = path;
    while (outermost.node.type !== 'ExpressionStatement' && outermost.parent?.node.start === path.node.start)
      outermost = outermost.parent;
    if (outermost.node.type !== 'ExpressionStatement' || !STATEMENT_LIST.test(outermost.parent!.node.type))
      return;
    this.#source.edits.appendLeft(this.getAnnotatedStart(path.node), ';');
  }
}
