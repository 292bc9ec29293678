import { SourceMapConsumer } from 'source-map';
import { expect, it } from 'vitest';
import { mayHaveOrigins } from '../src/mentions.ts';
import { instrumentFile } from '../src/origins/add-origins.ts';
import { SourceFile } from '../src/syntax/source-file.ts';

const instrument = (code: string, options = {}) =>
  instrumentFile(new SourceFile(code, 'main.mts'), { origins: true, ...options });

it.each([
  'export function clamp(a, b) { if (a > b) return (b); for (;;) while (a) switch (b) {} }',
  'export const add = (a, b) => a + b, pair = [(1), function (a) {}, function* ids() {}];',
])('finds no site in %s without a parse', (code) => {
  expect(mayHaveOrigins(code, true)).toBe(false);
  expect(instrument(code)).toBeUndefined();
});

it.each([
  'db.if(1)',
  'db.return (1)',
  'functions(1)',
  'db.function(1)',
  'db /* = */ (1)',
  'db // =\n(1)',
  'db[0](1)',
  'db?.(1)',
  'db<A>(1)',
  'db`a`',
  'new db',
  'export const get = async (a) => a',
  'try { db.a } catch { db.b }',
])('parses %j, which has a site', (statement) => {
  const code = `import { db, functions } from 'db';\n${statement}`;
  expect(mayHaveOrigins(code, true)).toBe(true);
  expect(instrument(code)).toBeDefined();
});

it('maps the code that a trail inserts to the same position with and without stamps', async () => {
  const code = `import { db } from 'db';
export const read = async (id) => await db.where(id).where(2);
export async function scan() { for await (const row of db.where()) db.where(row); }`;
  async function mapInsertedCalls(options: object) {
    const output = instrument(code, options)!;
    const consumer = await new SourceMapConsumer(output.map!);
    return output.code
      .split('\n')
      .flatMap((text, index) =>
        Array.from(text.matchAll(/_bt_await\(|\.iterate\b/g), ({ index: column }) =>
          consumer.originalPositionFor({ line: index + 1, column }),
        ),
      );
  }
  const expected = await mapInsertedCalls({});
  expect(expected.map(({ line }) => line)).toEqual([2, 3]);
  expect(await mapInsertedCalls({ track: { methods: ['where'] } })).toEqual(expected);
});
