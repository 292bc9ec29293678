import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backtrail } from '@backtrail/plugin';
import { chromiumPath, withPage } from '@backtrail/testkit/browser';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { formatHtml, openInDevServer, saveScreenshot } from '../dev-server.ts';
import { ORDERS, findLocation, createProject } from '../project.ts';

/** Types, which the compiler drops, are above the line that fails. */
const TOTAL_SOURCE = `interface Order {
  lines?: number[];
}

function total(order: Order): number {
  return order.lines!.length; // <b>as text</b>
}`;
const PAGE_FILES = { 'index.html': formatHtml('src/main.ts') };
const CLICK_SOURCE = `${TOTAL_SOURCE}
document.body.innerHTML = '<h1>Shop</h1><button>Pay</button>';
document.querySelector('button')!.onclick = () => total({});
import.meta.hot?.accept();`;
const POLL_OPTIONS = { timeout: 30_000 };

describe.skipIf(!chromiumPath)("in Vite's dev server", () => {
  const frameworks = {
    TypeScript: { files: { ...PAGE_FILES, 'src/main.ts': CLICK_SOURCE }, failingFile: 'src/main.ts' },
    JSX: {
      plugin: react,
      packages: ['react', 'react-dom'],
      failingFile: 'src/App.tsx',
      files: {
        'index.html': formatHtml('src/main.tsx'),
        'src/main.tsx': `import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
createRoot(document.querySelector('#app')).render(<App />);`,
        'src/App.tsx': `${TOTAL_SOURCE}\nexport const App = () => <button onClick={() => total({})}>Pay</button>;`,
      },
    },
    Vue: {
      plugin: vue,
      packages: ['vue'],
      failingFile: 'src/App.vue',
      files: {
        ...PAGE_FILES,
        'src/main.ts': `import { createApp } from 'vue';\nimport App from './App.vue';\ncreateApp(App).mount('#app');`,
        'src/App.vue': `<template>\n  <button @click="total({})">Pay</button>\n</template>\n<script setup lang="ts">\n${TOTAL_SOURCE}\n</script>`,
      },
    },
    Svelte: {
      plugin: () => svelte({ configFile: false }),
      packages: ['svelte'],
      failingFile: 'src/App.svelte',
      files: {
        ...PAGE_FILES,
        'src/main.ts': `import { mount } from 'svelte';\nimport App from './App.svelte';\nmount(App, { target: document.body });`,
        'src/App.svelte': `<script lang="ts">\n${TOTAL_SOURCE}\n</script>\n<button onclick={() => total({})}>Pay</button>`,
      },
    },
  };

  it.each(Object.entries(frameworks))(
    'reports a line of %s',
    async (name, { files, failingFile, ...framework }: any) => {
      const root = createProject(files, framework.packages);
      const { page, overlay, terminal } = await openInDevServer(root, { plugins: [framework.plugin?.()] });
      await page.click('button');
      const location = findLocation(files, failingFile, 'length');
      expect(await overlay.innerText()).toContain(`total (${location})`);
      expect(await overlay.locator('.marked').innerText()).toContain(
        'order.lines!.length; // <b>as text</b>',
      );
      expect(terminal).toEqual([
        expect.stringMatching(new RegExp(`${location}[^]*order.lines!.length[^]*HERE`)),
      ]);
      await saveScreenshot(page, name);
    },
  );

  it("keeps a React component's state across a hot update", async () => {
    const formatApp = (label) => `import { useState } from 'react';
export function App() {
  const [count, setCount] = useState(0);
  return <button onClick={async () => setCount(await Promise.resolve(count + 1))}>${label} {count}</button>;
}`;
    const root = createProject(
      { ...frameworks.JSX.files, 'src/App.tsx': formatApp('Before') },
      frameworks.JSX.packages,
    );
    const { page } = await openInDevServer(root, { plugins: [react()] });
    await page.click('button');
    await page.getByText('Before 1').waitFor();
    writeFileSync(join(root, 'src/App.tsx'), formatApp('After'));
    expect(await page.getByText('After').innerText()).toBe('After 1');
  });

  it.each(['Vue', 'Svelte'])(
    'compiles a directive in a %s component, and preserves its line numbers',
    async (name) => {
      const { files, failingFile, plugin, packages } = frameworks[name];
      const script = `import { setLoopOptions } from '@backtrail/directives';
let n = 0;
for (;;) { setLoopOptions({ maximumIterations: 3 }); n++; }
console.log('count', n);\n`;
      const changed = {
        ...files,
        [failingFile]: files[failingFile].replace('interface', `${script}interface`),
      };
      const { page, overlay, logs } = await openInDevServer(createProject(changed, packages), {
        plugins: [plugin()],
      });
      await page.click('button');
      const text = await overlay.innerText();
      expect(logs).toContain('count 3');
      for (const word of ['length', 'total({})'])
        expect(text).toContain(findLocation(changed, failingFile, word));
    },
  );

  it('blames the line that built a query, which a component runs', async () => {
    const files = {
      ...frameworks.Vue.files,
      'src/App.vue': `<template><button @click="listOrders">Pay</button></template>
<script setup lang="ts">\n${ORDERS.replace('export ', '')}\n</script>`,
    };
    const { page, overlay, terminal } = await openInDevServer(createProject(files, ['vue']), {
      plugins: [vue()],
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.click('button');
    expect(await overlay.locator('mark').innerText()).toBe("'staus'");
    expect(await overlay.locator('summary b').allInnerTexts()).toEqual(['lazy-db']);
    await saveScreenshot(page, 'late');
    expect(terminal[0]).toMatch(
      /Built here:\n.*openOrders \(src\/App.vue:10:[^]*listOrders \(src\/App.vue:15:/,
    );
  });

  describe('with TensorFlow.js on WebGL', () => {
    const openWithWebGl = async (code, options?) => {
      const main = `import * as tf from '@tensorflow/tfjs';
type Unused = 1;
await tf.setBackend('webgl');
console.log(tf.getBackend());\n${code}`;
      const root = createProject({ ...PAGE_FILES, 'src/main.ts': main }, ['@tensorflow/tfjs']);
      const opened = await openInDevServer(root, { options });
      await expect.poll(() => opened.logs, POLL_OPTIONS).toContain('webgl');
      return opened;
    };

    it('applies the preset', async () => {
      const { page, overlay } = await openWithWebGl(`const weights = tf.ones([2, 3]);
tf.tidy(() => weights.add(1));
weights.dispose();
tf.matMul(tf.ones([1, 2]), weights);`);
      const text = await overlay.innerText();
      await saveScreenshot(page, 'tensors');
      expect(text).toContain('tf.matMul');
      for (const line of [5, 7, 8]) expect(text).toContain(`src/main.ts:${line}:`);
    });

    it('supports the `nan` option', async () => {
      const code = `const weight = tf.variable(tf.tensor([-1]));
const loss = () => weight.sqrt().sum();
await tf.train.sgd(0.1).minimize(loss, true).data();`;
      const { terminal } = await openWithWebGl(code, { nan: true });
      await expect
        .poll(() => terminal.join('\n'), POLL_OPTIONS)
        .toMatch(/src\/main.ts:6:[^]*weight.sqrt[^]*NaNWarning/);
    });

    it('supports the `strict` option', async () => {
      const { overlay } = await openWithWebGl('const loss = tf.scalar(1);\nconsole.log(loss * 2);', {
        strict: true,
      });
      expect(await overlay.innerText()).toContain('src/main.ts:6:');
    });

    it('supports the `leaks` option', async () => {
      const code =
        'const one = tf.scalar(1);\nfor (let n = 0; n < 3000; n++) one.add(one);\nwindow.isDone = true;';
      const { page, logs } = await openWithWebGl(code, { leaks: true });
      await page.waitForFunction('window.isDone');
      await expect.poll(() => logs.join('\n'), POLL_OPTIONS).toMatch(/tensors[^]*src\/main.ts:6/);
      expect(await page.evaluate('backtrail.leaks()')).toMatch(/3000 tensors.*src\/main.ts:6/);
    });
  });

  it('closes with Escape and on a hot update, links to the editor, and follows the theme', async () => {
    const root = createProject({ ...PAGE_FILES, 'src/main.ts': CLICK_SOURCE });
    const { page, overlay } = await openInDevServer(root, { base: '/shop/' });
    await page.click('button');

    const getLightnessFlags = () =>
      overlay.evaluate((dialog) =>
        ['color', 'backgroundColor'].map((key) => parseInt(getComputedStyle(dialog)[key].slice(4)) > 128),
      );
    expect(await getLightnessFlags()).toEqual([false, true]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await getLightnessFlags()).toEqual([true, false]);

    // The request never reaches the server, which would start an editor.
    await page.route(/__open-in-editor/, (route) => route.fulfill({ body: '' }));
    const request = page.waitForRequest(/\/shop\/__open-in-editor/);
    await overlay.getByRole('link', { name: 'total' }).click();
    expect(new URL((await request).url()).searchParams.get('file')).toBe(`${root}/src/main.ts:6:23`);

    await page.keyboard.press('Escape');
    await overlay.waitFor({ state: 'detached' });

    // Code from before a hot update keeps the lines that it had.
    await page.evaluate('window.before = document.querySelector("button").onclick; Promise.reject("no"); 0');
    await overlay.waitFor();
    writeFileSync(join(root, 'src/main.ts'), `type Added = 1;\nconsole.log('new');\n${CLICK_SOURCE}`);
    await Promise.all([
      page.waitForEvent('console', (line) => line.text() === 'new'),
      overlay.waitFor({ state: 'detached' }),
    ]);
    await page.click('button');
    expect(await overlay.innerText()).toContain('src/main.ts:8:23');
    await page.keyboard.press('Escape');
    await page.evaluate('setTimeout(before, 1100)');
    await expect
      .poll(() => overlay.allInnerTexts(), POLL_OPTIONS)
      .toEqual([expect.stringContaining('src/main.ts:6:23')]);
  });

  it('pages through several errors, and copies the selected one as text', async () => {
    const main = `setTimeout(() => { throw new Error('first'); });
setTimeout(() => { throw new RangeError('second <b>'); });`;
    const { page, overlay } = await openInDevServer(createProject({ ...PAGE_FILES, 'src/main.ts': main }));
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await overlay.getByText('1 of 2').waitFor();
    await page.evaluate('window.clipboard = navigator.clipboard');
    const copyReport = async () => {
      await overlay.getByRole('button', { name: 'Copy as text' }).click();
      await overlay.getByRole('button', { name: 'Copied' }).waitFor();
      return page.evaluate('clipboard.readText()');
    };

    await overlay.getByRole('button', { name: 'Next error' }).click();
    expect(await overlay.locator('.message').allInnerTexts()).toEqual(['second <b>']);
    await saveScreenshot(page, 'pager');
    expect(await copyReport()).toMatch(/src\/main.ts:2:[^]*<--- HERE[^]*RangeError: second <b>$/);

    // An insecure context has no `navigator.clipboard`.
    await page.evaluate('Object.defineProperty(navigator, "clipboard", { value: undefined }); 0');
    await page.keyboard.press('ArrowLeft');
    expect(await copyReport()).toMatch(/Error: first$/);
  });

  it('marks the import of a missing export', async () => {
    const files = {
      ...PAGE_FILES,
      'src/badge.ts': 'export default function createBadge() {}',
      'src/main.ts': `type Unused = 1;\n\nimport { createBadge } from './badge.ts';\ncreateBadge();`,
    };
    const { overlay } = await openInDevServer(createProject(files));
    expect(await overlay.innerText()).toContain(findLocation(files, 'src/main.ts', 'createBadge'));
    expect(await overlay.locator('mark').innerText()).toBe('createBadge');
  });

  it.each([
    ['awaited', 'return await response.json();'],
    ['returned', 'return response.json();'],
  ])('reports a failed `response.json()` that is %s, with its response', async (_, statement) => {
    const main = `async function fetchUser() {
  const response = await fetch('/api/user?session=' + Date.now(), { method: 'post', headers: { accept: 'application/json' } });
  ${statement}
}
fetchUser();`;
    const { page, overlay, url } = await openInDevServer(
      createProject({ ...PAGE_FILES, 'src/main.ts': main }),
    );
    expect(await overlay.locator('.marked').innerText()).toContain(statement);
    await saveScreenshot(page, 'json');
    expect(await overlay.locator('table').first().innerText()).toMatch(
      new RegExp(`POST\\s+url\\s+${url}api/user\\s+status\\s+404`),
    );
  });

  it('names the Svelte component that has a duplicate key, and does not mark the `mount` call', async () => {
    const { files, plugin, packages } = frameworks.Svelte;
    const component = `<script>\n  const items = [{ id: 1 }, { id: 1 }];\n</script>
{#each items as item (item.id)}\n  <p>{item.id}</p>\n{/each}`;
    const root = createProject({ ...files, 'src/App.svelte': component }, packages);
    const { page, overlay } = await openInDevServer(root, { plugins: [plugin()] });
    expect(await overlay.locator('.location').first().innerText()).toContain('src/App.svelte');
    await saveScreenshot(page, 'duplicate key');
    expect(await overlay.locator('.marked').allInnerTexts()).toEqual([]);
  });

  it('compiles again when a config file is added', async () => {
    const root = createProject({
      ...PAGE_FILES,
      'src/main.ts': 'console.log("compiled:", /_bt/.test(async () => await 1));',
    });
    const { logs } = await openInDevServer(root);
    await expect.poll(() => logs, POLL_OPTIONS).toContain('compiled: true');
    writeFileSync(join(root, 'backtrail.config.json'), '{ "origins": false }');
    await expect.poll(() => logs, POLL_OPTIONS).toContain('compiled: false');
  });

  it('reports a repeated failure once, and no failure that the page has handled', async () => {
    const main = `addEventListener('error', (event) => event.message.includes('handled') && event.preventDefault());
setTimeout(() => { throw new Error('handled'); });
for (let n = 0; n < 50; n++) setTimeout(() => { throw new Error('frame ' + n); });
setTimeout(() => { throw new Error('last'); });`;
    const { overlay, terminal } = await openInDevServer(
      createProject({ ...PAGE_FILES, 'src/main.ts': main }),
    );
    await overlay.getByText('1 of 2').waitFor();
    expect(terminal.map((text) => /^Error: (.*)/m.exec(text)![1])).toEqual(['frame 0', 'last']);
  });

  it("maps frames for the page's own translateError, and omits the line of an unmapped frame", async () => {
    const files = {
      'index.html': `${formatHtml('src/main.ts')}\n<script>function call(callback) { callback(); }</script>`,
      'src/main.ts': `import { formatReport, translateError } from '@backtrail/errors';\n${TOTAL_SOURCE}
try { call(() => total({})); } catch (error) { window.report = translateError(error); }`,
    };
    const { page } = await openInDevServer(createProject(files));
    const { blame, frames } = await (await page.waitForFunction('window.report')).jsonValue();
    expect(blame).toMatchObject({ file: 'src/main.ts', line: 7, column: 23 });
    expect(frames.at(-1).source).toContain('order.lines!.length');
    expect(frames.find(({ name }) => name === 'call').line).toBeNull();
  });

  it('returns source only for files that it has served, and only to its own pages', async () => {
    const root = createProject({
      ...PAGE_FILES,
      'src/main.ts': `import './address.js?url';\n${CLICK_SOURCE}`,
      'src/address.js': 'secret',
      'src/unused.ts': 'secret',
      '.env': 'secret',
    });
    const { page, url, overlay } = await openInDevServer(root);
    const rpcRequest = page.waitForRequest(/__backtrail$/);
    await page.click('button');
    await overlay.waitFor();
    const { token } = (await rpcRequest).postDataJSON();
    const sameOrigin = { origin: new URL(url).origin };
    const sendRequest = async (argument, headers: any = sameOrigin, overrides = {}) => {
      const body = JSON.stringify({ token, method: 'readSource', argument, ...overrides });
      const response = await fetch(`${url}__backtrail`, { method: 'POST', headers, body });
      return response.ok ? response.json() : response.status;
    };

    expect(await sendRequest('src/main.ts')).toContain('interface Order');
    for (const file of ['.env', 'src/unused.ts', 'src/address.js', join(root, '.env'), 'src/../.env', {}]) {
      expect(await sendRequest(file)).toBeNull();
    }
    expect(await sendRequest('src/main.ts', { origin: 'http://localhost:1' })).toBe(403);
    expect(await sendRequest('src/main.ts', { ...sameOrigin, 'sec-fetch-site': 'same-site' })).toBe(403);
    expect(await sendRequest('src/main.ts', {})).toBe(403);
    expect(await sendRequest('src/main.ts', sameOrigin, { token: 'guess' })).toBe(403);
    expect(await sendRequest({}, sameOrigin, { method: 'printReport' })).toBe(400);
  });
});

it('puts nothing of the overlay, and no path or source text, in a production build', async () => {
  const root = createProject({ ...PAGE_FILES, 'src/main.ts': `${CLICK_SOURCE}\nawait fetch('/');` });
  await build({ root, configFile: false, logLevel: 'silent', plugins: [backtrail.vite()] });
  const names = readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.includes('.'),
  );
  const bundleText = names.map((name) => readFileSync(join(root, 'dist', name), 'utf8')).join();
  expect(names).toHaveLength(2);
  expect(bundleText).not.toMatch(/overlay|__backtrail|XMLHttpRequest|as text|packages\//);
  expect(bundleText).not.toContain(root);
});

it.skipIf(!chromiumPath)(
  'reports to the console of a minified build with no map, by one import',
  async () => {
    const root = createProject(
      {
        ...PAGE_FILES,
        'src/orders.ts': ORDERS,
        'src/main.ts': `import '@backtrail/origins/browser';
import { listOrders } from './orders.ts';
document.onclick = async () => {
  await listOrders();
};`,
      },
      ['@backtrail/origins'],
    );
    await build({ root, configFile: false, logLevel: 'silent', plugins: [backtrail.vite()] });
    const text = await withPage(join(root, 'dist'), async (page) => {
      const logged = page.waitForEvent('console', (message) => message.text().includes('staus'));
      await page.mouse.click(1, 1);
      return (await logged).text();
    });
    expect(text).toMatch(/src\/main.ts:4:3[^]*listOrders \(src\/orders.ts:13:10\)[^]*no such column/);
  },
);
