import { describe, expect, it } from 'vitest';
import { findMarkedLines, collectReports } from './programs.ts';

// The lines of each report's user frames are those numbered in the comments, from the innermost on.
const AWAITS = {
  'awaits in nested functions': `
    async function load() {
      await 0;
      const rows = await lib.fail(); // 1
      return rows;
    }
    const outer = async () =>
      [await load()]; // 2
    await outer(); // 3`,
  'a top-level declaration': `
    await 0;
    export const first = 1,
      { length } = await lib.fail(); // 1`,
  'a thenable': `
    const query = lib.connect().select('none').lazy();
    await 0;
    await query; // 1`,
  'a destructured await, and a failure after it': `
    async function load() {
      try {
        const { length } = await lib.connect().select('id').run();
        null.rows; // 1
      } catch (error) {
        throw error; // 2
      }
    }
    await load(); // 3`,
  'an await whose finally awaits': `
    try {
      await lib.fail(); // 1
    } finally {
      await lib.connect().select('id').run();
    }`,
  'for await over an array of promises': `
    const pending = [Promise.resolve().then(lib.fail)];
    for await (const row of pending); // 1`,
  'for await': `
    for await (const row of lib.rows()) { // 1
      await row;
      if (row) continue;
    }`,
  'an error in the body of for await': `
    for await (const row of lib.rows()) {
      await lib.fail(); // 1
    }`,
  'a throw of a caught error': `
    try {
      await lib.fail(); // 1
    } catch (error) {
      await 0;
      throw error; // 2
    } finally {
      await 0;
    }`,
  'a failure after an await that succeeded': `
    async function load() {
      const value = await null;
      return value.length; // 1
    }
    await load(); // 2`,
  'a failure after one that was handled': `
    try { await lib.fail(); } catch {}
    null.length; // 1`,
  'concurrent tasks': `
    async function first() {
      await lib.fail();
    }
    async function second() {
      await lib.fail(); // 1
    }
    const [, { reason }] = await Promise.allSettled([first(), second()]); // 2
    throw reason; // 3`,
  'a constant that is thrown in several locations': `
    const NOT_FOUND = Object.assign(new Error('not found'), { stack: 'Error: not found' });
    async function first() {
      throw NOT_FOUND;
    }
    async function second() {
      throw NOT_FOUND; // 1
    }
    for (let round = 0; round < 100; round++) try { await first(); } catch {}
    await second(); // 2`,
  'an error that is rethrown in a loop': `
    const last = Object.assign(new Error('again'), { stack: 'Error: again' });
    for (let round = 0; round < 1000; round++) {
      try { await Promise.reject(last); } catch (caught) {} // 1
    }
    throw last; // 2`,
};

const CALLS = {
  'a promise that is returned': `
    async function load() {
      return lib.fail(); // 1
    }
    await load(); // 2`,
  'a thenable that is returned': `
    async function load() {
      return lib.connect().select('none').lazy(); // 1
    }
    await load(); // 2`,
  'a promise that is kept': `
    const kept = lib.fail(); // 1
    await kept; // 2`,
  'one member of Promise.all': `
    const all = [
      lib.connect().select('id').run(),
      lib.fail(), // 1
    ];
    await Promise.all(all); // 2`,
  'a member of Promise.all, after many members without a tag': `
    for (let round = 0; round < 30; round++) await Promise.all(Array.from({ length: 500 }, async () => {}));
    const all = [lib.fail()]; // 1
    await Promise.all(all); // 2`,
  'a call of a variable that is reassigned': `
    let load = async () => {};
    ({ fail: load } = lib);
    const kept = load(); // 1
    await kept; // 2`,
  'a promise that a callback of then returns': `
    const first = lib.connect().select('id').run();
    const second = first.then(() => { // 2
      return lib.fail(); // 1
    });
    await second; // 3`,
  "a callback's error": `
    await new Promise((resolve, reject) => { // 2
      lib.failWith((error) => { // 1
        reject(error);
      });
    });`,
  'an error that a handler only receives': `
    const handlers = [];
    const app = { use: (handler) => handlers.push(handler) };
    const received = new Promise((resolve) => {
      app.use((error) => resolve(error));
    });
    lib.failWith(handlers[0]);
    throw await received; // 1`,
  'an error event': `
    const emitter = lib.emitter(); // 1
    await new Promise((resolve, reject) => emitter.on('error', reject)); // 2`,
  'a call whose frame is past the limit': `
    function inner() {
      return lib.throwAtDepth(50); // 1
    }
    function outer() {
      return inner();
    }
    outer();`,
  'a call that fails in a hot loop': `
    for (let round = 0; round < 2000; round++) {
      try {
        lib.throwAtDepth(20); // 1
      } catch (error) {
        if (round === 1999) throw error; // 2
      }
    }`,
  'a promise that a synchronous function returns to a call of then': `
    function load() {
      return lib.fail(); // 1
    }
    await load().then(() => {}); // 2`,
  'a thenable that a synchronous function returns to a call of then': `
    function load() {
      return lib.connect().select('none').lazy(); // 1
    }
    await load().then(() => {}); // 2`,
  'a chain whose first promise is fulfilled, and whose named callback fails': `
    const connect = () => lib.connect().select('id').run();
    const load = () => lib.fail();
    await connect().then(load); // 1`,
  'a chain whose named callbacks never run': `
    const format = (rows) => rows.join();
    const load = () => lib.fail(); // 1
    const loadText = () => load().then(format).then(format); // 2
    await loadText(); // 3`,
  "a chain whose callback is a library's function": `
    const connect = () => lib.connect().select('id').run();
    await connect().then(lib.fail); // 1`,
  'the first promise of a chain': `
    const chain = lib
      .fail() // 1
      .then(() => {}); // 2
    await chain; // 3`,
  'a promise of an injected library': `
    const load = (client) =>
      client.fail(); // 1
    await load(lib); // 2`,
  'a string that is thrown in an argument, after a nested call': `
    await 0;
    console.log(
      lib.throwString( // 1
        lib.connect(),
      ),
    );`,
  'a thrown string': `
    await 0;
    lib.throwString(); // 1`,
};

describe.each([
  ['with calls', true, { ...AWAITS, ...CALLS }],
  ['with trails alone', 'trails', AWAITS],
] as const)('%s', (_, origins, programs) => {
  const reports = collectReports(programs, origins);
  it.each(Object.entries(programs))('follows %s', (name, code) => {
    const expected = ['1', '2', '3'].flatMap((mark) => findMarkedLines(code, mark));
    const lines = reports[name].frames.filter(({ user }) => user).map(({ line }) => line);
    expect(lines.toReversed()).toEqual(expected);
  });
});
