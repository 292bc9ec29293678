import { logSuppressedError } from '@backtrail/frame/internal';
import { parseSync, rawTransferSupported, type ParseResult, type ParserOptions } from 'oxc-parser';

/**
 * Raw transfer is several times as fast as JSON after JIT warm-up, which costs as much as parsing this many
 * characters.
 */
const RAW_TRANSFER_THRESHOLD = 100_000;
let parsedCharacterCount = 0;
/** Raw transfer sets a timer, which a program's fake timers must not receive. */
const { setTimeout } = globalThis;

let provided: { code: string; result: ParseResult } | undefined;

/** Makes {@link parse} return `result` for `code` while `callback` runs. Their offsets must agree. */
export function withParseResult<T>(code: string, result: ParseResult, callback: () => T): T {
  const previous = provided;
  provided = { code, result };
  try {
    return callback();
  } finally {
    provided = previous;
  }
}

export function hasParseResult(code: string): boolean {
  return provided?.code === code;
}

/** Parses by the file's extension. JSX is allowed in any JavaScript file. */
export function parse(code: string, filename: string): ParseResult {
  if (hasParseResult(code)) return provided!.result;
  // Bundlers add queries: `a.ts?worker`, and `a.vue?vue&lang.ts` for a script inside another file.
  const [, format, language, jsxSuffix] = /\.([cm]?)([jt]s)(x?)(?:$|[?#])/i.exec(filename) ?? [];
  const lang = language?.toLowerCase() !== 'ts' ? 'jsx' : jsxSuffix ? 'tsx' : 'ts';

  const result = parseWithOptions(code, { lang, sourceType: format === 'm' ? 'module' : 'unambiguous' });
  if (result.errors.length === 0 || format === 'm') return result;
  // Only CommonJS may `return` at the top level.
  const commonJsResult = parseWithOptions(code, { lang, sourceType: 'commonjs' });
  return commonJsResult.errors.length === 0 ? commonJsResult : result;
}

function parseWithOptions(code: string, options: ParserOptions): ParseResult {
  parsedCharacterCount += code.length;
  if (
    parsedCharacterCount > RAW_TRANSFER_THRESHOLD &&
    globalThis.setTimeout === setTimeout &&
    rawTransferSupported()
  ) {
    try {
      return parseSync('source', code, { ...options, rawTransfer: true });
    } catch (exception) {
      // It reserves gigabytes of address space, which a sandbox may refuse, and it recurses. JSON does neither.
      logSuppressedError(exception);
    }
  }
  return parseSync('source', code, options);
}
