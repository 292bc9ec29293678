import { createTempDirectory, runNode } from '@backtrail/testkit';
import { expect, it } from 'vitest';
import { runBacktrail } from '../marked-programs.ts';

const LIBRARY = {
  'node_modules/lib/package.json': '{ "type": "module", "exports": "./index.js" }',
  'node_modules/lib/index.js': `export const identity = (value) => value;
    export const throwAtDepth = (depth) => (depth ? [throwAtDepth(depth - 1)] : JSON.parse('{'));
    export const callFirst = async ([callback]) => callback();`,
};

/** Returns the standard output of `main` under Node, and under `backtrail run`. */
function runBoth(main: string, files: Record<string, string> = {}, flags: string[] = []) {
  const cwd = createTempDirectory({ 'main.mjs': main, ...LIBRARY, ...files });
  const args = [...flags, 'main.mjs'];
  return { plain: runNode(args, { cwd }).stdout, compiled: runBacktrail(['run', ...args], { cwd }).stdout };
}

it.each([
  ['a timer', 'setTimeout(() => { lib.identity(render({})); });'],
  ['an async function', 'async function load() { await 0; return lib.identity(render({})); } load();'],
  [
    'a returned promise',
    'async function load() { return lib.callFirst([async () => { await 0; render({}); }]); } load();',
  ],
])('pauses on an uncaught error in the frame that threw, below %s', (_, statement) => {
  const { plain, compiled } = runBoth(`import { Session } from 'node:inspector';
    import { writeSync } from 'node:fs';
    import * as lib from 'lib';
    const session = new Session();
    session.connect();
    session.once('Debugger.paused', ({ params }) => writeSync(1, params.callFrames[0].functionName));
    session.post('Debugger.enable');
    session.post('Debugger.setPauseOnExceptions', { state: 'uncaught' });
    function render(user) { return user.profile.trim(); }
    ${statement}`);
  expect([plain, compiled]).toEqual(['render', 'render']);
});

it('steps over each line once', () => {
  const { plain, compiled } = runBoth(`import { Session } from 'node:inspector';
    import * as lib from 'lib';
    const session = new Session();
    const lines = [];
    session.connect();
    session.on('Debugger.paused', ({ params }) => {
      lines.push(params.callFrames[0].location.lineNumber);
      if (lines.length < 4) session.post('Debugger.stepOver');
    });
    session.post('Debugger.enable');
    function run() {
      debugger;
      const value = lib.identity(1);
      lib.identity(value);
      return lib.identity(value);
    }
    run();
    console.log(lines.join());`);
  expect([plain, compiled]).toEqual(['11,12,13,14\n', '11,12,13,14\n']);
});

it("recurses through a file's own methods to Node's depth", () => {
  const { plain, compiled } = runBoth(
    `let depth = 0;
    class Tree { next = this; accept(visitor) { depth++; return visitor.visit(this); } }
    try { new Tree().accept({ visit(node) { return node.next.accept(this); } }); } catch { console.log(depth); }`,
    {},
    ['--jitless'],
  );
  expect(Number(compiled) / Number(plain)).toBeGreaterThan(0.95);
});

it('runs a function that an import cycle calls before its file', () => {
  const { plain, compiled } = runBoth(
    `import './cycle.mjs'; import * as lib from 'lib';
    export function print(logger) { logger.log('early'); }
    print(lib.identity(console));`,
    { 'cycle.mjs': `import { print } from './main.mjs'; print(console);` },
  );
  expect([plain, compiled]).toEqual(['early\nearly\n', 'early\nearly\n']);
});

it('infers no generated name for a function', () => {
  const { plain, compiled } = runBoth(`import * as lib from 'lib';
    const getFrame = () => new Error().stack.split('\\n')[2];
    async function run() {
      console.log(await lib.callFirst([() => getFrame(), 1]));
      const options = lib.identity({ handlers: [() => getFrame()] });
      console.log([...options.handlers].pop()());
    }
    await run();`);
  expect(compiled).toBe(plain);
});

it('infers no generated name for one of many functions in an awaited call', () => {
  const { compiled } = runBoth(`import * as lib from 'lib';
    const getFrame = () => new Error().stack.split('\\n')[2];
    const frame = await lib.callFirst([() => getFrame(), () => 1, () => 2, () => 3, () => 4]);
    console.log(frame);`);
  expect(compiled).toMatch(/^ +at (?:frame \()?file:\S+main\.mjs:3:46/);
});

it("keeps Node's frames of a deep library error, and the user's below them", () => {
  const { plain, compiled } = runBoth(`import * as lib from 'lib';
    const inner = () => 1 + lib.throwAtDepth(50);
    const outer = () => 1 + inner();
    try { 1 + outer(); } catch (error) { console.log(error.stack); }`);
  expect(compiled.startsWith(plain.trimEnd())).toBe(true);
  expect(compiled.slice(plain.length).match(/(?<=main.mjs:)\d+/g)).toEqual(['2', '3', '4']);
});

it('does not retain the arguments of a call whose error is kept', () => {
  const { compiled } = runBoth(
    `import { writeFileSync } from 'node:fs';
    const errors = [];
    function save() {
      try { writeFileSync('missing/file', Buffer.alloc(5e6, 97).toString()); } catch (error) { error.stack; errors.push(error); }
    }
    for (let index = 0; index < 20; index++) save();
    gc();
    await new Promise(setImmediate);
    gc();
    const { heapUsed, external } = process.memoryUsage();
    console.log(heapUsed + external < 50e6, errors.length);`,
    {},
    ['--expose-gc'],
  );
  expect(compiled).toBe('true 20\n');
});

it.each([
  ['imports it after a helper', "import './model.mjs';", 'true\n'],
  ['only has it installed', '', 'false\n'],
])('records a helper in a program that %s, for a tensor library', (_, statement, expected) => {
  const { compiled } = runBoth(
    `import { isRecorded } from './helper.mjs'; ${statement} console.log(isRecorded({ read: () => !!globalThis[Symbol.for('backtrail.origins-state.v2')].runningCall.site }));`,
    {
      'helper.mjs': 'export const isRecorded = (probe) => probe.read();',
      'model.mjs': "import '@jax-js/jax';",
      'node_modules/@jax-js/jax/index.js': '',
      'node_modules/@jax-js/jax/package.json': '{ "exports": "./index.js" }',
    },
  );
  expect(compiled).toBe(expected);
});
