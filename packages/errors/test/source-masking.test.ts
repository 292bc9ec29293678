import { formatReport } from '@backtrail/errors';
import { expect, it } from 'vitest';
import { createReport } from './support.ts';

/** Returns each line of `code` as a report shows it. */
function getReportedLines(code: string, file = '/app/a.tsx'): (string | undefined)[] {
  return code
    .split('\n')
    .map((_, index) => createReport({ [file]: code }, `${file}:${index + 1}:1`).frames[0]!.source);
}

it.each([
  "const API_SECRET =\n'FAKE';",
  'const config = { password: `FAKE` };',
  'const password = `FAKE${suffix}FAKE`;',
  'const secret = `\nFAKE\nFAKE\n`;',
  "const apiKey =\n// Rotated monthly.\n'FAKE' +\n'FAKE';",
  "const secret = mode === 'prod'\n? 'FAKE'\n: 'FAKE';",
  "const secret = new TextEncoder().encode(\n'FAKE',\n);",
  "const secret = Buffer.from('FAKE', 'hex');",
  "const options = { secrets: ['FAKE', 'FAKE'], host: 'db' };",
  "const apiKeys = { 'mail': 'FAKE' };",
  "sign(config.get('JWT_SECRET') ?? 'FAKE', config.get('JWT_SECRET', 'FAKE'));",
  "headers.set('Authorization', 'FAKE'); client.setPassword('FAKE');",
  "query.where('password', '=', 'FAKE').andWhere('api_key', 'FAKE').where('name', '=', 'ada');",
  "const variable = { name: 'DB_PASSWORD', value: 'FAKE' };",
  "if (password === 'FAKE') open('door');",
  'connect(`postgres://${user}:FAKE@${host}/shop`);',
  "connect('Server=db;Password=FAKE;Port=1');",
  "// const password = 'FAKE';",
  '<p>It\'s <Login password="FAKE" title="a" token={\'FAKE\'} /></p>;',
  "const password = 'FAKE'\nconst host = 'db'",
])('masks the literal in %s', (code) => {
  expect(getReportedLines(code)).toEqual(code.replaceAll('FAKE', '****').split('\n'));
});

it.each([
  "const type = isVisible ? 'password' : 'text';",
  "const value = ok ? token : 'anonymous';",
  "fetch(url, { credentials: 'include', headers: { authorization: header } });",
  "const schema = { password: { type: 'varchar' }, key: 'id', primaryKey: 'id', author: 'ada' };",
  "const password = process.env['DB_PASSWORD'];",
  'const url = `postgres://app:${password}@db?token=${token}`;',
  "const getToken = () => read('file');",
  "function login(password: string, mode = 'fast') { return 'done'; }",
  "function getToken(): Token { return 'done'; }",
  "switch (kind) { case 'token': return 'word'; }",
  "const names = ['host', 'set-cookie', 'accept'];",
  "if (typeof password === 'function') run();",
  "pick(user, 'password', 'email');",
  "pem.replace('-----BEGIN PRIVATE KEY-----', '').trim();",
  "log('password: ' + password.length + ' characters');",
])('does not mask %s', (code) => expect(getReportedLines(code)).toEqual([code]));

const PEM_LINES = [
  '-----BEGIN PRIVATE KEY-----',
  ...Array<string>(50).fill('FAKE'.repeat(16)),
  '-----END PRIVATE KEY-----',
];

it.each([
  ['a template', `load(\`${PEM_LINES.join('\n')}\`);`],
  ['a concatenation', `load('${PEM_LINES.join("\\n' +\n'")}');`],
  ['an array', `load(['${PEM_LINES.join("',\n'")}']);`],
])('masks a PEM body in %s, at any offset of a large file and in every format', (_, statement) => {
  for (const lineCount of [0, 900, 1000, 9000]) {
    const code = `${'call();\n'.repeat(lineCount)}${statement}\nfail();`;
    const frames = [53, 30, 2].map((line) => `/app/a.js:${lineCount + line}:1`);
    const report = createReport({ '/app/a.js': code }, ...frames);
    for (const format of ['text', 'json', 'html'] as const) {
      expect(formatReport(report, { format })).toContain('*'.repeat(64));
      expect(formatReport(report, { format })).not.toContain('FAKE');
    }
  }
});
