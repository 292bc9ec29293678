import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { attachErrorData, formatReport, supportsColor, translateError, type Report } from '@backtrail/errors';
import { createTempDirectory } from '@backtrail/testkit';
import { chromiumPath, withPage } from '@backtrail/testkit/browser';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { highlightSource } from '../src/render/markup.ts';
import { createError, createReport } from './support.ts';

const formatText = (report: Report): string => formatReport(report, { color: false, root: '/app' });

/** Returns the characters that the terminal shows above the underline. */
function getUnderlinedText(code: string, column: number): string {
  const lines = formatText(createReport({ '/app/a.js': code }, `/app/a.js:1:${column}`)).split('\n');
  const { index, 0: marks } = /~+(?= <--- HERE)/.exec(lines[2]!)!;
  return lines[1]!.slice(index, index + marks.length);
}

afterEach(() => void vi.unstubAllEnvs());

it("folds library frames under the library's name, and not that of a wrapper around it", () => {
  const report = createReport(
    { '/app/a.js': 'add();' },
    'add (/app/node_modules/tensors/ops.js:2:1)',
    'wrapper (/app/node_modules/@backtrail/tracer/dist/intercept/wrap.js:1:1)',
    '/app/a.js:1:1',
  );
  expect(formatText(report)).toContain('in tensors: add (2 frames)');
});

describe('text', () => {
  const report = createReport(
    {
      '/app/train.js':
        'class A {\n\n    project(x) {\n      return tf.matMul(x, w);\n    }\n\n}\ntidy(() => project(x));',
    },
    'assert (/app/node_modules/tensors/util.js:1:1)',
    'Object.matMul (/app/node_modules/tensors/ops.js:2:1)',
    'project (/app/train.js:4:17)',
    '/app/train.js:8:12',
    'ModuleJob.run (node:internal/modules/esm/module_job:1:1)',
  );

  it("shows the user's lines, folds the library's, and ends with the message", () => {
    expect(formatText(report)).toMatchInlineSnapshot(`
      "  at train.js:8:12
            tidy(() => project(x));
        at project (train.js:4:17)
            3 │ project(x) {
            4 │   return tf.matMul(x, w);
              │          ~~~~~~~~~~~~~~~ <--- HERE
            5 │ }
        in tensors: matMul → assert (2 frames)

      Error: boom"
    `);
  });

  it('shows every frame under BACKTRAIL_SIMPLIFY=0', () => {
    vi.stubEnv('BACKTRAIL_SIMPLIFY', '0');
    expect(formatText(report).match(/^ {2}at /gm)).toHaveLength(5);
  });

  it('folds recursion', () => {
    const frames = Array.from({ length: 5000 }, (_, depth) => `walk (/app/a.js:${2 + (depth % 2)}:1)`);
    expect(formatText(createReport({}, ...frames)).split('\n').length).toBeLessThan(8);
  });

  it('shows a line once for a call and its callback', () => {
    const files = { '/a.js': 'tidy(() => f());\nfail();' };
    const lines = formatText(
      createReport(files, '/a.js:2:1', '/a.js:1:12', '/node_modules/t/t.js:1:1', '/a.js:1:1'),
    );
    expect(lines.match(/at .*/g)).toEqual(['at /a.js:1:12', 'at /a.js:2:1']);
  });

  it('omits the callers that causes share', () => {
    const [first, second, third] = [1, 2, 3].map((line) =>
      createError(`/a.js:${line}:1`, '/a.js:8:1', '/a.js:9:1'),
    );
    [first!.cause, second!.cause] = [second, third];
    expect(formatText(translateError(first)).match(/(?<=a\.js:)\d/g)).toEqual(['9', '8', '1', '2', '3']);
  });

  it('has the same text in colour', () => {
    const colored = formatReport(report, { color: true, root: '/app' });
    expect(colored).toContain('\x1b[');
    expect(stripVTControlCharacters(colored)).toBe(formatText(report));
  });

  it.each([
    [{}, true, true],
    [{}, false, false],
    [{ NO_COLOR: '1' }, true, false],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false, true],
    [{ FORCE_COLOR: '0' }, true, false],
    [{ TERM: 'dumb' }, true, false],
  ])('with %j, on a terminal: %s, has colour: %s', (env: Record<string, string>, isTTY, expected) => {
    for (const name of ['NO_COLOR', 'FORCE_COLOR', 'TERM']) vi.stubEnv(name, env[name]);
    expect(supportsColor({ isTTY })).toBe(expected);
  });
});

describe('the underline', () => {
  // The caret marks the position that the engine reports.
  it.each([
    ['const p = from([1]).^map(f);', 'from([1]).map(f)'],
    ['return tf.^matMul(x, f(")"));', 'tf.matMul(x, f(")"))'],
    ['\tif (a)\t^fail(1);', 'fail(1)'],
    ['throw ^new Error("no"); // (', 'new Error("no")'],
    ['const n = user.address.^city.length;', 'user.address.city'],
    ['const y = await a.b(1).^c<T>(2).d();', 'a.b(1).c<T>(2)'],
    ['if (loss ^< 0.1) stop();', 'loss < 0.1'],
    ['const s = ^`a ${f(`b`)}`;', '`a ${f(`b`)}`'],
    ['return /[(]/.^test(s);', '/[(]/.test(s)'],
    ['<p><b>a</b>{user.^name}</p>', 'user.name'],
    ['a! / b.^c() / 2', 'b.c()'],
    ['rows^[0].id', 'rows[0]'],
    ['model.^add(dense({', 'model.add(dense({'],
    [`${'a();'.repeat(5000)}b.^fail(1);${'c();'.repeat(5000)}`, 'b.fail(1)'],
  ])('spans the failing expression (%#)', (marked, expression) => {
    expect(getUnderlinedText(marked.replace('^', ''), marked.indexOf('^') + 1)).toBe(expression);
  });

  it('counts wide characters twice', () => {
    const lines = formatText(createReport({ '/a.js': '"模型"; f()' }, '/a.js:1:7')).split('\n');
    expect(lines[2]!.indexOf('~')).toBe(lines[1]!.indexOf('f()') + 2);
  });

  it('has a short window of a minified line', () => {
    expect(formatText(createReport({ '/a.js': 'a();'.repeat(10_000) }, '/a.js:1:20001')).length).toBeLessThan(
      400,
    );
  });
});

describe('the HTML report', () => {
  it('has the blamed excerpt before its callers, which are innermost first', () => {
    const report = createReport(
      { '/a.js': 'inner();\nmiddle();\nouter();' },
      '/a.js:1:1',
      '/a.js:2:1',
      '/a.js:3:1',
    );
    const lines = formatReport(report, { format: 'html' }).matchAll(/data-file="[^"]*" data-line="(\d)"/g);
    expect([...lines].map((match) => match[1])).toEqual(['1', '2', '3']);
  });

  it.each([
    [
      "const a = b.catch('<i>', 1); // if",
      "keyword:const callee:catch string:'<i>' constant:1 comment:// if",
    ],
    ["return <p>It's {a}</p>;", 'keyword:return tag:p tag:p'],
    ['f(`a${null}`)', 'callee:f string:`a${ constant:null string:}`'],
    [' * if (a)', 'comment:* if (a)'],
  ])('colours the tokens of %s, and preserves its text', (line, expected) => {
    const html = highlightSource(line);
    const decodeHtml = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    const spans = [...html.matchAll(/<span class="(\w+)">([^<]*)/g)];
    expect(spans.map(([, name, text]) => `${name}:${decodeHtml(text).trim()}`).join(' ')).toBe(expected);
    expect(decodeHtml(html.replace(/<[^>]*>/g, ''))).toBe(line);
  });
});

describe("users' text", () => {
  const unsafeText = '</title></pre><img src=x onerror="document.title=1">\x1b[2J\x1b]0;x\x07\x9b\u202e';
  const error = Object.assign(createError(`${unsafeText} (/app/${unsafeText}.js:1:1)`), {
    name: unsafeText,
    message: `boom${unsafeText}`,
    code: `!${unsafeText}`,
    cause: unsafeText,
  });
  const trace = [{ file: `/${unsafeText}.js`, line: 1, column: 1, name: unsafeText }];
  const call = { api: unsafeText, values: [{ label: unsafeText, description: unsafeText }] };
  attachErrorData(error, {
    builtAt: trace,
    call,
    origins: [{ label: unsafeText, trace }],
    suggestions: [unsafeText],
  });
  const report = translateError(error, {
    readSource: (file) => (file.endsWith('.js') ? unsafeText : undefined),
  });

  it.each(['text', 'json', 'html'] as const)('contains no control character in %s', (format) => {
    expect(formatReport(report, { format, color: false })).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  it.skipIf(!chromiumPath)('is escaped in a page with folding and light and dark themes', async () => {
    const directory = createTempDirectory();
    const folded = createReport({}, 'inner (/node_modules/lib/a.js:1:1)', '/a.js:1:1');
    writeFileSync(join(directory, 'index.html'), formatReport([report, folded], { format: 'html' }));
    await withPage(directory, async (page) => {
      expect(await page.locator('img, script, link').count()).toBe(0);
      expect(await page.locator('h1').first().textContent()).toContain('<img src=x');

      const frame = page.getByText('inner (/node_modules/lib/a.js:1:1)');
      expect(await frame.isVisible()).toBe(false);
      await page.getByText('in lib: inner').click();
      expect(await frame.isVisible()).toBe(true);

      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.getByRole('button', { name: 'Copy as text' }).first().click();
      await page.getByRole('button', { name: 'Copied' }).waitFor();
      expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
        formatReport(report, { color: false }),
      );

      await page.getByRole('link', { name: 'Next error' }).click();
      expect(await page.locator(':target nav').innerText()).toContain('2 of 2');

      const getBackground = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
      const light = await getBackground();
      await page.emulateMedia({ colorScheme: 'dark' });
      expect(await getBackground()).not.toBe(light);
    });
  });
});
