import { getOrCompute } from '@backtrail/frame/internal';
import { MAX_LINE_LENGTH } from './limits.ts';

/** A line of a container log, as Docker or a CRI runtime stores it. Both split a long line into 16 kB fragments. */
interface Fragment {
  readonly prefix: string;
  readonly text: string;
  readonly suffix: string;
  readonly stream: string;
  readonly isLast: boolean;
}

const CRI = /^(\S{20,40} (stdout|stderr) )([PF])(?: |$)/;
const CRI_PARTIAL = /std(?:out|err) P /;
const [DOCKER_START, DOCKER_END] = ['{"log":"', '","stream":"'];
/** Matches at least each Docker entry whose text has no line end. */
const DOCKER_PARTIAL = /","stream":"(?<![^\\]\\n","stream":")/;
const ESCAPED_LINE_END = /(?<!\\)(?:\\\\)*\\n$/;
/** How many lines are buffered while waiting for the last fragment of an entry. */
const MAX_BUFFERED_LINES = MAX_LINE_LENGTH / 2 ** 14;

/** Joins the fragments of each entry into the line of the first. The others become blank, which keeps line numbers. */
export class FragmentJoiner {
  #buffer: string[] = [];
  /** By stream, the fragments so far and their indexes in `#buffer`. */
  readonly #pending = new Map<string, { text: string; index: number }[]>();

  /** Returns the lines that are complete. */
  joinFragments(text: string): string[] {
    const lines = text.split('\n');
    return this.mayJoin(text) ? lines.flatMap((line) => this.#addLine(line)) : lines;
  }

  /** False if each line of `text` is a complete entry. */
  mayJoin(text: string): boolean {
    return (
      this.#pending.size > 0 ||
      (text.includes('P ') && CRI_PARTIAL.test(text)) ||
      (text.includes(DOCKER_START) && DOCKER_PARTIAL.test(text))
    );
  }

  /**
   * Returns the buffered lines. Some collectors write Docker's format without line ends, so pending fragments are not
   * joined.
   */
  flush(): string[] {
    this.#pending.clear();
    return this.#buffer.splice(0);
  }

  #addLine(line: string): string | string[] {
    const fragment = parseFragment(line);
    if (this.#pending.size === 0 && fragment?.isLast !== false) return line;
    const index = this.#buffer.push(line) - 1;
    if (fragment) {
      const fragments = getOrCompute(this.#pending, fragment.stream, () => []);
      fragments.push({ text: fragment.text, index });
      if (fragment.isLast) {
        for (const earlier of fragments) this.#buffer[earlier.index] = '';
        this.#buffer[fragments[0]!.index] =
          fragment.prefix + fragments.map(({ text }) => text).join('') + fragment.suffix;
        this.#pending.delete(fragment.stream);
      }
    }
    return this.#pending.size === 0 || index >= MAX_BUFFERED_LINES ? this.flush() : [];
  }
}

function parseFragment(line: string): Fragment | undefined {
  if (line.startsWith(DOCKER_START)) {
    const end = line.lastIndexOf(DOCKER_END);
    if (end < DOCKER_START.length) return undefined;
    const [text, suffix] = [line.slice(DOCKER_START.length, end), line.slice(end)];
    const stream = suffix.slice(DOCKER_END.length, DOCKER_END.length + 'stdout'.length);
    return { prefix: DOCKER_START, text, suffix, stream, isLast: ESCAPED_LINE_END.test(text.slice(-64)) };
  }
  const [head, start, stream, tag] = CRI.exec(line) ?? [];
  if (head === undefined) return undefined;
  const text = line.slice(head.length).replace(/\r$/, '');
  return { prefix: `${start}F `, text, suffix: '', stream: stream!, isLast: tag === 'F' };
}
