import {
  isOperandEnd,
  walkTokenLists,
  isGroup,
  isIdentifierName,
  readDottedName,
  toDottedName,
  type Token,
} from './tokens.ts';

/**
 * The result of a scan: it reached the `callSite` call, or code that may run other code or skip that call, or
 * neither.
 */
type ScanResult = 'reached' | 'unsafe' | undefined;

const UNSAFE_TOKEN =
  /^(?:for|while|do|switch|try|with|break|await|yield|function|class|delete|in|=>|\.\.\.|\?\.|\.|`)$/;
const SHORT_CIRCUIT = /^(?:(?:&&|\|\||\?\?)=?|\?)$/;
/** The operators that call an object's `valueOf`. */
const COERCING_OPERATOR = /^(?:(?:[-+/%&|^]|\*\*?|<<?|>{1,3})=?|~|[=!]=|\+\+|--)$/;
const EQUALITY = /^[=!]==?$/;
const PRIMITIVE_TYPE = /^["'](?:string|number|boolean|bigint)["']$/;
const TYPE_TEST = /^(?:Array\.isArray|Number\.is\w+)$/;

/**
 * Scans the code that precedes the `callSite` call, in evaluation order. It supports only variable declarations and
 * argument validation, and treats all other code as unsafe. Returns undefined unless it reaches that call safely.
 */
export function analyzePrologue(
  parameterList: Token[],
  body: Token[],
  ownNames: readonly string[],
  isCallSiteCall: (callee: string[], args: Token[]) => boolean,
): { mayThrow: boolean } | undefined {
  let mayThrow = false;
  /** The variables that may hold the caller's values, which can run any code in a getter or a `valueOf`. */
  const untrustedNames = new Set(['arguments']);
  /** The untrusted variables whose type has been checked. */
  const typeCheckedNames = new Set(['arguments']);

  const parameters = parameterList.filter((token) => token !== '...');
  for (const [index, token] of parameters.entries()) {
    if (index > 0 && parameters[index - 1] !== ',') continue;
    if (!isIdentifierName(token)) return undefined;
    untrustedNames.add(token);
    if (parameterList.at(-2) === '...' && index === parameters.length - 1) typeCheckedNames.add(token);
  }
  const outcome = scanTokens(parameters, true) ?? scanTokens(body, false);
  return outcome === 'reached' ? { mayThrow } : undefined;

  function scanTokens(tokens: Token[], isInBranch: boolean): ScanResult {
    let isInIf = false;
    let isInOperand = false;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      const previous = tokens[index - 1];
      const isConditional = isInBranch || isInIf || isInOperand;
      let result: ScanResult;
      if (isGroup(token)) {
        const isCondition = previous === 'if';
        const isBranch = token.bracket === '{' && (previous === 'else' || tokens[index - 2] === 'if');
        const isOperand =
          token.bracket !== '{' && isOperandEnd(previous) && !isCondition && tokens[index - 2] !== 'if';
        if (isOperand || tokens[index + 1] === '=' || isCoerced(tokens, index, index + 1)) return 'unsafe';
        result = scanTokens(token.tokens, isConditional);
        if (isCondition || isBranch) isInIf = isCondition;
      } else if (token === ';' || token === 'const' || token === 'let') isInIf = isInOperand = false;
      else if (token === ',') isInOperand = false;
      else if (token === 'else') isInIf = true;
      else if (SHORT_CIRCUIT.test(token)) isInOperand = true;
      else if (UNSAFE_TOKEN.test(token) || (token === 'return' && isConditional)) return 'unsafe';
      else if (token === 'throw') {
        const end = findStatementEnd(tokens, index);
        result = scanThrow(tokens.slice(index + 1, end));
        isInIf = isInOperand = false;
        index = end - 1;
      } else if (
        isIdentifierName(token) &&
        token !== 'if' &&
        (isOperandEnd(token) || tokens[index + 1] === '.')
      ) {
        const name = readDottedName(tokens, index);
        const end = index + name.length * 2 - 1;
        const args = tokens[end];
        const isCall = isGroup(args, '(');
        result = isCall ? scanCall(name, args.tokens, isConditional) : scanName(name, tokens, index, end);
        index = isCall ? end : end - 1;
      }
      if (result) return result;
    }
    return undefined;
  }

  /** The operand of `throw` may run any code except a call of the function itself or of a callback. */
  function scanThrow(operand: Token[]): ScanResult {
    mayThrow = true;
    const mayReenter = (name: Token): boolean =>
      isIdentifierName(name) && (untrustedNames.has(name) || ownNames.includes(name));
    for (const tokens of walkTokenLists(operand)) {
      if (tokens.some((token, index) => mayReenter(token) && isGroup(tokens[index + 1], '(')))
        return 'unsafe';
    }
    return undefined;
  }

  /** Evaluation order: the callee, then `args`, which may contain the `callSite` call, then the call itself. */
  function scanCall(callee: string[], args: Token[], isConditional: boolean): ScanResult {
    const root = callee[0]!;
    if (untrustedNames.has(root)) {
      // As in `text.trim()`.
      mayThrow = true;
      return typeCheckedNames.has(root) && callee.length === 2 && args.length === 0 ? undefined : 'unsafe';
    }
    if (root === 'this' && (callee.length > 2 || callee[1]?.startsWith('#'))) mayThrow = true;
    const result = scanTokens(args, isConditional);
    if (result) return result;
    if (!TYPE_TEST.test(callee.join('.')))
      return !isConditional && isCallSiteCall(callee, args) ? 'reached' : 'unsafe';
    typeCheckedNames.add(toDottedName(args).join('.'));
    return undefined;
  }

  /** Scans a read or assignment of the dotted name from index `start` to `end` of `tokens`. */
  function scanName(name: string[], tokens: Token[], start: number, end: number): ScanResult {
    const root = name[0]!;
    if (tokens[start - 1] === 'new') return 'unsafe';
    // `this.site = callSite(…)` writes to `this` only after the call.
    const isSetFromCall =
      tokens[end] === '=' && isGroup(tokens[end + readDottedName(tokens, end + 1).length * 2], '(');
    if (root === 'this' && name.length > (isSetFromCall ? 2 : 1)) mayThrow = true;
    if (tokens[start - 1] === 'instanceof') mayThrow = true;

    if (tokens[end] === '=' && name.length === 1) {
      untrustedNames.add(root);
      typeCheckedNames.delete(root);
    } else if (!untrustedNames.has(root)) return undefined;
    else if (name.length > 1) {
      mayThrow ||= root !== 'arguments';
      return typeCheckedNames.has(root) && name.join('.') === `${root}.length` ? undefined : 'unsafe';
    } else if (tokens[start - 1] === 'typeof') {
      const isType = (operator?: Token, type?: Token): boolean =>
        matchesToken(EQUALITY, operator) && matchesToken(PRIMITIVE_TYPE, type);
      if (isType(tokens[end], tokens[end + 1]) || isType(tokens[start - 2], tokens[start - 3]))
        typeCheckedNames.add(root);
    } else if (isCoerced(tokens, start, end)) {
      mayThrow = true;
      return typeCheckedNames.has(root) ? undefined : 'unsafe';
    }
    return undefined;
  }
}

function matchesToken(pattern: RegExp, token: Token | undefined): boolean {
  return typeof token === 'string' && pattern.test(token);
}

/** Whether an adjacent operator coerces the operand from `start` to `end`. `== null` does not coerce. */
function isCoerced(tokens: Token[], start: number, end: number): boolean {
  const isCoercion = (operator?: Token, other?: Token): boolean =>
    matchesToken(COERCING_OPERATOR, operator) && !(matchesToken(EQUALITY, operator) && other === 'null');
  return isCoercion(tokens[start - 1], tokens[start - 2]) || isCoercion(tokens[end], tokens[end + 1]);
}

/** Returns the index after the statement at `start`. It ends at a semicolon, or where a name follows an operand. */
function findStatementEnd(tokens: Token[], start: number): number {
  for (let index = start + 1; index < tokens.length; index++) {
    const token = tokens[index];
    const startsNext =
      isIdentifierName(token) && token !== 'in' && token !== 'instanceof' && isOperandEnd(tokens[index - 1]);
    if (token === ';' || startsNext) return index;
  }
  return tokens.length;
}
