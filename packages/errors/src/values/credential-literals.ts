import {
  followsCredentialKey,
  isCredentialEntry,
  isCredentialKey,
  isPlaceholder,
} from '@backtrail/frame/credentials';
import type { SourceToken } from '../source/tokens.ts';

/** The state of one pair of brackets, or of a template's substitution. */
interface Scope {
  /** The name before the opening parenthesis of a call. */
  readonly callee?: string;
  /** The key that every item inherits, as in `secrets: ['a', 'b']`. */
  readonly inheritedKey?: string;
  /** The credential key whose value is being scanned. */
  key?: string;
  /** The number of `?` operators that still lack their `:`. */
  conditionalCount: number;
  /** The string properties so far, for `{ name: 'password', value }`. */
  siblings?: Map<string, string>;
}

const ASSIGNMENT = /^(?:[:=]|\+=|(?:\?\?|\|\|)=?)$/;
const COMPARISON = /^[=!]==?$/;
/** Calls whose result is their first argument, converted. Any other call may take a name, as `read('file')` does. */
const CONVERSION = /^(?:default|from|encode|atob|btoa|String|createSecretKey)$/;
/** Calls that take a name and then its value or default. */
const ACCESSOR = /^(?:set|get|put|append)|env|where|having/i;
/** A query builder takes an operator between the name and the value. */
const OPERATOR = /^(?:[=!<>]{1,3}|(?:not )?(?:i?like|in)|is(?: not)?)$/i;

/** Finds the literals among the `tokens` of `code` that a credential key names, at any distance from that key. */
export function findCredentialLiterals(code: string, tokens: readonly SourceToken[]): SourceToken[] {
  const getText = (index: number): string => {
    const token = tokens[index];
    return token ? code.slice(token.start, token.end) : '';
  };
  const isString = (index: number): boolean =>
    /^(?:StringLiteral|NoSubstitutionTemplate)$/.test(tokens[index]?.type ?? '');
  const isIdentifier = (index: number): boolean => !!tokens[index]?.type.includes('Identifier');
  const getString = (index: number): string => (isString(index) ? getText(index).slice(1, -1) : '');

  /** The name that ends at `index`: `name`, `'name'`, `name?`, `env['name']` or `get('name')`. */
  function getName(index: number): string {
    if (/^[?!]$/.test(getText(index))) index--;
    if (isIdentifier(index)) return getText(index);
    return getString(/^[\])]$/.test(getText(index)) ? index - 1 : index);
  }

  /** Whether the identifier at `index` starts a statement or a JSX attribute, with no punctuation before it. */
  function startsStatement(index: number): boolean {
    const previous = tokens[index - 1];
    if (!previous || /^(?:as|satisfies)$/.test(getText(index))) return false;
    if (isIdentifier(index - 1)) return code.slice(previous.end, tokens[index]!.start).includes('\n');
    return previous.type === 'Punctuator'
      ? /^[)\]}]$/.test(getText(index - 1))
      : !/Head|Middle/.test(previous.type);
  }

  /** Creates the scope of the bracket at `index`, inside the value of `key`. */
  function createScope(index: number, key: string | undefined): Scope {
    const [previous, bracket] = [getText(index - 1), getText(index)];
    const followsOperand = isIdentifier(index - 1) || /^(?:[)\]>!]|\?\.)$/.test(previous);
    if (bracket === '(' && followsOperand) {
      const isSetter = /^(?:set|with)[A-Z]/.test(previous) && isCredentialKey(previous);
      const argumentKey = isSetter ? previous : CONVERSION.test(previous) ? key : undefined;
      return { callee: previous, key: argumentKey, conditionalCount: 0 };
    }
    // `secrets: { … }` holds credentials, and so does JSX's `secret={…}`, but `password: { type }` describes one.
    const isSchema = bracket === '{' && !key?.match(/s$/i) && code[tokens[index]!.start - 1] !== '=';
    const inheritedKey = followsOperand || isSchema ? undefined : key;
    return { inheritedKey, key: inheritedKey, conditionalCount: 0 };
  }

  function isCredential(index: number, scope: Scope): boolean {
    const [previous, next] = [getText(index - 1), getText(index + 1)];
    if (isString(index) && (isPlaceholder(getString(index)) || OPERATOR.test(getString(index)))) return false;
    if (COMPARISON.test(previous)) {
      // A parser compares its `token` with keywords.
      const name = getName(index - 2);
      return name !== 'token' && isCredentialKey(name);
    }
    const isPropertyName = next === ':' && scope.conditionalCount === 0;
    return scope.key !== undefined && !isPropertyName && !COMPARISON.test(next);
  }

  const literals: SourceToken[] = [];
  const outerScopes: Scope[] = [];
  let scope: Scope = { conditionalCount: 0 };
  for (const [index, token] of tokens.entries()) {
    const { type } = token;
    const text = getText(index);
    if (isIdentifier(index)) {
      if (scope.key && (text === 'function' || startsStatement(index))) scope.key = undefined;
    } else if (type !== 'Punctuator') {
      if (type === 'TemplateMiddle' || type === 'TemplateTail') scope = outerScopes.pop() ?? scope;
      // A short number is a count or an index.
      const isValue = /String|Template/.test(type) || (type === 'NumericLiteral' && text.length > 3);
      if (isValue && isCredential(index, scope)) literals.push(token);
      if (type === 'TemplateHead' || type === 'TemplateMiddle') {
        outerScopes.push(scope);
        scope = { key: scope.key, conditionalCount: 0 };
      }
    } else if ('([{'.includes(text)) {
      outerScopes.push(scope);
      scope = createScope(index, scope.key);
    } else if (')]}'.includes(text)) scope = outerScopes.pop() ?? { conditionalCount: 0 };
    else if (text === ',' || text === ';' || text === '=>') {
      const name = text === ',' ? getString(index - 1) : '';
      if (OPERATOR.test(name)) continue;
      const isPair = ACCESSOR.test(scope.callee ?? '');
      // The middle of a list of header names is not followed by a value.
      const isName = name.startsWith('-') || /^[[(]$/.test(getText(index - 2));
      scope.key = isName && followsCredentialKey(name, isPair) ? name : scope.inheritedKey;
    } else if (text === '?') {
      if (!/^[:,)]$/.test(getText(index + 1))) scope.conditionalCount++;
    } else if (text === ':' && scope.conditionalCount > 0) scope.conditionalCount--;
    else if (ASSIGNMENT.test(text) && !/^(?:case|type)$/.test(getText(index - 2))) {
      const name = getName(index - 1);
      const { siblings } = scope;
      if (isCredentialEntry(name, (key) => siblings?.get(key))) scope.key = name;
      else if (text === ':' && isString(index + 1))
        (scope.siblings ??= new Map()).set(name, getString(index + 1));
    }
  }
  return literals;
}
