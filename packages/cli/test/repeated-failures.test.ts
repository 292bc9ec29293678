import { createTempDirectory } from '@backtrail/testkit';
import { expect, it } from 'vitest';
import { runBacktrail } from './marked-programs.ts';

const LIBRARY = `
  import { EventEmitter } from 'node:events';
  export const select = (column) => ({ column });
  export const run = (queries, index) =>
    new Promise(setImmediate).then(() => { throw new Error('no such column: ' + queries[index].column); });
  export const fail = (message) => new Promise(setImmediate).then(() => { throw new Error(message); });
  export class Socket extends EventEmitter {
    connect(isRefused) {
      const error = Object.assign(new Error('refused'), { syscall: 'connect' });
      if (isRefused) setImmediate(() => this.emit('error', error));
      return this;
    }
  }`;

/** Runs `main`, which prints JSON. */
function runProgram(main: string) {
  const files = {
    'main.mjs': `import * as lib from 'lib';${main}`,
    'node_modules/lib/package.json': '{ "type": "module", "main": "index.js" }',
    'node_modules/lib/index.js': LIBRARY,
  };
  const cwd = createTempDirectory(files, ['@backtrail/errors']);
  const { stdout, stderr } = runBacktrail(['run', 'main.mjs'], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

const findUserLines = (stack: string): number[] =>
  Array.from(stack.matchAll(/main\.mjs:(\d+)/g), ([, line]) => Number(line));

it('gives each of many similar failures its own message, trail and attached data', () => {
  const stacks: string[] = runProgram(`
    import { attachErrorData } from '@backtrail/errors';
    const load = async (id) => { await lib.fail('Product ' + id + ' is locked'); };
    const first = async (id) => { await load(id); };
    const second = async (id) => { await load(id); };
    const stacks = [];
    for (let id = 0; id < 103; id++) {
      try { await (id === 100 ? second : first)(id); } catch (error) {
        if (id === 101) attachErrorData(error, { builtAt: [{ file: import.meta.filename, line: 6, column: 5, name: null }] });
        stacks.push(error.stack);
      }
    }
    console.log(JSON.stringify(stacks));`);
  expect(stacks.map((stack) => stack.split('\n')[0])).toEqual(
    stacks.map((_, id) => `Error: Product ${id} is locked`),
  );
  expect([0, 99, 100, 101, 102].map((id) => findUserLines(stacks[id]))).toEqual([
    [3, 4, 8],
    [3, 4, 8],
    [3, 5, 8],
    [6, 3, 4, 8],
    [3, 4, 8],
  ]);
});

it('blames the line that each message names, after many failures with another name', () => {
  const stacks: string[] = runProgram(`
    const queries = [
      lib.select('emial'),
      lib.select('nmae'),
    ];
    const stacks = [];
    for (let id = 0; id < 101; id++)
      try { await lib.run(queries, id === 100 ? 1 : 0); } catch (error) { stacks.push(error.stack); }
    console.log(JSON.stringify(stacks));`);
  expect([0, 99, 100].map((id) => findUserLines(stacks[id]))).toEqual([
    [3, 8],
    [3, 8],
    [4, 8],
  ]);
});

it('names the failed method of an emitter that user code created, after thousands of calls', () => {
  const stack: string = runProgram(`
    for (let count = 1; count <= 2100; count++) {
      const socket = new lib.Socket();
      socket.on('error', (error) => console.log(JSON.stringify(error.stack)));
      socket.connect(count === 2100);
      if (count % 100 === 0) await new Promise((resolve) => setTimeout(resolve, 5));
    }`);
  expect(findUserLines(stack)).toEqual([5, 3]);
});
