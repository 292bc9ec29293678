import { isCredentialKey, maskText } from '@backtrail/frame/credentials';
import { describeValue } from '@backtrail/frame/describe-value';
import { expect, it } from 'vitest';

it.each(
  `DB_PASSWORD_PROD SECRET_KEY_BASE API_KEY_PROD JWT_SECRET_REFRESH secretOrKey password_digest x-functions-key
  user[password] GITHUB_TOKEN_CI accessTokenProd STRIPE_KEY_LIVE PASSWORD2 smtpPass privateKeyPem`.split(
    /\s+/,
  ),
)('%s is a credential key', (key) => expect(isCredentialKey(key)).toBe(true));

it.each(
  `key keys primaryKey PRIMARY_KEY CACHE_KEY maxTokens MAX_TOKENS author authMode tokenizer eosToken EOS_TOKEN_ID
  passwordLength SECRET_FILE secretary passed renderPass x-idempotency-key TOKEN_URL`.split(/\s+/),
)('%s is not a credential key', (key) => expect(isCredentialKey(key)).toBe(false));

it.each([
  'password: @@',
  'db:\n  password: @@\n  host: a',
  'password = @@',
  'a=1&user[password]=@@&b=2',
  'user%5Bpassword%5D=@@',
  'Invalid API key: @@',
  "Map { 'token' => '@@' }",
  'password: `@@`',
  'https://@@@github.com/a/b.git',
  'https://@@:@github.com',
  'curl -u admin:@@ https://example.com',
  "curl -H 'X-Api-Key: @@'",
  'run --token @@ now',
  "CREATE USER a WITH PASSWORD '@@'",
  "CREATE USER a IDENTIFIED BY '@@'",
])('masks %s', (template) => {
  const masked = template.replace('@@', '[redacted]');
  expect(maskText(template.replace('@@', 'FAKE_1'))).toBe(masked);
  expect(maskText(masked)).toBe(masked);
});

it.each(['sk_live_', 'ghp_', 'hf_', 'glpat-', 'shpat_', 'GOCSPX-'])(
  'masks a key that starts with %s',
  (prefix) => expect(maskText(`${prefix}FAKE${'0'.repeat(20)}`)).toBe('[redacted]'),
);

it.each([
  'Unexpected token: foo',
  'unregistered dependency token: "IMailer"',
  'password: Path `password` is required.',
  'password: Required',
  'token: undefined',
  'ssh://git@github.com/a and postgres://app@db',
  'https://example.com:8080?email=a@b',
  'at src/auth:12:3',
  'docker run -u 1000:1000 image',
  'key=1 primaryKey=id maxTokens=5 author=ada',
])('does not mask %s', (text) => expect(maskText(text)).toBe(text));

it.each([
  'token=',
  'token: a ',
  'token="',
  'a[',
  '-u ',
  'https://a',
  "PASSWORD '",
  'sk-',
  ' ',
  'eyJaaaaaaaa.',
])('finishes on a long repetition of %s', (unit) =>
  expect(maskText(`${unit.repeat(50_000)}\n\npassword=FAKE`)).not.toContain('FAKE'),
);

it('masks numbers and keys in the summary of a value', () => {
  expect(describeValue({ otp: 123_456, 'redis://:FAKE@db': 1 })).toBe(
    '{ otp: [redacted], "redis://:[redacted]@db": 1 }',
  );
});
