// A key is split into lowercase words, so `dbPassword`, `DB_PASSWORD` and `db[password]` are equivalent.

/** Nouns that name a credential at any index of a key, as in `SECRET_KEY_BASE`. */
const UNAMBIGUOUS_NOUN =
  /\b(?:\w*passw(?:or)?ds?|passphrase|passcode|(?:client|api|app|jwt)?secrets?|mnemonic|(?:api|access|secret|private|signing|encryption|client|license|master|session|auth|account|subscription|service|role|admin|app|ssh|ssl|tls|hmac|jwt) ?keys?)\b/;
/** Nouns that name a credential only at the end of a key: `authMode` and `tokenIndex` do not. */
const FINAL_NOUN =
  /\b(?:pwd|pass|\w*token|(?:access|refresh|auth|api) tokens|authorization|cookies?|credentials?|auth|jwt|bearer|otp|pfx|cvv|cvc|session ?id|sid)$/;
/** A bare `key` is a credential only in an environment variable or a custom header: `STRIPE_KEY`, `x-functions-key`. */
const VARIABLE_OR_HEADER = /^(?:[A-Z][A-Z\d]*_[A-Z\d_]+|[xX]-[\w-]+)$/;
/** Trailing words that select a variant of the same value. */
const VARIANT_SUFFIX =
  /(?: (?:hash|digest|value|confirm|confirmation|header|string|jar|base|hex|raw|old|new|prod|production|staging|dev|development|test|live|local|v|\d+))+$/;
/** A last word that describes a credential instead of holding it: `passwordLength`, `SECRET_FILE`. */
const METADATA_SUFFIX =
  / (?:length|size|count|limit|name|type|kind|field|column|label|message|error|hint|prompt|policy|pattern|regex|schema|strength|required|enabled|file|path|dir|url|uri|endpoint|route|arn|ref|version|algorithm|encoding|format|rounds|ttl|timeout|expiry|expires|expiration|at|in|ms|seconds)s?$/;
/** The terms of parsers, language models, renderers and databases. */
const ORDINARY_TERM =
  /\b(?:(?:unexpected|expected|next|previous|last|first|start|end|max|min|num|per|eos|bos|pad|unk|sep|cls|mask|stop|cancel|cancellation|injection|dependency) token|(?:first|second|last|render|compute|forward|backward) pass|(?:primary|foreign|unique|sort|partition|cache|storage|query|idempotency|public|publishable) key)$/;

const MAX_KEY_LENGTH = 80;
const MAX_CACHED_KEYS = 2048;
/** A tracer tests the same keys on every call. */
const resultsByKey = new Map<string, boolean>();

/** Whether the value of `key` is a credential: `password`, `x-api-key`, `refreshToken`, `DB_PASSWORD_PROD`. */
export function isCredentialKey(key: string): boolean {
  if (key.length > MAX_KEY_LENGTH) return matchesKeyRules(key.slice(-MAX_KEY_LENGTH));
  let result = resultsByKey.get(key);
  if (result === undefined) {
    if (resultsByKey.size >= MAX_CACHED_KEYS) resultsByKey.clear();
    // A copy, since a substring would retain the whole text that it was sliced from.
    resultsByKey.set(Array.from(key).join(''), (result = matchesKeyRules(key)));
  }
  return result;
}

function matchesKeyRules(key: string): boolean {
  const words = key
    .replace(/([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]|\d)/g, '$1$3 $2$4')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase()
    .replace(VARIANT_SUFFIX, '');
  if (METADATA_SUFFIX.test(words) || ORDINARY_TERM.test(words)) return false;
  if (UNAMBIGUOUS_NOUN.test(words) || FINAL_NOUN.test(words)) return true;
  return VARIABLE_OR_HEADER.test(key) && / key$| token (?!id)/.test(words);
}

const NAMING_KEYS = ['path', 'instancePath', 'name', 'key', 'field', 'param', 'property', 'column', 'header'];
const VALUE_KEYS = new Set(['value', 'originalValue', 'input', 'received', 'actual', 'args']);

/** Whether an object's entry holds a credential: by its key, or as the `value` of `{ path: 'password', value }`. */
export function isCredentialEntry(key: string, getSibling: (key: string) => unknown): boolean {
  if (isCredentialKey(key)) return true;
  return (
    VALUE_KEYS.has(key) &&
    NAMING_KEYS.some((namingKey) => {
      const sibling = getSibling(namingKey);
      const name: unknown = Array.isArray(sibling) ? sibling.at(-1) : sibling;
      return typeof name === 'string' && isCredentialKey(name);
    })
  );
}

/**
 * Whether the list item after `previous` is a credential: after a flag, as in `['--password', value]`, or a header,
 * as in Node's `rawHeaders`. Any other word may be one of several field names, unless `isPair` is set.
 */
export function followsCredentialKey(previous: unknown, isPair: boolean): boolean {
  if (typeof previous !== 'string' || previous.length > MAX_KEY_LENGTH) return false;
  const isName = isPair ? /^[\w-]+$/ : /^(?:\w*-[\w-]*|authorization|cookie|auth)$/i;
  return isName.test(previous) && isCredentialKey(previous);
}
