import { join } from 'node:path';
import { runNode } from '@backtrail/testkit';
import { expect, it } from 'vitest';

it.each([
  ['@backtrail/loader/transformer', false],
  ['@backtrail/loader/cache', false],
  ['@backtrail/loader', true],
])('importing %s installs the run-time: %s', (specifier, expected) => {
  const code = `require('${specifier}');
    console.log(Object.getOwnPropertySymbols(globalThis).some((key) => key.description.startsWith('backtrail.origins')));`;
  expect(runNode(['-e', code], { cwd: join(import.meta.dirname, '..') }).stdout).toBe(`${expected}\n`);
});
