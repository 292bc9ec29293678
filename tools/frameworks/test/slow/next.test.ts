import { spawnSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBacktrail } from '@backtrail/plugin/next';
import { chromiumPath } from '@backtrail/testkit/browser';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { createPage, saveScreenshot } from '../dev-server.ts';
import { NEXT_APP } from '../next-app.ts';
import { createNextProject, spawnNext, startNext } from '../next-project.ts';
import { findLocation } from '../project.ts';

const TIMEOUT_MS = 240_000;
const POLL = { timeout: 20_000 };
const BACKTRAIL_COMMAND = join(import.meta.dirname, '../../../../packages/cli/bin/backtrail.js');
const PLAN_PAGE = 'app/(shop)/[code]/plan/page.tsx';
const ROUTE = 'app/api/[name]/route.js';

const locate = (file: string, word: string): string => findLocation(NEXT_APP, file, word);
const ORIGIN_FRAME = `findPlan [as originated here] (${locate('lib/plans.ts', 'find((')})`;

/** The frames of the first entry of `log` that has `message`. */
function listFrames(log: string, message: string): string[] {
  const frames = /^(?: {4}at .*\n)+/m.exec(log.includes(message) ? log.slice(log.indexOf(message)) : '');
  return frames?.[0].match(/(?<= {4}at ).*?(?=(?: \{)?$)/gm) ?? [];
}

/** The text of the overlay, once it shows code. */
async function readOverlay(page: Page): Promise<string> {
  await page.locator('[data-nextjs-codeframe]').first().waitFor({ state: 'attached' });
  return (await page.locator('[data-nextjs-dialog]').textContent())!;
}

async function openHomePage(page: Page, url: string): Promise<void> {
  page.setDefaultTimeout(60_000);
  const response = await page.goto(url);
  expect(response!.headers()['x-proxy']).toBe('ran');
  await page.getByText('lazy').waitFor();
}

async function checkFeatures(page: Page, url: string): Promise<void> {
  expect(await (await fetch(`${url}/legacy`)).text()).toContain('<h1>length 5</h1>');
  await openHomePage(page, url);
  expect(await page.locator('h1').textContent()).toBe('hello 42');
  expect(await page.locator('html').getAttribute('class')).toMatch(/className/);
  await page.click('#add');
  await page.getByText('Total 43').waitFor();
}

describe.skipIf(!chromiumPath).each(['turbopack', 'webpack'])('with %s', (bundler) => {
  test('next dev shows our lines in its terminal and its overlay', { timeout: TIMEOUT_MS }, async () => {
    using project = createNextProject(NEXT_APP);
    await using server = await startNext(project.root, ['dev', `--${bundler}`]);
    const pollFrames = (message: string) => expect.poll(() => listFrames(server.readLog(), message), POLL);

    await fetch(`${server.url}/api/orders`);
    await pollFrames("open 'orders.json'").toEqual([
      `readOrders (${locate(ROUTE, "readFile('")})`,
      `async GET (${locate(ROUTE, 'await')})`,
    ]);

    const page = await createPage();
    await checkFeatures(page, server.url);

    // Fast Refresh keeps the state, and later positions are those of the new text.
    const buttons = 'app/buttons.jsx';
    const edited = { [buttons]: NEXT_APP[buttons]!.replace('Total {', 'Sum {').replace('\n', '\n\n\n') };
    writeFileSync(join(project.root, buttons), edited[buttons]!);
    await page.getByText('Sum 43').waitFor();
    await page.click('#load');
    await pollFrames('timed out').toEqual([
      expect.stringContaining(findLocation(edited, buttons, 'new Error')),
      `async onLoad (${findLocation(edited, buttons, 'await loadOrder')})`,
    ]);
    expect(await readOverlay(page)).toContain('async onLoadapp/buttons.jsx (16:19)');

    await openHomePage(page, server.url);
    await page.click('#save');
    await pollFrames("open 'action.json'").toEqual([
      `saveSettings [as built here] (${locate('app/actions.js', "'action.json'")})`,
      `loadSettings (${locate('lib/settings.ts', 'readFile(')})`,
      `async saveSettings (${locate('app/actions.js', 'await')})`,
    ]);
    expect(await readOverlay(page)).toContain('app/actions.js (4:40) @ saveSettings [as built here]');

    await openHomePage(page, server.url);
    await page.click('#reset');
    await pollFrames("open 'development'").toContain(
      `loadSettings (${locate('lib/settings.ts', 'readFile(')})`,
    );

    await openHomePage(page, server.url);
    await page.click('#upgrade');
    expect(await readOverlay(page)).toContain('lib/plans.ts (4:16) @ findPlan [as originated here]');

    // Next reloads a failed page after any compilation, which would abort the navigation.
    await page.goto('about:blank');
    await page.goto(`${server.url}/pro/plan`);
    await pollFrames('⨯ TypeError').toEqual([ORIGIN_FRAME, `Plan (${locate(PLAN_PAGE, 'price')})`]);
    expect(await readOverlay(page)).toMatch(
      /lib\/plans\.ts \(4:16\) @ findPlan.*> 4 \| +return plans\.find/s,
    );
    await saveScreenshot(page, `next-${bundler}`);

    const response = await fetch(`${server.url}/__backtrail/extend-stack`, { method: 'POST', body: '{}' });
    expect(response.status).toBe(403);
  });

  test('next start logs trails, which explain reads', { timeout: TIMEOUT_MS }, async () => {
    using project = createNextProject(NEXT_APP);
    const { root } = project;
    const build = spawnNext(root, ['build', `--${bundler}`]);
    expect((await build.closed)[0], build.readLog()).toBe(0);
    expect(build.readLog()).toMatch(/○ \/ .*ƒ \/\[code\]\/plan/s);
    const clientCode = globSync('.next/static/**/*.js', { cwd: root })
      .map((name) => readFileSync(join(root, name), 'utf8'))
      .join();
    expect(clientCode.includes('"app/buttons.jsx"')).toBe(true);
    for (const text of [root, 'await loadOrder()', '__backtrail/'])
      expect(clientCode.includes(text), text).toBe(false);

    await using server = await startNext(root, ['start']);
    await checkFeatures(await createPage(), server.url);
    await fetch(`${server.url}/api/orders`);
    await fetch(`${server.url}/pro/plan`);
    await expect.poll(server.readLog, POLL).toContain('digest');
    expect(listFrames(server.readLog(), 'ENOENT')).toContain(`async GET (${locate(ROUTE, 'await')})`);

    const { stdout } = spawnSync(process.execPath, [BACKTRAIL_COMMAND, 'explain'], {
      cwd: root,
      input: server.readLog(),
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    });
    expect(stdout.split(`${ROUTE}:8:`), stdout).toHaveLength(2);
    expect(stdout).toContain(`It came from:\n  at findPlan (${locate('lib/plans.ts', 'find((')})`);
    expect(stdout).not.toMatch(/_bt|webpack:/);
  });
});

test('backtrail.webpack() works in a Next.js configuration', { timeout: TIMEOUT_MS }, async () => {
  using project = createNextProject({
    [ROUTE]: NEXT_APP[ROUTE]!,
    'next.config.js': `const { backtrail } = require('@backtrail/plugin');
module.exports = {
  agentRules: false,
  experimental: { agentUpgrade: false },
  webpack: (config) => ({ ...config, plugins: [...config.plugins, backtrail.webpack()] }),
};`,
  });
  await using server = await startNext(project.root, ['dev', '--webpack']);
  await fetch(`${server.url}/api/orders`);
  await expect
    .poll(() => listFrames(server.readLog(), 'ENOENT'), POLL)
    .toEqual([`readOrders (${locate(ROUTE, "readFile('")})`, `async GET (${locate(ROUTE, 'await')})`]);
});

test('withBacktrail keeps the form and the rules of a configuration', async () => {
  const config = {
    basePath: '/shop',
    turbopack: { rules: { '*': ['own-loader'], '*.svg': ['svg-loader'] } },
  };
  const extended: any = withBacktrail(config);
  expect(extended).toMatchObject({ basePath: '/shop', turbopack: { rules: { '*.svg': ['svg-loader'] } } });
  expect(extended.turbopack.rules['*']).toContainEqual({ loaders: ['own-loader'] });
  expect((await withBacktrail(Promise.resolve(config))).turbopack).toEqual(extended.turbopack);
  expect(withBacktrail((phase: string) => ({ env: { phase } }))('build').env).toEqual({ phase: 'build' });
});
