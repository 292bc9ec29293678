import { backtrailBin, createTempDirectory, runNode } from '@backtrail/testkit';
import { describe, expect, it } from 'vitest';

const SERVER = `import { createServer } from 'node:http';
const server = createServer((request, response) => {
  if (request.url === '/account') response.writeHead(303, { location: '/login?next=secret' });
  else response.writeHead(404, { 'content-type': 'text/html' });
  response.end('<h1>');
}).listen(0, '127.0.0.1').unref();
await new Promise((resolve) => server.once('listening', resolve));
export const origin = 'http://127.0.0.1:' + server.address().port;`;

function createProgram(main: string) {
  const cwd = createTempDirectory({ 'server.mjs': SERVER, 'main.mjs': main });
  return {
    runPlain: () => runNode(['main.mjs'], { cwd }),
    runCompiled: () => runNode([backtrailBin, 'run', 'main.mjs'], { cwd }),
  };
}

describe('a failed `response.json()` on Node', () => {
  it.each([
    [
      "await (await fetch(origin + '/users?key=' + process.pid, { method: 'put' })).json();",
      /method +PUT\n +url +http:\S+\/users\n +status +404\n +content-type +text\/html/,
    ],
    [
      "fetch(new Request(origin + '/account', { method: 'POST' })).then((response) => void response.clone().json());",
      /method +POST\n +url +\S+\/account\n +redirected to +\S+\/login\n/,
    ],
  ])('names the request in %s', (statement, expected) => {
    const { status, stderr } = createProgram(
      `import { origin } from './server.mjs';\n${statement}`,
    ).runCompiled();
    expect(stderr).toMatch(expected);
    expect(status).toBe(1);
  });

  it('has the same error and order of microtasks, and loads undici only for `fetch`', () => {
    const { runPlain, runCompiled } = createProgram(`
console.log(process.moduleLoadList.some((name) => name.includes('undici')), fetch.name, fetch.length);
function countMicrotasks(promise) {
  let count = 0;
  const increment = () => ++count < 500 && queueMicrotask(increment);
  increment();
  return promise.then((value) => [count, value], (error) => [count, error.constructor, Reflect.ownKeys(error)]);
}
for (const body of ['1', '<']) console.log(await countMicrotasks((await fetch('data:,' + body)).json()));
console.log(await countMicrotasks(fetch('invalid')), String(Promise.withResolvers));`);
    const expected = runPlain().stdout;
    expect(expected).toMatch(/^false[^]*SyntaxError/);
    expect(runCompiled().stdout).toBe(expected);
  });
});
