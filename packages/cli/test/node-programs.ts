// Programs that Node runs, and whose behaviour a loader could easily change.
import type { Program } from './differential.ts';

const ESM_MANIFEST = { 'package.json': '{ "type": "module" }' };
const LIBRARY_FILES = {
  'node_modules/lib/index.js': 'exports.make = (...parts) => ({ parts, run: async () => parts });',
};

const REPLACING_HOOK = `export async function load(url, context, next) {
  const loaded = await next(url, context);
  return /(main|a).mjs$/.test(url) ? { ...loaded, source: String(loaded.source).replace('PLAIN', 'HOOKED') } : loaded;
}`;

export const nodePrograms: Record<string, Program> = {
  'a seeded Math.random': {
    'main.js': `
      let seed = 0; Math.random = () => ++seed; Date.now = () => ++seed;
      console.log(require('./a.js').a(), Math.random());
      import('./b.mjs').then(({ b }) => console.log(b()));`,
    'a.js': 'exports.a = () => Math.random();',
    'b.mjs': 'export const b = () => Math.random();',
  },
  'module syntax with no package type': {
    'main.js': `
      import { count, add } from './counter.js'; import { only } from 'import-only'; import marked from 'marked';
      add();
      try { undeclared = 1; } catch (error) { console.log(error.name); }
      console.log(count, only, marked, this, typeof require, import.meta.main, import.meta.resolve('node:fs'));
      process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));`,
    'counter.js': 'export let count = await 0; export function add() { count++; }',
    'node_modules/import-only/package.json': '{ "exports": { "import": "./index.mjs" } }',
    'node_modules/import-only/index.mjs': 'export const only = 2;',
    'node_modules/marked/index.js': 'exports.__esModule = true; exports.default = 2;',
  },
  'a live binding from a file with no package type': {
    'main.mjs': "import { count, add } from './counter.js'; add(); console.log(count);",
    'counter.js': 'export let count = 0; export function add() { count++; }',
  },
  'import and export inside a comment and a template literal': {
    'main.js': `/*\nexport the results when done\n*/
      const text = \`\nimport x from 'y'\`; sloppy = 1;
      console.log(typeof require, this === exports);
      process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));
      return;`,
  },
  'imported CommonJS': {
    'main.mjs':
      "import * as all from './a.cjs'; import * as data from './data.json' with { type: 'json' }; console.log(all, data);",
    'a.cjs':
      "exports.__esModule = true; exports.default = require('lib').make(1).parts; exports.cache = typeof require.cache;",
    'data.json': '{ "a": 1 }',
    ...LIBRARY_FILES,
  },
  'a required ES module': {
    'main.cjs':
      "const a = require('./a.mjs'); import('./a.mjs').then((again) => console.log(a.b, a.b === again.b));",
    'a.mjs': "export { b } from './b.js'; console.log('once');",
    'b.js': 'export const b = {};',
  },
  'a resolve hook that the program registers': {
    'main.mjs': `
      import { register } from 'node:module';
      register('./hooks.mjs', import.meta.url);
      console.log((await import('virtual:x')).default, (await import('./a.cjs')).default);`,
    'hooks.mjs': `export const resolve = (name, context, next) =>
      name === 'virtual:x' ? { url: 'data:text/javascript,export default 1', shortCircuit: true } : next(name, context);`,
    'a.cjs': 'module.exports = typeof require.cache;',
  },
  'a load hook that the program registers': {
    'main.mjs':
      "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url); await import('./a.mjs');",
    'a.mjs': "console.log('PLAIN');",
    'hooks.mjs': REPLACING_HOOK,
  },
  'a preloaded load hook': {
    'main.mjs': "import { a } from './a.mjs'; console.log('PLAIN', a);",
    'a.mjs': "export const a = String('PLAIN');",
    'setup.mjs': "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
    'hooks.mjs': REPLACING_HOOK,
    NODE_OPTIONS: '--import ./setup.mjs',
  },
  'a preloaded require hook': {
    'main.js': "console.log(require('./a.js'));",
    'a.js': "module.exports = String('PLAIN');",
    'setup.js': `const next = require.extensions['.js'];
      require.extensions['.js'] = (module, file) => {
        const { _compile } = module;
        if (file.endsWith('/a.js')) module._compile = (code) => _compile.call(module, code.replace('PLAIN', 'HOOKED'), file);
        next(module, file);
      };`,
    NODE_OPTIONS: '--require ./setup.js',
  },
  'frozen intrinsics': {
    'main.js': "const f = () => require('lib').make(1); console.log(f().parts, String(f));",
    NODE_OPTIONS: '--frozen-intrinsics',
    ...LIBRARY_FILES,
  },
  'a tsconfig that extends a missing file': {
    'main.js':
      "console.log(require('lib').make(1).parts); try { require('absent'); } catch (error) { console.log(error.code); }",
    'tsconfig.json': '{ "extends": "./.generated/tsconfig.json" }',
    ...LIBRARY_FILES,
  },
  'a tsconfig with a baseUrl': {
    'main.js': "console.log(Object.keys(require('lib')), require('./a'));",
    'tsconfig.json': '{ "compilerOptions": { "baseUrl": "." } }',
    'lib.json': '{ "a": 1 }',
    'a.ts': 'module.exports = "typed";',
    'a/index.js': 'module.exports = "index";',
    ...LIBRARY_FILES,
  },
  'Function.prototype.toString': {
    'main.js': `
      const { make } = require('lib');
      async function load(id, { limit } = make(1)) { /* a note */ return await make(id,   limit).run(); }
      class Store { static async open( ) { return make( 'a' ); } get size() { return make(); } field = () => make(2); }
      const object = { async *rows(db) { yield await db.run(); }, curried: (a) => (b) => make(a, b) };
      const { get } = Object.getOwnPropertyDescriptor(Store.prototype, 'size');
      const { toString } = Function.prototype;
      for (const f of [load, Store, Store.open, get, new Store().field, object.rows, object.curried, object.curried(), toString])
        console.log(toString.call(f));
      console.log(toString.name, toString.length, 'prototype' in toString);`,
    'backtrail.config.json': '{ "track": { "modules": ["lib"], "methods": ["run"] } }',
    ...LIBRARY_FILES,
  },
  ...Object.fromEntries(
    ['cjs', 'mjs'].map((extension) => [
      `the messages of assert, in .${extension}`,
      {
        [`main.${extension}`]: `${extension === 'cjs' ? "const assert = require('node:assert'), { make } = require('lib');" : "import assert from 'node:assert'; import { make } from 'lib';"}
          function printFailure(check) { try { check(); } catch (error) { console.log(error.stack.split('\\n    at ')[0], error.message, error.generatedMessage); } }
          printFailure(() => { make(1); assert.ok(make(2).parts.length === 2); });
          printFailure(() => {
            assert(make(1).absent);
          });
          printFailure(() => {
            assert.ok(
              make(1).absent,
            );
          });
          printFailure(() => assert.ok(make(1).absent, 'custom message'));
          printFailure(() => assert.equal(make(1).absent, true));`,
        ...LIBRARY_FILES,
      },
    ]),
  ),
  'a frame limit that a later file changes': {
    'main.js': `require('./limit.js'); require('./other.js');`,
    'limit.js': 'Error.stackTraceLimit += 5;',
    'other.js': `
      const descend = (depth) => (depth ? descend(depth - 1) : new Error().stack);
      console.log(descend(30).split('\\n').length);`,
  },
  'call sites and stack hooks': {
    'main.js': `
      const { make } = require('lib');
      const getStack = () => { make(); return new Error().stack; };
      Error.prepareStackTrace = (_, [site]) => [site.getLineNumber(), site.getColumnNumber(), site.getFunctionName()];
      console.log(getStack(), Error.stackTraceLimit);
      delete Error.prepareStackTrace;
      console.log(getStack().split('\\n')[1]);
      class CustomError extends Error {}
      CustomError.prepareStackTrace = () => 'custom';
      console.log(getStack().split('\\n')[1], Object.keys(CustomError));`,
    ...LIBRARY_FILES,
  },
  'process event listeners': {
    'main.js': `
      console.log(['uncaughtException', 'uncaughtExceptionMonitor', 'unhandledRejection', 'exit'].map((name) => process.listenerCount(name)));
      process.on('rejectionHandled', () => console.log('late'));
      process.on('unhandledRejection', (error, promise) => { console.log(error.message); promise.catch(() => {}); });
      Promise.reject(new Error('first'));`,
  },
  'a handler that throws': {
    'main.js': `
      process.on('exit', () => console.log('exit'));
      process.on('uncaughtException', () => { throw new Error('second'); });
      throw new Error('first');`,
  },
  'a replaced process.exit': {
    'main.js': `
      process.exit = () => console.log('replaced');
      process.on('exit', (status) => { console.log(status); process.exitCode = 3; });
      throw new Error('first');`,
  },
  'TypeScript that is imported and required': {
    'main.ts': `
      import { createRequire } from 'node:module'; import { a } from './a.ts';
      console.log(a === createRequire(import.meta.url)('./a.ts').a);`,
    'a.ts': "console.log('run'); export const a: object = {};",
    ...ESM_MANIFEST,
  },
  'TypeScript that needs only type stripping': {
    'main.ts': `
      import { unused } from './effect.ts'; import type { T } from './absent.ts';
      class A { field: T; }
      console.log(Object.keys(new A()), typeof require);`,
    'effect.ts': "console.log('effect'); export const unused: number = 1;",
    'tsconfig.json': '{ "compilerOptions": { "target": "ES2020" } }',
  },
  'workers and forks with their own execArgv or env': {
    'main.mjs': `
      import { fork } from 'node:child_process'; import { once } from 'node:events'; import { Worker } from 'node:worker_threads';
      for (const options of [{}, { execArgv: [] }, { env: {} }]) {
        await once(new Worker('./child.ts', options), 'exit');
        await once(fork('./child.ts', options), 'exit');
      }`,
    'child.ts': "enum Kind { Child } require('node:fs').writeSync(1, Kind[0] + '\\n');",
    OUTPUT: Array(6).fill('Child').join('\n'),
  },
};
