import { scanTokens } from './source/tokens.ts';

/** The expression at a position in a line of source. */
export interface Expression {
  /** Its range in the line. `end` is exclusive. */
  readonly start: number;
  readonly end: number;
  /** The callee, such as `Math.max`, and the operators that may have been applied there, most likely first. */
  readonly operations: readonly string[];
}

interface Token {
  readonly text: string;
  readonly start: number;
}

/** An identifier or a literal. */
const WORD = /^(?:[\w$#\u00aa-\uffff"'`]|\.\d|\/.+\/)/;
const KEYWORD =
  /^(?:return|if|else|while|for|do|switch|case|const|let|var|in|of|instanceof|as|export|default)$/;
const PREFIX = /^(?:new|await|throw|yield|typeof|void|delete|[-+~!]|\+\+|--)$/;
const OPERATOR = /^(?:(?:\*\*|<<|>>>?|[-+*/%&|^<>])=?|[=!]==?|\+\+|--)$/;
const WINDOW_RADIUS = 400;

/** @param column 1-based. If it is null or past the last token, the expression is the whole line. */
export function findExpression(line: string, column: number | null): Expression {
  const tokens = tokenizeWindow(line, column ?? 0);
  const index = column ? tokens.findIndex(({ text, start }) => start + text.length >= column) : -1;
  if (index < 0) return { start: Math.max(0, line.search(/\S/)), end: line.trimEnd().length, operations: [] };

  const texts = tokens.map(({ text }) => text);
  const { first, last, operations } = findRange(texts, index);
  return { start: tokens[first]!.start, end: tokens[last]!.start + tokens[last]!.text.length, operations };
}

function isOperator(text: string): boolean {
  return OPERATOR.test(text);
}

/**
 * One line's tokens are enough for an underline. A template literal and its substitutions form one token, unless
 * `column` is in a substitution: then only that substitution's tokens are returned.
 */
function tokenizeWindow(line: string, column: number): Token[] {
  const windowStart = Math.max(0, column - WINDOW_RADIUS);
  const code = line.slice(0, windowStart + 2 * WINDOW_RADIUS);
  const tokens: Token[] = [];
  /** For each open template, the index of its token, which the current substitution's tokens follow. */
  const templateIndexes: number[] = [];
  for (const { type, start, end } of scanTokens(code, windowStart)) {
    let tokenStart = start;
    if (type === 'TemplateMiddle' || type === 'TemplateTail') {
      const [template, ...substitution] = tokens.splice(templateIndexes.pop()!);
      if (substitution[0] && substitution[0].start < column && column <= start) return substitution;
      tokenStart = template!.start;
    }
    if (type === 'TemplateHead' || type === 'TemplateMiddle') templateIndexes.push(tokens.length);
    tokens.push({ text: code.slice(tokenStart, end), start: tokenStart });
  }
  return tokens;
}

/** An expression, by the indexes of its first and last tokens. */
type TokenRange = { first: number; last: number; operations: string[] };

/** Finds the expression at `index` among the token `texts`. */
function findRange(texts: readonly string[], index: number): TokenRange {
  const text = getText(index);
  if (OPERATOR.test(text) && endsValue(index - 1)) return findOperationRange(index);
  if (text === '=')
    return { first: findChainStart(index - 1), last: findOperandEnd(index + 1), operations: [] };
  if (KEYWORD.test(text) && !isDot(index - 1)) {
    return { first: index, last: texts.length - 1, operations: texts.filter(isOperator) };
  }

  // Engines report the position of the property that is called or read, so the receiver is to the left.
  const first = findChainStart(index);
  const end = PREFIX.test(text) && !isDot(index - 1) ? findOperandEnd(index) : findCallEnd(index);
  const callee = /^(?:new|await|throw)*([\w$.]+)\(/.exec(texts.slice(first, end + 1).join(''))?.[1];
  // Source maps rarely have a segment for an operator, so its position resolves to the left operand.
  let next = end + 1;
  while (/^(?:[)\]!]|as)$/.test(getText(next))) next += getText(next) === 'as' ? 2 : 1;
  const operators = [text, getText(next), getText(first - 1)].filter(isOperator);
  if (!callee && OPERATOR.test(getText(next)) && !isDot(index - 1)) return findOperationRange(next);
  return { first, last: end, operations: callee ? [callee, ...operators] : operators };

  function findOperationRange(index: number): TokenRange {
    const last = /^(?:\+\+|--)$/.test(getText(index)) ? index : findOperandEnd(index + 1);
    return { first: findChainStart(index - 1), last, operations: [getText(index)] };
  }

  function getText(index: number): string {
    return texts[index] ?? '';
  }

  function isDot(index: number): boolean {
    return getText(index) === '.' || getText(index) === '?.';
  }

  function endsValue(index: number): boolean {
    const text = getText(index);
    if (text === '!') return endsValue(index - 1);
    const isName = WORD.test(text) && (isDot(index - 1) || !(KEYWORD.test(text) || PREFIX.test(text)));
    return isName || text === ')' || text === ']';
  }

  /** Returns the index of the matching bracket, or of the first or last token if that bracket is on another line. */
  function findMatchingBracket(index: number, step: 1 | -1): number {
    for (let depth = 0; texts[index + step] !== undefined; index += step) {
      depth += Number(/^[([{]$/.test(getText(index))) - Number(/^[)\]}]$/.test(getText(index)));
      if (depth === 0) break;
    }
    return index;
  }

  /** Returns the start of the member and call chain that contains `index`. */
  function findChainStart(index: number): number {
    while (index > 0) {
      if (/^[)\]]$/.test(getText(index))) index = findMatchingBracket(index, -1);
      const continuesChain = /^(?:[([!]|\??\.)$/.test(getText(index)) && endsValue(index - 1);
      if (!continuesChain && !isDot(index - 1) && getText(index - 1) !== 'new') break;
      index--;
    }
    return Math.max(index, 0);
  }

  /** Returns the end of the first call in the chain from `index`, or of the last member if there is no call. */
  function findCallEnd(index: number): number {
    if (/^[([{]$/.test(getText(index))) return findMatchingBracket(index, 1);
    // A read of `b` in `a.b.c` fails before `c`, but a stamp or a map may point at the `a` of `a.b(c)`.
    const isHead = !isDot(index - 1);
    while (isHead && isDot(index + 1) && WORD.test(getText(index + 2))) index += 2;
    if (isDot(index) && WORD.test(getText(index + 1))) index++;
    let next = index + 1;
    if (getText(next) === '<') {
      const close = texts.findIndex((text, other) => other > next && !/^(?:[\w$.,|<[\]]+|'.*)$/.test(text));
      if (getText(close).startsWith('>')) next = close + 1;
    }
    while (getText(next) === '!' || getText(next) === '?.') next++;
    if (getText(next).startsWith('`')) return next;
    return getText(next) === '(' ? findMatchingBracket(next, 1) : index;
  }

  /** Returns the end of the operand that starts at `index`, including its prefixes, members and calls. */
  function findOperandEnd(index: number): number {
    while (PREFIX.test(getText(index))) index++;
    index = findCallEnd(index);
    while (/^(?:[([]|\??\.)$/.test(getText(index + 1))) index = findCallEnd(index + 1);
    return Math.min(index, texts.length - 1);
  }
}
