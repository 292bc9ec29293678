import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createJestProject, PLUGIN, runJest, type TransformEntry } from '../jest-project.ts';

const SWC_CONFIG = { jsc: { transform: { react: { runtime: 'automatic' } } } };
const COMPILERS: Record<string, TransformEntry> = {
  alone: PLUGIN,
  'ts-jest': [PLUGIN, { transformer: 'ts-jest' }],
  '@swc/jest': [PLUGIN, { transformer: ['@swc/jest', SWC_CONFIG] }],
};

const FAILING_FILES = {
  'settings.ts': `import { readFile } from 'node:fs/promises';
interface Settings { theme: string }

function readSettingsFile() {
  return readFile('setings.json', 'utf8');
}

export async function loadSettings(): Promise<Settings> {
  return JSON.parse(await readSettingsFile());
}
import client from 'client';
export function loadAll() {
  return Promise.all([
    client.connect(),
  ]);
}
export function measureFile() {
  return readFile('absent.json', 'utf8')
    .then((text) => text.length);
}`,
  'node_modules/client/package.json': '{}',
  'node_modules/client/index.js': `exports.connect = () =>
  new Promise((resolve, reject) => setTimeout(() => reject(new Error('refused'))));
exports.select = (...columns) => ({
  where: (column) => exports.select(...columns, column),
  run: async () => { throw new Error('no such column: ' + columns.find((column) => column === 'staus')); },
});`,
  'orders.ts': `import client from 'client';
export function selectOpenOrders() {
  return client.select('id')
    .where('staus')
    .where('total');
}`,
  'users.ts': `const users = [{ id: 1, name: 'Ada' }];
export function findUser(id: number) {
  return users.find((user) => user.id === id);
}
export function formatUser(user: any) {
  return user.name;
}`,
  'failing.test.ts': `import { loadAll, loadSettings, measureFile } from './settings';
import { findUser, formatUser } from './users'; import { selectOpenOrders } from './orders';
test('trail', async () => {
  expect((await loadSettings()).theme).toBe('dark');
});
test('bad value', () => {
  const user = findUser(2);
  formatUser(user);
});
test('combinator', () => loadAll());
test('assertion', async () => {
  expect(await Promise.resolve(1)).toBe(2);
});
test('chain', async () => {
  await measureFile();
});
test('blamed line', async () => {
  const query = selectOpenOrders();
  await query.run();
});`,
};

const MOCK_FILES = {
  'price.ts': `export const getRate = (): number => 1;\nexport default function getCurrency() { return 'EUR'; }`,
  'tax.ts': `export async function getTax() { return 1; }`,
  'cart.ts': `import getCurrency, { getRate } from './price';
import { getTax } from './tax';
export enum Size { small, large }
export async function formatTotal(count: number) {
  if (count < 0) throw new RangeError('negative');
  return \`\${count * getRate() + (await getTax())} \${getCurrency()}\`;
}
export function countNothing() {
  return 0;
}`,
  'cart.test.ts': `import { formatTotal, Size } from './cart';
import { getTax } from './tax';
jest.mock('./price', () => ({ __esModule: true, default: () => 'USD', getRate: () => [1, 2].length }))
jest.mock('./tax');
test('mocks', async () => {
  jest.mocked(getTax).mockResolvedValue(10);
  expect(await formatTotal(Size.large)).toMatchInlineSnapshot();
  expect({ size: Size.small }).toMatchSnapshot();
  jest.resetModules();
  expect((await import('./price')).getRate()).toBe(2);
});`,
};

describe.each(Object.entries(COMPILERS))('Jest with %s', (name, transform) => {
  it.each(['node', 'jsdom', 'ES modules'])('shows trails and origins in %s', (mode) => {
    const isModule = mode === 'ES modules';
    const entry: TransformEntry =
      isModule && name === 'ts-jest' ? [PLUGIN, { transformer: ['ts-jest', { useESM: true }] }] : transform;
    const cwd = createJestProject(FAILING_FILES, isModule);
    const config = isModule ? { extensionsToTreatAsEsm: ['.ts'] } : { testEnvironment: mode };
    const { stderr } = runJest(cwd, entry, { config, isModule });
    const [, trail, badValue, combinator, assertion, chain, blamedLine] = stderr.split('●');
    expect(trail, stderr).toMatch(/at readSettingsFile \(settings\.ts:5:10\)\n.*settings\.ts:9:/);
    expect(badValue).toMatch(/> 6 \|   return user\.name;[^]*\(users\.ts:3:\d+\)/);
    expect(combinator).toMatch('at loadAll (settings.ts:14:12)');
    expect(chain).toMatch(/> 18 \|   return readFile/);
    expect(blamedLine).toMatch(
      /> 4 \|     \.where\('staus'\)[^]*selectOpenOrders \[as built here\] \(orders\.ts:4:12\)/,
    );
    expect(assertion!.match(/\w+\.ts:\d+:\d+/g)).toEqual(['test.ts:12:36']);
  });

  it('hoists mocks and writes snapshots', () => {
    const cwd = createJestProject(MOCK_FILES);
    const { status, stderr } = runJest(cwd, transform, { args: ['--ci=false'] });
    expect(status, stderr).toBe(0);
    expect(readFileSync(join(cwd, 'cart.test.ts'), 'utf8')).toContain('toMatchInlineSnapshot(`"12 USD"`)');
    expect(readFileSync(join(cwd, '__snapshots__/cart.test.ts.snap'), 'utf8')).toContain('"size": 0');
  });
});

describe('Jest coverage', () => {
  function measureCoverage(files: Record<string, string>, transform: TransformEntry, provider: string) {
    const cwd = createJestProject(files);
    const config = {
      coverageProvider: provider,
      collectCoverageFrom: ['{cart,unused}.*'],
      coverageReporters: ['text'],
    };
    const { status, stdout, stderr } = runJest(cwd, transform, {
      config,
      args: ['--coverage', '--ci=false'],
    });
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/cart\.\w+ +\| +[1-9]/);
    return stdout;
  }

  it.each([
    ['ts-jest', 'babel'],
    ['ts-jest', 'v8'],
    ['@swc/jest', 'babel'],
    ['@swc/jest', 'v8'],
  ])('equals that of %s with the %s provider', (transformer, provider) => {
    const files = { ...MOCK_FILES, 'unused.ts': 'export async function load(db: any) { await db.query(); }' };
    expect(measureCoverage(files, [PLUGIN, { transformer }], provider)).toBe(
      measureCoverage(files, transformer, provider),
    );
  });

  it.each(['babel', 'v8'])(
    'of a module equals that of CommonJS under babel-jest with the %s provider',
    (provider) => {
      const createFiles = (exportStatement: string) => ({
        'cart.js': `async function getTotal(load) {
  if (!load) throw new Error('load');
  return await load();
}
function countNothing() {
  return 0;
}
${exportStatement}`,
        'total.test.js': `test('total', () => require('./cart').api.getTotal(async () => 1));`,
      });
      expect(measureCoverage(createFiles('export const api = { getTotal };'), PLUGIN, provider)).toBe(
        measureCoverage(createFiles('exports.api = { getTotal };'), 'babel-jest', provider),
      );
    },
  );

  it("keeps trails with Babel's provider", () => {
    const { stderr } = runJest(createJestProject(FAILING_FILES), PLUGIN, { args: ['--coverage'] });
    expect(stderr).toContain('at readSettingsFile (settings.ts:5:10)');
  });
});

describe('Jest with no other transformer', () => {
  it('compiles JSX, decorators and directives, and supports spies and set-up files', () => {
    const cwd = createJestProject({
      ...MOCK_FILES,
      'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
      'setup.ts': 'export default async function setUp(): Promise<void> { await Promise.resolve(); }',
      'title.js': 'export const Title = ({ text }) => <h1>{text}</h1>;',
      'constant.test.js': `import { getRate } from './price'
import { jest } from '@jest/globals'
const rates = { usd: 3 }
jest.mock('./price', () => ({ getRate: ((rate) => () => rate)(rates.usd) }))
test('constant', () => expect(getRate()).toBe(3))`,
      'syntax.test.tsx': `import { setLoopOptions } from '@backtrail/directives';
import { renderToStaticMarkup } from 'react-dom/server';
import { formatTotal } from './cart';
import * as price from './price';
import { Title } from './title';
test('JSX', () => expect(renderToStaticMarkup(<Title text="a" />)).toBe('<h1>a</h1>'));
test('decorator', () => {
  const decorate = jest.fn();
  @decorate class Service {}
  expect(decorate).toHaveBeenCalledWith(Service);
});
test('directive', () => {
  let count = 0;
  for (;;) { setLoopOptions({ maximumIterations: 3 }); count++; }
  expect(count).toBe(3);
});
test('spy', async () => {
  const spy = jest.spyOn(price, 'getRate').mockReturnValue(5);
  expect(await formatTotal(1)).toBe('6 EUR');
  spy.mockRestore();
  expect(await formatTotal(1)).toBe('2 EUR');
});
test('replaced process', () => {
  const original = process;
  globalThis.process = {} as never;
  jest.resetModules();
  const { getRate } = require('./price');
  globalThis.process = original;
  expect(getRate()).toBe(1);
});`,
    });
    const config = { globalSetup: './setup.ts', setupFiles: ['./setup.ts'] };
    const { status, stderr } = runJest(cwd, PLUGIN, { config, args: ['--ci=false'] });
    expect(status, stderr).toBe(0);
    expect(stderr).toContain('7 passed');
    expect(stderr).not.toContain('Warning');
  });

  it("shows a bad value's origin in a program with no site", () => {
    const cwd = createJestProject({
      'port.test.js': `const config = { server: null };
function readPort({ server }) {
  return server.port;
}
test('port', () => {
  readPort(config);
});`,
    });
    expect(runJest(cwd, PLUGIN).stderr).toMatch(/originated here.*port\.test\.js:1:/);
  });

  it('shows trails in worker processes', () => {
    const cwd = createJestProject({ ...FAILING_FILES, 'second.test.ts': FAILING_FILES['failing.test.ts'] });
    const { stderr } = runJest(cwd, PLUGIN, { args: ['--workerIdleMemoryLimit=4GB'], workerCount: 2 });
    expect(stderr.match(/at readSettingsFile \(settings\.ts:5:10\)/g)).toHaveLength(2);
  });

  it('invalidates the cache when the config file changes', () => {
    const cwd = createJestProject(FAILING_FILES);
    expect(runJest(cwd, PLUGIN).stderr).toContain('settings.ts:5:10');
    writeFileSync(join(cwd, 'backtrail.config.json'), '{ "origins": false }');
    const { stderr } = runJest(cwd, PLUGIN);
    expect(stderr).toContain('ENOENT');
    expect(stderr).not.toContain('settings.ts:5:10');
  });

  it('reports a transformer that is not installed', () => {
    const { stderr } = runJest(createJestProject(FAILING_FILES), [PLUGIN, { transformer: 'absent' }]);
    expect(stderr).toContain("cannot resolve 'absent'");
  });
});
