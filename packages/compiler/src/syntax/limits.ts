import { MAX_SOURCE_LENGTH } from '@backtrail/frame/internal';
import { hasParseResult } from './parse.ts';

/**
 * The parser recurses in native code, where a stack overflow kills the process. So the depth is first estimated
 * lexically. The unit is the stack space of one binary operator.
 */
const MAX_DEPTH = 20_000;
const BRACKET_COST = 20;
/** An `else`, `?`, `=`, `=>`, a word such as `new`, or a statement such as `if` with no braces. */
const BRANCH_COST = 10;
/** A member access, a call or a `!`. */
const LINK_COST = 2;

export const NESTING_LIMIT_MESSAGE: string =
  `This code is nested too deeply. The limit is ${MAX_DEPTH / BRACKET_COST} brackets, ` +
  `or a chain of ${MAX_DEPTH / BRANCH_COST} branches or ${MAX_DEPTH} operators.`;

/** The offset and message of the first size or nesting limit that `code` exceeds. */
export function findLimitViolation(code: string): { offset: number; message: string } | undefined {
  if (code.length > MAX_SOURCE_LENGTH) {
    return { offset: 0, message: `This file is over the limit of ${MAX_SOURCE_LENGTH / 2 ** 20} MB.` };
  }
  if (hasParseResult(code)) return undefined;
  const offset = new DepthScanner(code).findOverflowOffset();
  return offset === undefined ? undefined : { offset, message: NESTING_LIMIT_MESSAGE };
}

// Each pattern matches from a token's second character. None can fail, so scanning is linear.
const LINE_COMMENT = /.*/y;
const BLOCK_COMMENT = /\*[^]*?(?:\*\/|$)/y;
const SINGLE_QUOTED = /[^'\\\n]*(?:\\\r?[^][^'\\\n]*)*'?/y;
const DOUBLE_QUOTED = /[^"\\\n]*(?:\\\r?[^][^"\\\n]*)*"?/y;
const TEMPLATE_TEXT = /[^`\\$]*(?:(?:\\[^]|\$(?!\{))[^`\\$]*)*(?:`|\$\{)?/y;
const REGEXP = /(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*\/?/y;
const OPERATOR = /[=>&|?.]{0,2}/y;
const KEYWORD_BEFORE = /(?<=\b(?:return|typeof|case|yield|await|void|in|of|else|from|import)\s?)/y;
const HEAD_OR_PREFIX = /(?:(if|for|while|with)|do|new|typeof|void|delete|await|yield)\b/y;

const IS_WORD = Uint8Array.from(
  { length: 128 },
  (_, codeUnit) => +/[\w$\\]/.test(String.fromCharCode(codeUnit)),
);

/** The scanner's state inside one pair of brackets. */
interface BracketLevel {
  readonly outer: BracketLevel | undefined;
  readonly baseDepth: number;
  readonly isInTemplate: boolean;
  /** The parentheses after `if`, `for`, `while` or `with`. */
  readonly isHead: boolean;
  /** The depth of the expression so far. */
  expressionDepth: number;
  /** The depth of the `else` chain so far. */
  elseDepth: number;
}

/** An approximate lexer. It runs before every parse, so unlike `js-tokens` it allocates no tokens. */
class DepthScanner {
  readonly #code: string;
  #offset = 0;
  #level: BracketLevel = {
    outer: undefined,
    baseDepth: 0,
    isInTemplate: false,
    isHead: false,
    expressionDepth: 0,
    elseDepth: 0,
  };
  #followsOperand = false;
  #followsElse = false;
  #expectsHead = false;

  constructor(code: string) {
    this.#code = code;
  }

  findOverflowOffset(): number | undefined {
    const code = this.#code;
    while (this.#offset < code.length) {
      const start = this.#offset++;
      const codeUnit = code.charCodeAt(start);
      if (codeUnit <= 32) continue;
      this.#followsOperand =
        codeUnit > 127 || IS_WORD[codeUnit] ? this.#readWord(start) : this.#readPunctuator(start);
      if (this.#getDepth() > MAX_DEPTH) return start;
    }
    return undefined;
  }

  #getDepth(): number {
    return this.#level.baseDepth + this.#level.expressionDepth + this.#level.elseDepth;
  }

  /** Like the other `#read` methods, returns whether the token ends an operand. */
  #readWord(start: number): boolean {
    const code = this.#code;
    const level = this.#level;
    let end = start + 1;
    while (end < code.length && (code.charCodeAt(end) > 127 || IS_WORD[code.charCodeAt(end)])) end++;
    this.#offset = end;
    // Two operands in a row: a statement has ended with no semicolon.
    if (this.#followsOperand) level.expressionDepth = 0;
    if (end - start === 2 && !this.#followsElse && code.startsWith('if', start)) level.elseDepth = 0;
    this.#followsElse = end - start === 4 && code.startsWith('else', start);
    if (this.#followsElse) level.elseDepth += BRANCH_COST;
    HEAD_OR_PREFIX.lastIndex = start;
    const keyword = end - start <= 6 && code[start - 1] !== '.' ? HEAD_OR_PREFIX.exec(code) : null;
    this.#expectsHead = !!keyword?.[1];
    if (keyword) level.expressionDepth += BRANCH_COST;
    return !keyword;
  }

  #readPunctuator(start: number): boolean {
    const level = this.#level;
    const character = this.#code[start];
    this.#followsElse &&= character === '/';
    switch (character) {
      case '(':
      case '[':
      case '{':
        return this.#openBracket(false);
      case ')':
      case ']':
      case '}':
        this.#level = level.outer ?? level;
        if (character !== '}') this.#level.expressionDepth += LINK_COST;
        return level.isInTemplate ? this.#readTemplateText() : !level.isHead;
      case ',':
      case ';':
        level.expressionDepth = 0;
        return false;
      case '`':
        return this.#readTemplateText();
      case '"':
        return this.#skipPattern(DOUBLE_QUOTED);
      case "'":
        // An apostrophe in the text of JSX starts no string.
        if (IS_WORD[this.#code.charCodeAt(start - 1)] && !this.#mayStartOperand(start)) return true;
        return this.#skipPattern(SINGLE_QUOTED);
      case '/':
        return this.#readSlash(start);
      default:
        return this.#readOperator(character!);
    }
  }

  #readOperator(character: string): boolean {
    const start = this.#offset;
    if (character !== '.') this.#skipPattern(OPERATOR);
    const isSingleCharacter = this.#offset === start;
    const isBranch = isSingleCharacter
      ? character === '=' || character === '?'
      : character === '=' && this.#code[start] === '>';
    this.#level.expressionDepth += isBranch
      ? BRANCH_COST
      : isSingleCharacter && (character === '.' || character === '!')
        ? LINK_COST
        : 1;
    return false;
  }

  #readSlash(start: number): boolean {
    const next = this.#code[this.#offset];
    if (next === '/' || next === '*') {
      this.#skipPattern(next === '/' ? LINE_COMMENT : BLOCK_COMMENT);
      return this.#followsOperand;
    }
    const isInTag = this.#code[start - 1] === '<';
    return !isInTag && this.#mayStartOperand(start) ? this.#skipPattern(REGEXP) : this.#readOperator('/');
  }

  #readTemplateText(): boolean {
    this.#skipPattern(TEMPLATE_TEXT);
    return this.#code[this.#offset - 1] !== '{' || this.#openBracket(true);
  }

  #openBracket(isInTemplate: boolean): boolean {
    const [outer, baseDepth, isHead] = [this.#level, this.#getDepth() + BRACKET_COST, this.#expectsHead];
    this.#level = { outer, baseDepth, isInTemplate, isHead, expressionDepth: 0, elseDepth: 0 };
    this.#expectsHead = false;
    return false;
  }

  #mayStartOperand(start: number): boolean {
    KEYWORD_BEFORE.lastIndex = start;
    return !this.#followsOperand || KEYWORD_BEFORE.test(this.#code);
  }

  #skipPattern(pattern: RegExp): boolean {
    pattern.lastIndex = this.#offset;
    pattern.test(this.#code);
    this.#offset = pattern.lastIndex;
    return true;
  }
}
