import { findCredentials } from '@backtrail/frame/credentials';
import { getOrCompute } from '@backtrail/frame/internal';
import type { LineTable } from '@backtrail/frame/line-table';
import { scanTokens, type SourceToken } from '../source/tokens.ts';
import { findCredentialLiterals } from './credential-literals.ts';

/** A file is masked in blocks, so the cost of an excerpt does not depend on the file's size. */
const BLOCK_LENGTH = 8192;
/** A credential's key, or the start of its literal, may precede the block. */
const LEADING_CONTEXT = 16_384;
const TRAILING_CONTEXT = 1024;

/** The classes of characters. Text is a comment, or the content of a literal. */
const [TEXT, DELIMITER, CODE] = [0, 1, 2];

const CONTRACTION = /(?<=[A-Za-z])'(?=(?:[dmst]|ll|re|ve) )/g;

const blocksByFile = new WeakMap<LineTable, Map<number, string>>();

/** Returns the text of `file` from `start` to `end`, with asterisks for credentials, so that columns do not shift. */
export function sliceMaskedSource(file: LineTable, start: number, end: number): string {
  const blocks = getOrCompute(blocksByFile, file, () => new Map());
  const firstOffset = start - (start % BLOCK_LENGTH);
  let masked = '';
  for (let offset = firstOffset; offset < end; offset += BLOCK_LENGTH) {
    masked += getOrCompute(blocks, offset, () => maskBlock(file.text, offset));
  }
  return masked.slice(start - firstOffset, end - firstOffset);
}

function maskBlock(text: string, offset: number): string {
  let start = Math.max(0, offset - LEADING_CONTEXT);
  // An unindented declaration is unlikely to be inside a template or a comment.
  if (start > 0) {
    const context = text.slice(start, start + LEADING_CONTEXT / 2);
    start += context.search(/\n(?:export|const|function|class|async) /) + 1 || context.indexOf('\n') + 1;
  }
  const masked = maskCode(text.slice(start, offset + BLOCK_LENGTH + TRAILING_CONTEXT));
  return masked.slice(offset - start, offset - start + BLOCK_LENGTH);
}

function maskCode(code: string): string {
  // An apostrophe in JSX text would pair with the next quote on its line.
  const tokens = [...scanTokens(code.replace(CONTRACTION, '_'), 0)];
  const classes = classifyCharacters(code, tokens);
  const characters = code.split('');
  const maskRange = (start: number, end: number, isTextOnly: boolean): void => {
    for (let index = start; index < end; index++) {
      if ((!isTextOnly || classes[index] === TEXT) && !/[\r\n\u2028\u2029]/.test(code[index]!))
        characters[index] = '*';
    }
  };
  for (const { type, start, end } of findCredentialLiterals(code, tokens))
    maskRange(start, end, type !== 'NumericLiteral');
  for (const { start, end, isUnquoted } of findCredentials(code)) {
    if (isUnquoted && classes[start] !== TEXT) continue;
    // The colon of a conditional, as in `ok ? token : 'none'`, does not follow a key.
    if (classes[start - 3] === CODE && code.startsWith(' : ', start - 4)) continue;
    // A format that starts outside every literal is in text that the tokenizer does not know: JSX, HTML or Python.
    maskRange(start, end, classes[start - 1] !== CODE);
  }
  return characters.join('');
}

function classifyCharacters(code: string, tokens: readonly SourceToken[]): Uint8Array {
  const classes = new Uint8Array(code.length);
  let previousEnd = 0;
  for (const { type, start, end } of tokens) {
    if (!code.slice(previousEnd, start).trim()) classes.fill(CODE, previousEnd, start);
    previousEnd = end;
    if (!/String|Template/.test(type)) classes.fill(CODE, start, end);
    else {
      classes[start] = DELIMITER;
      classes.fill(DELIMITER, end - (/Head|Middle/.test(type) ? '${'.length : 1), end);
    }
  }
  return classes;
}
