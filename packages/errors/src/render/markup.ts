import { printable } from '@backtrail/frame';
import { scanTokens, type SourceToken } from '../source/tokens.ts';

const KEYWORD =
  /^(?:as|async|await|break|case|catch|class|const|continue|default|delete|do|else|export|extends|finally|for|from|function|if|import|in|instanceof|interface|let|new|of|return|static|super|switch|this|throw|try|typeof|var|void|while|yield)$/;
const CONSTANT = /^(?:true|false|null|undefined|NaN)$/;
/** The body of a block comment whose start is on an earlier line. */
const COMMENT_CONTINUATION = /^\s*\*(?:[ /]|$)/;

export function escapeHtml(text: string): string {
  return printable(text, { multiline: true }).replace(
    /[&<>"']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

/** Renders a sentence in which backticks mark code. */
export function renderProse(text: string): string {
  return escapeHtml(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

/**
 * Renders the range from `start` to `end` of one line of source, with a class on each coloured token. A line is
 * tokenized alone, since an excerpt can start inside a template or a comment.
 */
export function highlightSource(line: string, start = 0, end: number = line.length): string {
  const renderRange = (from: number, to: number, className?: string): string => {
    const html = escapeHtml(line.slice(Math.max(from, start), Math.min(to, end)));
    return className && html.trim() ? `<span class="${className}">${html}</span>` : html;
  };
  if (COMMENT_CONTINUATION.test(line)) return renderRange(0, end, 'comment');
  let html = '';
  let offset = 0;
  // The line break tells `scanTokens` that an unclosed quote is JSX text, not a truncated string.
  for (const token of scanTokens(`${line}\n`, 0)) {
    // Only whitespace and comments are between tokens.
    html += renderRange(offset, token.start, 'comment');
    html += renderRange(token.start, token.end, classifyToken(token, line));
    offset = token.end;
  }
  return html + renderRange(offset, end, 'comment');
}

function classifyToken({ type, start, end }: SourceToken, line: string): string | undefined {
  if (/^String|Template|^RegularExpression/.test(type)) return 'string';
  if (type === 'NumericLiteral') return 'constant';
  if (type !== 'IdentifierName') return undefined;
  const word = line.slice(start, end);
  const before = line.slice(Math.max(0, start - 2), start);
  const isCalled = line[end] === '(';
  if (/(?:^|[^\w$])<$|<\/$/.test(before)) return 'tag';
  if (!/(?:^|[^.])\.$/.test(before)) {
    if (KEYWORD.test(word) && !(isCalled && word === 'from')) return 'keyword';
    if (CONSTANT.test(word)) return 'constant';
  }
  return isCalled ? 'callee' : undefined;
}
