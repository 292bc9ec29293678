import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { addForeignApis, addSuggestionRule, attachErrorData, formatReport } from '@backtrail/errors';
import { translateError, translateFailures, withTranslatedErrors } from '@backtrail/errors';
import { parseStack } from '@backtrail/frame';
import { createTempDirectory } from '@backtrail/testkit';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { formatBlame, buildBundle, catchError, createError, createReport, SHOP_FILES } from './support.ts';

const createTrace = (...frames: string[]) => parseStack(createError(...frames));
const formatError = (error: unknown): string =>
  formatReport(translateError(error), { color: false, root: '/app' });

afterEach(() => void vi.unstubAllEnvs());

describe('translateError', () => {
  it("ignores a stack that an error inherits from its class's prototype", () => {
    const error = Object.assign(Object.create(new Error()), { message: 'unknown field' });
    expect(translateError(error)).toMatchObject({ message: 'unknown field', frames: [], blame: null });
  });

  it('returns plain data and does not modify the error', () => {
    const error = Object.freeze(Object.assign(createError('/app/a.js:1:2'), { cause: 'why', code: 'E_X' }));
    const report = translateError(error);
    expect(report).toStrictEqual(JSON.parse(formatReport(report, { format: 'json' })));
    expect(report).toMatchObject({ version: 1, name: 'Error', code: 'E_X', causes: [{ message: 'why' }] });
  });

  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const throwingProxy = new Proxy({}, { get: () => expect.unreachable() });
  it.each([
    [null, 'null'],
    [undefined, 'undefined'],
    [7n, '7'],
    [Symbol('s'), 'Symbol(s)'],
    [{ status: 500 }, '{ status: 500 }'],
    [runInNewContext('new RangeError("far")'), 'far'],
  ])('reports the thrown value %s', (value, message) => expect(translateError(value).message).toBe(message));

  it('handles values that throw on property access', () => {
    for (const value of [proxy, throwingProxy]) expect(formatError(value)).toBe('Thrown value: [object]');
  });

  it('prints each error of a cycle once', () => {
    const first = new Error('first');
    first.cause = new AggregateError([first, new Error('second', { cause: first })], 'both');
    expect(formatError(first).match(/^ *\w*Error: .*/gm)).toEqual([
      'Error: first',
      'AggregateError: both',
      '  Error: second',
    ]);
  });

  it('stops at a bounded depth and width, with a note', () => {
    let deep = createError();
    for (let depth = 0; depth < 5000; depth++) deep = Object.assign(createError(), { cause: deep });
    expect(formatError(deep).match(/Error: boom/g)).toHaveLength(33);
    const wide = Object.assign(createError(), { errors: Array.from({ length: 50_000 }, () => 'x') });
    for (const error of [deep, wide]) expect(formatError(error)).toContain('further causes are left out');
  });

  it('prints members that are not errors', () => {
    const error = Object.assign(createError(), { name: 'AggregateError', errors: ['text', null] });
    expect(formatError(error)).toBe(
      'AggregateError: boom\n\nError 1 of 2:\n  Thrown value: text\n\nError 2 of 2:\n  Thrown value: null',
    );
  });

  it('blames the location of a syntax error, but not one in a string', () => {
    const directory = createTempDirectory({ 'bad.cjs': '\nlet x = ;' });
    expect(formatBlame(translateError(catchError(() => createRequire(`${directory}/`)('./bad.cjs'))))).toBe(
      'bad.cjs:2:9',
    );
    expect(translateError(catchError(() => runInNewContext('let x = ;'))).blame?.file).toBe(
      import.meta.filename,
    );
  });

  it('gives the raw error under BACKTRAIL_DISABLE=1', () => {
    vi.stubEnv('BACKTRAIL_DISABLE', '1');
    expect(formatError(createError('/app/a.js:1:2'))).toBe('Error: boom\n    at /app/a.js:1:2');
  });
});

describe('objects that were built earlier', () => {
  it('shows the builtAt line first, then the running line', () => {
    const error = createError('run (/app/node_modules/graph/run.js:9:1)');
    attachErrorData(error, {
      builtAt: createTrace('/app/node_modules/graph/op.js:1:1', 'model (/app/model.js:4:3)'),
    });
    attachErrorData(error, {
      ranAt: createTrace('/app/main.js:20:1'),
      call: { api: 'graph.add', values: [{ label: 'argument 1', description: 'Tensor([2])' }] },
      origins: [
        { subject: 'argument 1', event: 'made', trace: createTrace('/app/data.js:2:1') },
        { label: 'the session was opened', trace: createTrace('/app/main.js:3:1') },
      ],
      suggestions: ['Reshape it.'],
    });
    expect(formatBlame(translateError(error))).toBe('model.js:4:3');
    expect(formatError(error)).toMatchInlineSnapshot(`
      "Built here:
        at model (model.js:4:3)

      Failed later, when it ran:
        at main.js:20:1
        in graph: run (1 frame)

      Error: boom
        in the call to graph.add
        argument 1  Tensor([2])  made at data.js:2:1
        the session was opened at main.js:3:1

      Suggestions:
        1. Reshape it."
    `);
  });

  it('falls back to the running line when builtAt has no user frame', () => {
    const error = createError('/app/main.js:20:1');
    attachErrorData(error, { builtAt: createTrace('/app/node_modules/graph/op.js:1:1') });
    expect(formatBlame(translateError(error))).toBe('main.js:20:1');
  });

  it('lists candidates and blames none', () => {
    const candidates = [1, 2].map((line) => ({
      label: 'perhaps built',
      trace: createTrace(`/app/a.js:${line}:1`),
    }));
    const [report] = translateFailures([
      { name: 'Error', message: '', frames: [...createTrace('/app/b.js:1:1')], candidates },
    ]);
    expect([report!.blame, report!.origins.map(({ frame }) => frame.line)]).toEqual([null, [1, 2]]);
  });

  it.each([
    [
      'worker failed\n    at inner (/app/job.js:7:3)\n    at /app/node_modules/pool/a.js:1:1',
      'worker failed',
      'job.js:7:3',
    ],
    [
      'Traceback (most recent call last):\n  File "/app/m.py", line 3, in f\n    g()\nValueError: no',
      'ValueError: no',
      'm.py:3:',
    ],
    ['no server\n  at http://localhost:3000', 'no server\n  at http://localhost:3000', 'main.js:1:1'],
  ])('extracts an embedded stack from %j', (message, expectedMessage, blame) => {
    const report = translateError({ message, stack: `Error: ${message}\n    at /app/main.js:1:1` });
    expect([report.message, formatBlame(report)]).toEqual([expectedMessage, blame]);
  });
});

describe('suggestions', () => {
  it('numbers those whose keywords all match or whose predicate holds', () => {
    for (const rule of [
      { keywords: ['boom', /^Error/g], suggestions: ['One.'] },
      { keywords: ['boom', 'bang'], suggestions: ['No.'] },
      { when: () => expect.unreachable(), suggestions: ['No.'] },
      { when: () => true, suggestions: ({ message }: { message: string }) => [`Two: ${message}.`] },
    ]) {
      onTestFinished(addSuggestionRule(rule));
    }
    expect(formatError(createError())).toBe('Error: boom\n\nSuggestions:\n  1. One.\n  2. Two: boom.');
  });

  it.each([
    ['const top = Math.max(t, 0);', 18, ['`Math.max` cannot take a tensor. Use item().']],
    ['if (t < 1) stop();', 7, ['`<` cannot take a tensor. Use item().']],
    ['use(t);', 1, []],
  ])('names the foreign API in %s', (code, column, suggestions) => {
    onTestFinished(addForeignApis({ apis: ['Math.*', '<'], values: 'a tensor', instead: 'Use item().' }));
    const report = createReport({ '/a.js': code }, '/node_modules/t/t.js:1:1', `/a.js:1:${column}`);
    expect(report.suggestions).toEqual(suggestions);
  });
});

describe('withTranslatedErrors', () => {
  const file = buildBundle(createTempDirectory(SHOP_FILES), 'src/main.ts');
  const { checkout } = createRequire(file)(file);

  it('passes results through', async () => {
    const thenable = { then: vi.fn() }; // oxlint-disable-line unicorn/no-thenable
    expect(withTranslatedErrors(() => thenable)).toBe(thenable);
    expect(await withTranslatedErrors(async () => 7)).toBe(7);
    expect(thenable.then).not.toHaveBeenCalled();
  });

  it("rethrows the same error, in the engine's stack format", async () => {
    const error = Object.assign(new RangeError('outer', { cause: catchError(checkout) }), { status: 7 });
    await expect(withTranslatedErrors(() => Promise.reject(error))).rejects.toBe(error);
    expect((error.cause as Error).stack).toMatch(
      /^TypeError: .*\n {4}at total \(.*orders\.ts:4:23\)\n {4}at /,
    );
    expect(Object.keys(error)).toEqual(['status']);
  });

  it('gives the same positions for a second pass, and for a copy', () => {
    const error = catchError(() => withTranslatedErrors(checkout));
    const { stack } = error;
    for (const candidate of [error, structuredClone(error)]) {
      rethrowTranslated(candidate);
      expect([candidate.stack, formatBlame(translateError(candidate))]).toEqual([stack, 'orders.ts:4:23']);
    }
  });

  it('rethrows a frozen error and a primitive', () => {
    for (const thrown of [Object.freeze(catchError(checkout)), 'text'])
      expect(rethrowTranslated(thrown)).toBe(thrown);
  });

  it("keeps the user's frame on a deep stack, and restores the limit", async () => {
    const directory = createTempDirectory({
      'node_modules/deep/index.js': 'exports.recurse = (n) => n ? exports.recurse(n - 1) : null.x',
    });
    const { recurse } = createRequire(`${directory}/`)('deep');
    const limit = Error.stackTraceLimit;
    onTestFinished(() => void (Error.stackTraceLimit = limit));
    Error.stackTraceLimit = 10;
    const error = await withTranslatedErrors(() => Promise.resolve().then(() => recurse(40))).catch(
      (rejection) => rejection,
    );
    expect([translateError(error).blame?.file, Error.stackTraceLimit]).toEqual([import.meta.filename, 10]);
  });
});

function rethrowTranslated(thrown: unknown): unknown {
  return catchError(() =>
    withTranslatedErrors(() => {
      throw thrown;
    }),
  );
}
