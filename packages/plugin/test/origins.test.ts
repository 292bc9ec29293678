import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { bundlers, getOutputLines } from './hosts.ts';
import { createProject } from './project.ts';

const MAIN = `import { later } from 'late';
interface Gap {
  a: 1;
}
async function load(gap?: Gap) {
  await later();
}
try {
  await load();
} catch (error) {
  console.log(error.stack);
}`;
const LATE_PACKAGE = {
  'node_modules/late/package.json': '{ "name": "late" }',
  'node_modules/late/index.js':
    "exports.later = () => new Promise((_, reject) => setTimeout(() => reject(new Error('late'))));",
};
const PUBLISHED_MANIFEST = {
  'package.json': '{ "name": "mine", "type": "module", "exports": "./out/main.mjs" }',
};

async function buildProject(name, files, options?, overrides?) {
  const root = createProject({ ...files, ...LATE_PACKAGE });
  await bundlers[name](root, Object.keys(files)[0], options, overrides);
  return {
    code: readFileSync(join(root, 'out/main.mjs'), 'utf8'),
    run: () => getOutputLines(['out/main.mjs'], root).join('\n'),
    root,
  };
}

describe.each([
  ['vite', { sourcemap: false, minify: true }, { ssr: false, lib: { entry: 'main.ts', formats: ['es'] } }],
  ['rollup', {}, {}],
  ['rolldown', {}, {}],
  ['esbuild', { sourcemap: false }, {}],
  ['webpack', { devtool: false }, { entry: { main: { import: './main.ts', library: { type: 'module' } } } }],
  ['rspack', { devtool: false }, { entry: { main: { import: './main.ts', library: { type: 'module' } } } }],
])('%s', (name, productionConfig, libraryConfig) => {
  it('logs original lines from a production build, with a run-time that the project has not installed', async () => {
    const { code, run, root } = await buildProject(name, { 'main.ts': MAIN }, {}, productionConfig);
    expect(run()).toMatch(/at async load \(main.ts:6:3\)\n +at async main.ts:9:3/);
    expect(code).not.toContain(root);
    // This member tags calls, which a build with only trails omits.
    expect(code).not.toContain('_btSites');
  });

  it('adds nothing to a library build', async () => {
    const { code } = await buildProject(name, { 'main.ts': MAIN, ...PUBLISHED_MANIFEST }, {}, libraryConfig);
    expect(code).not.toMatch(/backtrail/i);
  });
});

it.each(['rolldown', 'esbuild', 'webpack', 'rspack'])(
  '%s preserves CommonJS, and adds trails',
  async (name) => {
    const files = {
      'main.js':
        "import { later } from 'late';\nimport load from './load.cjs';\nload(later).catch((error) => console.log(error.stack));",
      'load.cjs': "'use strict';\nmodule.exports = async function load(later) {\n  await later();\n};",
    };
    expect((await buildProject(name, files)).run()).toContain('at async load (load.cjs:3:3)');
  },
);

it('takes `origins` from the options and from the config file', async () => {
  const disabled = { 'main.ts': MAIN, 'backtrail.config.json': '{ "origins": false }' };
  expect((await buildProject('esbuild', disabled)).code).not.toMatch(/backtrail/i);
  expect((await buildProject('esbuild', disabled, { origins: true })).code).toContain('_btSites');
  expect((await buildProject('esbuild', { 'main.ts': MAIN }, {}, { minify: false })).code).toContain(
    '_btSites',
  );
});

it.each([
  ['is followed by a debug id', '//# sourceMappingURL=lib.js.map\n//# debugId=1\n'],
  ['is hidden', ''],
])("maps a file's stamps if its own map %s", async (_, comment) => {
  const source = "import { db } from 'shop';\ntype A = 1;\n\nlet a: A;\n  db.where(a);";
  const { code, map } = transformSync(source, { loader: 'ts', sourcemap: true, sourcefile: 'lib.ts' });
  const main = `import { attachErrorData, translateError } from '@backtrail/errors';
import { stampedCallSite } from '@backtrail/stack';
import { db } from 'shop';
db.where = function where() {
  const builtAt = stampedCallSite(where);
  const error = new Error();
  attachErrorData(error, { builtAt });
  const { file, line } = translateError(error).blame;
  console.log(file.split('/').pop(), line);
};
await import('./lib.js');`;
  const files = { 'main.js': main, 'lib.js': code + comment, 'lib.js.map': map };
  expect((await buildProject('esbuild', files, {}, { minify: false, sourcemap: false })).run()).toBe(
    'lib.ts 5',
  );
});

it.each([
  ['rolldown', { external: [/node_modules|packages/, /^[^./]/] }],
  ['rollup', { external: [/node_modules|packages/, /^[^./]/] }],
  ['esbuild', { external: [join(import.meta.dirname, '../*')] }],
])('%s bundles the run-time, although its install directory is external', async (name, overrides) => {
  expect((await buildProject(name, { 'main.ts': MAIN }, {}, overrides)).code).toContain('isFull');
});

it('adds no new syntax to a webpack build for old browsers', async () => {
  const files = { 'main.js': 'if (window.isOld) throw "old";' };
  const { code } = await buildProject('webpack', files, {}, { target: ['web', 'es5'] });
  expect(code).not.toMatch(/backtrail|=>|\?\./);
});

it('imports the run-time into a script that mentions `require` only in a comment', async () => {
  const files = { 'main.js': "// Not require('late').\nif (process.argv[9]) throw 'late';" };
  expect((await buildProject('rollup', files)).code).toContain('isFull');
});
