// The build script puts this directory in its own chunk. js-tokens is not tree-shakable, so a bundle that does not
// use `callSite` can omit it only with the whole file that imports it.
import { analyzePrologue } from './analyze-prologue.ts';
import {
  isOperandEnd,
  walkTokenLists,
  isGroup,
  isIdentifierName,
  tokenize,
  toDottedName,
  type Token,
} from './tokens.ts';

/** The properties of a function that calls `callSite` before it runs any other code. */
export interface CalleeAnalysis {
  /** Whether its body runs on a plain call, and on `new`. Otherwise the engine throws first. */
  readonly isCallable: boolean;
  readonly isConstructor: boolean;
  /** Whether it may throw before the `callSite` call, as when it validates an argument. */
  readonly mayThrow: boolean;
}

/** Allows the suffix that a bundler appends to deduplicate a name. */
const CALL_SITE_READER = /^(?:callSite|stampedCallSite)\$?\d*$/;

/**
 * Analyzes the source of `callee` to prove that each invocation either calls `callSite` or throws, and that no code
 * that could re-enter `callee` runs first. Returns undefined if that cannot be proved.
 */
export function analyzeCallee(callee: Function): CalleeAnalysis | undefined {
  const sourceTokens = stripInstrumentation(tokenize(Function.prototype.toString.call(callee)));
  const isClass = sourceTokens[0] === 'class' && !isGroup(sourceTokens[1], '(');
  const tokens = isClass ? findConstructor(sourceTokens) : sourceTokens;
  if (!tokens) return undefined;

  const arrowIndex = tokens.indexOf('=>');
  const bodyStart = arrowIndex < 0 ? tokens.length - 1 : arrowIndex + 1;
  const parametersIndex = (arrowIndex < 0 ? bodyStart : arrowIndex) - 1;
  const head = tokens.slice(0, parametersIndex);
  // A generator's body runs later, if ever.
  if (head.includes('*')) return undefined;

  const names = [isClass ? sourceTokens[1] : head.at(-1), callee.name, 'target'].filter(isIdentifierName);
  const body = tokens.slice(bodyStart);
  const parameters = tokens[parametersIndex]!;
  const parameterList = isGroup(parameters) ? parameters.tokens : [parameters];
  const prologue = analyzePrologue(parameterList, body, names, createCallSiteMatcher(body, names));
  // An async function rejects instead of throwing, so its caller does not reset the stamp.
  if (!prologue || (head[0] === 'async' && prologue.mayThrow)) return undefined;
  return { isCallable: !isClass, isConstructor: isClass || head[0] === 'function', ...prologue };
}

/**
 * Returns a predicate for the `callSite` call. In minified code, that is the only call whose sole argument is the
 * function itself.
 */
function createCallSiteMatcher(body: Token[], names: string[]): (callee: string[], args: Token[]) => boolean {
  const isOwnName = (args: Token[]): boolean => names.includes(toDottedName(args).at(-1)!);
  let candidateCount = 0;
  for (const token of [...walkTokenLists(body)].flat()) {
    if (isIdentifierName(token) && CALL_SITE_READER.test(token))
      return (callee) => CALL_SITE_READER.test(callee.at(-1)!);
    if (isGroup(token, '(') && isOwnName(token.tokens)) candidateCount++;
  }
  return (_, args) => candidateCount === 1 && isOwnName(args);
}

/** Returns the tokens of a class's constructor, or undefined if a field initializer would run code before it. */
function findConstructor(tokens: Token[]): Token[] | undefined {
  const body = tokens.at(-1);
  const members = isGroup(body) ? body.tokens : [];
  const runsCode = members.some(
    (token, index) => token === '=' && members[index - 2] !== 'static' && !isPlainValueAt(members, index + 1),
  );
  const start = members.findIndex(
    (token, index) => token === 'constructor' && members[index - 1] !== 'static',
  );
  return runsCode || start < 0 ? undefined : members.slice(start, start + 3);
}

/** Whether a field's whole initializer is a name, a literal, `[]` or `{}`. Minifiers write `true` as `!0`. */
function isPlainValueAt(members: Token[], index: number): boolean {
  const [value, next] = members.slice(members[index] === '!' || members[index] === '-' ? index + 1 : index);
  const isPlain = isGroup(value) ? value.tokens.length === 0 : isOperandEnd(value);
  return isPlain && (next === undefined || next === ';' || (isIdentifierName(next) && isOperandEnd(next)));
}

/**
 * Removes coverage counters (`cov().s[1]++`), the `(0, stack.callSite)` around a bundled import, and the
 * `try`/`finally` that stamping adds to a function that makes tracked calls itself.
 */
function stripInstrumentation(tokens: Token[]): Token[] {
  const stripped: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const counterLength = getCounterLength(tokens, index);
    if (counterLength > 0) {
      stripped.push('0');
      index += counterLength - 1;
    } else if (isStampReset(tokens, index)) {
      stripped.push(...stripInstrumentation([tokens[index + 1]!]));
      index += 3;
    } else if (!isGroup(token)) stripped.push(token);
    else {
      const innerTokens = stripInstrumentation(token.tokens);
      const name = innerTokens[0] === '0' && innerTokens[1] === ',' ? innerTokens.slice(2) : [];
      const isImport = toDottedName(name).length > 0 && isGroup(tokens[index + 1], '(');
      stripped.push(...(isImport ? name : [{ bracket: token.bracket, tokens: innerTokens }]));
    }
  }
  return stripped;
}

/** Returns the token count of the Istanbul statement, function or branch counter at `start`, or 0 if there is none. */
function getCounterLength(tokens: Token[], start: number): number {
  const [name, call, dot, kind] = tokens.slice(start, start + 4);
  const isCounter = isIdentifierName(name) && isGroup(call, '(') && call.tokens.length === 0 && dot === '.';
  if (!isCounter || (kind !== 's' && kind !== 'f' && kind !== 'b')) return 0;
  let end = start + 4;
  while (isGroup(tokens[end], '[')) end++;
  return tokens[end] === '++' ? end + 1 - start : 0;
}

function isStampReset(tokens: Token[], start: number): boolean {
  const [first, , keyword, finalizer] = tokens.slice(start, start + 4);
  return first === 'try' && keyword === 'finally' && isGroup(finalizer) && finalizer.tokens.includes('_bt');
}
