import { getOrCompute } from '@backtrail/frame/internal';
import type { SourceText } from '../source-map/source-text.ts';
import { scanTokens } from './tokens.ts';

/** The text after a brace that ends a function body, as opposed to an object or a type. */
const NEXT_STATEMENT = /\s*(?!(?:as|in|instanceof|satisfies|extends)\b)[\w$]/y;
/** The text after a comma that ends a minified declarator. */
const NEXT_DECLARATOR = /[\w$]+=/y;
/** The position of a default constructor, or of a call that overflows the stack, is here, before the name. */
const KEYWORD = /(?:async\s+)?(?:class|function)?[\s*]*/y;
/** The characters that one `isInDefinition` call may tokenize. Beyond that it returns true. */
const MAX_SCANNED_CHARACTERS = 500_000;

const resultsBySource = new WeakMap<SourceText, Map<string, boolean>>();

/**
 * Whether `offset` may be inside a function, method or class called `name`. It counts brackets, since a parser would
 * have to support every dialect, and returns true when uncertain.
 */
export function isInDefinition(source: SourceText, name: string, offset: number): boolean {
  const results = getOrCompute(resultsBySource, source, () => new Map());
  return getOrCompute(results, `${name}:${offset}`, () => searchDefinitions(source.text, name, offset));
}

function searchDefinitions(code: string, name: string, offset: number): boolean {
  const head = new RegExp(
    String.raw`(?<![\w$])${name.replaceAll('$', '\\$')}(?=\s*(?:[(=:<{]|[?|&]{2}=)|\s+(?:ext|imp))`,
    'y',
  );
  KEYWORD.lastIndex = offset;
  const from = KEYWORD.test(code) ? KEYWORD.lastIndex : offset;
  const budget = { characters: MAX_SCANNED_CHARACTERS };
  for (
    let index = code.lastIndexOf(name, from);
    index >= 0;
    index = index === 0 ? -1 : code.lastIndexOf(name, index - 1)
  ) {
    head.lastIndex = index;
    if (head.test(code) && containsOffset(code, head.lastIndex, offset, budget)) return true;
  }
  return false;
}

/** Whether the definition whose name ends at `nameEnd` extends to `offset`. */
function containsOffset(
  code: string,
  nameEnd: number,
  offset: number,
  budget: { characters: number },
): boolean {
  let depth = 0;
  for (const { type, start, end } of scanTokens(code, nameEnd, budget)) {
    if (start >= offset) break;
    const text = type === 'Punctuator' ? code.slice(start, end) : type;
    if (/^(?:[([{]|TemplateHead)$/.test(text)) depth++;
    else if (/^(?:[)\]}]|TemplateTail)$/.test(text) && --depth < 0) return false;
    if (depth > 0) continue;
    NEXT_STATEMENT.lastIndex = NEXT_DECLARATOR.lastIndex = end;
    if (text === ';' || (text === '}' && NEXT_STATEMENT.test(code))) return false;
    if (text === ',' && NEXT_DECLARATOR.test(code)) return false;
  }
  return true;
}
