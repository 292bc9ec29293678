import type { Output, SourceMap } from '../syntax/source-file.ts';
import { MappingsEncoder } from './mappings-encoder.ts';

/** Text to add at an offset. It can be filled in later, once the code after it has been read. */
export interface Insertion {
  readonly offset: number;
  text: string;
}

const WORD = /[\w$\u0080-\uffff]/;
const IS_WORD = Uint8Array.from({ length: 128 }, (_, unit) => +WORD.test(String.fromCharCode(unit)));

/**
 * Additions to a file, none with a line break, so every line keeps its number. Those at one offset stay in the
 * order of adding. Joining them costs a small part of what an editor's chunks do, and most files never need a map.
 */
export class Insertions {
  readonly #all: Insertion[] = [];

  add(offset: number, text = ''): Insertion {
    const insertion = { offset, text };
    this.#all.push(insertion);
    return insertion;
  }

  /** @param footer Goes on a line of its own at `footerAt`. */
  apply(code: string, filename: string, footer: string, footerAt: number): Output {
    const joined = this.#joined(code);
    let output = '';
    let done = 0;
    for (const { offset, text } of joined) {
      output += code.slice(done, offset) + text;
      done = offset;
    }
    let map: SourceMap | undefined;
    return {
      code: `${output}${code.slice(done, footerAt)}\n${footer}\n${code.slice(footerAt)}`,
      get map() {
        return (map ??= mapOf(code, filename, joined, footerAt));
      },
    };
  }

  /** One insertion for each offset, in order. */
  #joined(code: string): Insertion[] {
    const joined: Insertion[] = [];
    for (const { offset, text } of this.#all
      .filter((each) => each.text)
      .sort((a, b) => a.offset - b.offset)) {
      const last = joined.at(-1);
      if (last?.offset === offset) last.text += text;
      else
        joined.push({
          offset,
          text: WORD.test(code[offset - 1] ?? '') && WORD.test(text[0]!) ? ` ${text}` : text,
        });
    }
    return joined;
  }
}

/** A mapping for each word and punctuator. Added text maps to the token after it, or else to the one before. */
function mapOf(code: string, filename: string, all: readonly Insertion[], footerAt: number): SourceMap {
  const encoder = new MappingsEncoder();
  let [line, lineStart, shift, next] = [0, 0, 0, 0];
  for (let offset = 0, isInWord = false; offset < code.length; offset++) {
    const unit = code.charCodeAt(offset);
    const column = offset - lineStart;
    const added = all[next]?.offset === offset ? all[next++]!.text.length : 0;
    if (offset === footerAt) {
      encoder.startLine();
      encoder.startLine();
      shift = -column - added;
    }
    const isWord = unit > 127 || IS_WORD[unit] === 1;
    if (unit > 32 && (added > 0 || !isWord || !isInWord)) {
      encoder.addSegment(column + shift + (offset === footerAt ? added : 0), line, column);
    }
    shift += added;
    isInWord = isWord;
    if (endsLine(code, offset, unit)) {
      encoder.startLine();
      [line, lineStart, shift, isInWord] = [line + 1, offset + 1, 0, false];
    }
  }
  return {
    version: 3,
    sources: [filename],
    sourcesContent: [code],
    names: [],
    mappings: encoder.finish(),
  };
}

function endsLine(code: string, offset: number, unit: number): boolean {
  return unit === 10 || (unit === 13 && code[offset + 1] !== '\n') || unit === 0x2028 || unit === 0x2029;
}
