// An earlier release compiled orders.js, as src/orders.js, to orders.compiled.js with origins and stamps.
// Never regenerate it: bundles and published libraries keep such code while their users upgrade the run-time.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode, createTempDirectory } from '@backtrail/testkit';
import { describe, expect, it } from 'vitest';

const compiledCode = readFileSync(join(import.meta.dirname, 'fixtures/stored/orders.compiled.js'));

/** The library that orders.js imports. `query` rejects from a timer, so V8's stack has no frame of its caller. */
const generateDatabase = (prelude: string) => `${prelude}
  export function from(table) {
    const site = stampedCallSite(from);
    return new Builder(table, [site]);
  }
  class Builder {
    constructor(text, sites) {
      Object.assign(this, { text, sites });
    }
    where(column, value) {
      const site = stampedCallSite(Builder.prototype.where);
      return new Builder(this.text + ' where ' + column + ' = ' + value, [...this.sites, site]);
    }
  }
  export const query = (sql) => new Promise((resolve, reject) => {
    setTimeout(() => (sql.endsWith('orders') ? resolve([1, 2]) : reject(new Error('no such table'))));
  });`;

/** Runs the compiled file, and returns the value of `expression`, which can use its results. */
function evaluateCompiled(expression: string, { hasRuntime }: { hasRuntime: boolean }): unknown {
  const cwd = createTempDirectory(
    {
      'package.json': '{ "type": "module" }',
      'node_modules/database/package.json': '{ "type": "module", "exports": "./index.js" }',
      'node_modules/database/index.js': generateDatabase(
        hasRuntime
          ? "import { stampedCallSite } from '@backtrail/stack';"
          : 'const stampedCallSite = () => null;',
      ),
      'bundle.js': compiledCode,
      'main.js': `${hasRuntime ? "import '@backtrail/origins/register';" : ''}
        import { selectOrders, summarizeOrders } from './bundle.js';
        const builder = selectOrders('open');
        const summary = await summarizeOrders('orders');
        const error = await summarizeOrders('missing').catch((error) => error);
        console.log(JSON.stringify(${expression}));`,
    },
    hasRuntime ? ['@backtrail/origins', '@backtrail/stack'] : [],
  );
  const { status, stdout, stderr } = runNode(['main.js'], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

it.each([false, true])('computes the results of its source when hasRuntime is %s', (hasRuntime) => {
  expect(evaluateCompiled('[builder.text, summary, error.message]', { hasRuntime })).toEqual([
    'orders where status = open',
    '2 orders',
    'no such table',
  ]);
});

describe('with the current run-time', () => {
  const evaluate = (expression: string) => evaluateCompiled(expression, { hasRuntime: true });
  const file = 'src/orders.js';

  it('has stamps with the source location of each tracked call', () => {
    expect(evaluate('builder.sites.map((site) => site.at(-1))')).toMatchObject([
      { file, line: 4, column: 10, name: 'selectOrders' },
      { file, line: 4, column: 25, name: 'selectOrders' },
    ]);
  });
});
