import { inspect } from 'node:util';
import { readLog } from '@backtrail/errors/log';
import { describe, expect, it } from 'vitest';

const readFields = (fields: object) =>
  readLog(inspect(Object.assign(new Error('insert failed'), fields), { depth: 5 })).at(0)!.fields;

describe("a logged error's fields", () => {
  it('are read, except those that the report shows elsewhere', () => {
    class Pool {
      size = 2;
    }
    const fields = {
      code: 'E_INSERT',
      detail: "Key (name)=(O'Neil), already exists",
      errno: -2,
      hint: undefined,
      cause: new Error('refused'),
      'retry-at': new Date(0),
      rows: [[], { id: 1n, isOpen: false }],
      pool: new Pool(),
      onRetry() {},
    };
    expect(readFields(fields)).toEqual({
      detail: `"Key (name)=(O'Neil), already exists"`,
      errno: '-2',
      'retry-at': '1970-01-01T00:00:00.000Z',
      rows: '[[], { id: 1n, isOpen: false }]',
      pool: 'Pool { size: 2 }',
      onRetry: '[Function: onRetry]',
    });
  });

  it.each([
    ['a field', { password: 'hunter2' }],
    ['a nested object', { config: { host: 'db', auth: { user: 'ada', password: 'hunter2' } } }],
    ['a Map', { headers: new Map([['authorization', 'hunter2']]) }],
    ['a list of headers', { rawHeaders: ['Host', 'db', 'Authorization', 'hunter2'] }],
    ['a URL', { address: 'postgres://ada:hunter2@db/shop' }],
    [
      'a multi-line string',
      { header: `GET /${'a'.repeat(80)} HTTP/1.1\r\nAuthorization: Basic hunter2\r\n` },
    ],
    ['a nested error', { original: Object.assign(new Error('refused'), { password: 'hunter2' }) }],
  ])('have no credential from %s', (_, fields) => {
    const actual = readFields(fields)!;
    expect(Object.keys(actual)).toEqual(Object.keys(fields));
    expect(JSON.stringify(actual)).not.toContain('hunter2');
  });

  it("are read from pino's entry", () => {
    const err = { type: 'Error', message: 'a', stack: 'Error: a\n    at f (/a.js:1:2)', table: 'orders' };
    expect(readLog(JSON.stringify({ level: 50, err }))[0]!.fields).toEqual({ table: "'orders'" });
  });
});
