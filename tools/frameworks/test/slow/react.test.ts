import { chromiumPath } from '@backtrail/testkit/browser';
import react from '@vitejs/plugin-react';
import { describe, expect, it } from 'vitest';
import { formatHtml, openInDevServer, saveScreenshot } from '../dev-server.ts';
import { createProject, findLocation } from '../project.ts';

/** Renders the component `Page` of `source` inside `App`, which is on the line after `source`. */
async function openReactApp(source: string, { element = '<Page />', plugins = [react()] } = {}) {
  const files = {
    'index.html': formatHtml('src/main.jsx'),
    'src/main.jsx': `import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.jsx';
createRoot(document.querySelector('#app')).render(<StrictMode><App /></StrictMode>);`,
    'src/App.jsx': `import { Component, useEffect, useRef, useState } from 'react';
${source}
export function App() {
  return <main>${element}</main>;
}`,
  };
  const opened = await openInDevServer(createProject(files, ['react', 'react-dom']), { plugins });
  return { ...opened, locateText: (text: string) => findLocation(files, 'src/App.jsx', text) };
}

const OBJECT_CHILD = `function Page() {
  const customer = { name: 'Ada' };
  return <p>{customer}</p>;
}`;

const ROUTER_APPS = {
  'react-router': `import { createHashRouter, redirect, RouterProvider, useSubmit } from 'react-router';
const Home = () => { const submit = useSubmit(); return <button onClick={() => submit({}, { method: 'post' })}>Save</button>; };
const router = createHashRouter([
  { path: '/', element: <Home />, action: () => { throw new Error('action failed'); }, errorElement: <p>Fallback</p> },
  { path: '/redirect', loader: () => { throw redirect('/absent'); } },
  { path: '/absent', loader: () => { throw new Response('', { status: 404 }); }, errorElement: <p>Absent</p> },
  { path: '/orders', loader: loadOrders, errorElement: <p>Fallback</p> },
]);`,
  '@tanstack/react-router': `import { createHashHistory, createRootRoute, createRoute, createRouter, notFound, redirect, RouterProvider } from '@tanstack/react-router';
const rootRoute = createRootRoute();
const routes = [
  { path: '/', component: () => <button>Save</button> },
  { path: '/redirect', loader: () => { throw redirect({ to: '/absent' }); } },
  { path: '/absent', loader: () => { throw notFound(); }, notFoundComponent: () => <p>Absent</p> },
  { path: '/orders', loader: loadOrders, errorComponent: () => <p>Fallback</p> },
].map((options) => createRoute({ getParentRoute: () => rootRoute, ...options }));
const router = createRouter({ routeTree: rootRoute.addChildren(routes), history: createHashHistory() });`,
};

describe.skipIf(!chromiumPath)('an error that is handled', () => {
  const openMain = (main: string, packages: string[] = []) =>
    openInDevServer(
      createProject({ 'index.html': formatHtml('src/main.jsx'), 'src/main.jsx': main }, [
        'react',
        'react-dom',
        ...packages,
      ]),
      { plugins: [react()] },
    );

  it.each(Object.entries(ROUTER_APPS))('by %s has a badge, unlike control flow', async (name, source) => {
    const main = `import { createRoot } from 'react-dom/client';
${source}
async function loadOrders() { throw new Error('loader failed'); }
createRoot(document.querySelector('#app')).render(<RouterProvider router={router} />);`;
    const { page, overlay, terminal } = await openMain(main, [name]);
    await page.getByText('Save').waitFor();
    await page.evaluate("location.hash = '/redirect'");
    await page.getByText('Absent').waitFor();
    await page.evaluate("location.hash = '/orders'");
    await page.getByText('Fallback').waitFor();
    await page.getByRole('button', { name: '1 handled error' }).waitFor();
    expect(await overlay.isVisible()).toBe(false);
    expect(terminal).toEqual([expect.stringMatching(/loadOrders \(src\/main\.jsx:[^]*loader failed/)]);
    if (name !== 'react-router') return;
    await page.evaluate("location.hash = '/'");
    await page.getByText('Save').click();
    await page.getByRole('button', { name: '2 handled errors' }).waitFor();
    expect(terminal[1]).toContain('action failed');
  });

  it("in a hydrated root's first render has a badge", async () => {
    const { page, terminal } = await openMain(`import { Component } from 'react';
import { hydrateRoot } from 'react-dom/client';
class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = () => ({ hasFailed: true });
  render() { return this.state.hasFailed ? 'Fallback' : this.props.children; }
}
function Page() { throw new Error('render failed'); }
const container = document.querySelector('#app');
container.innerHTML = '<p></p>';
hydrateRoot(container, <Boundary><Page /></Boundary>, { onRecoverableError() {} });`);
    await page.getByRole('button', { name: '1 handled error' }).waitFor();
    expect(terminal).toEqual([expect.stringMatching(/Page \(src\/main\.jsx:8:[^]*render failed/)]);
  });
});

describe.skipIf(!chromiumPath)("React in Vite's dev server", () => {
  it.each([
    ['an object as a child', OBJECT_CHILD, '<p>'],
    ['an object in an array', 'function Page() {\n  return <ul><hr />{[{ id: 1 }]}</ul>;\n}', '<ul>'],
    [
      'an invalid element type',
      'const icons = {};\nfunction Page() {\n  return <div><icons.Cart /></div>;\n}',
      '<icons.Cart',
    ],
    ['a string as a style', 'function Page() {\n  return <div><b style="color: red" /></div>;\n}', '<b'],
  ])('blames the element for %s, and lists its owners', async (name, source, element) => {
    const { page, overlay, terminal, locateText } = await openReactApp(source);
    const text = await overlay.innerText();
    await saveScreenshot(page, `react ${name}`);
    expect(await overlay.locator('mark').allInnerTexts()).toEqual([element]);
    expect(text).toContain(`Page (${locateText(element)})`);
    expect(text).toContain(`App (${locateText('<Page')})`);
    expect(await overlay.locator('summary b').last().innerText()).toContain('react-dom');
    expect(text).not.toContain('Built from');
    expect(terminal).toEqual([expect.stringContaining(locateText(element))]);
  });

  it('blames the element without the React plugin', async () => {
    const { overlay } = await openReactApp(OBJECT_CHILD, { plugins: [] });
    expect(await overlay.locator('mark').innerText()).toBe('<p>');
  });

  it('blames the call that causes a render loop, and not one that settles', async () => {
    const { page, overlay, locateText } = await openReactApp(`function Page() {
  const [count, setCount] = useState(0);
  const [isReady, setReady] = useState(false);
  const increment = () => setCount(count + 1);
  const button = <button onClick={increment()} />;
  if (!isReady) setReady(true);
  return button;
}`);
    expect(await overlay.locator('mark').innerText()).toBe('setCount(count + 1)');
    await saveScreenshot(page, 'react loop');
    for (const text of ['increment()', '<Page'])
      expect(await overlay.innerText()).toContain(locateText(text));
  });

  it('names the element of a component that skips a hook, and does not blame it', async () => {
    const { overlay, locateText } = await openReactApp(`function Page() {
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  if (isReady) return null;
  useRef();
}`);
    expect(await overlay.innerText()).toContain(`was rendered at ${locateText('<Page')}`);
    expect(await overlay.locator('mark').count()).toBe(0);
  });

  it("reports an effect's error once under StrictMode", async () => {
    const { page, overlay, terminal } = await openReactApp(`function Page() {
  const inputRef = useRef(null);
  useEffect(() => {
    inputRef.current.focus();
  }, []);
  return <input />;
}`);
    expect(await overlay.locator('.marked').innerText()).toContain('inputRef.current.focus()');
    await page.evaluate('new Promise((resolve) => setTimeout(resolve))');
    expect(terminal).toEqual([expect.not.stringContaining('_bt')]);
  });

  it('shows a badge for an error that a boundary handles, and leaves the page usable', async () => {
    const source = `${OBJECT_CHILD}
class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  render() {
    return this.state.error ? <input placeholder="Feedback" /> : this.props.children;
  }
}`;
    const { page, overlay, logs } = await openReactApp(source, { element: '<Boundary><Page /></Boundary>' });
    const badge = page.getByRole('button', { name: '1 handled error' });
    await badge.waitFor();
    await page.getByPlaceholder('Feedback').click();
    await saveScreenshot(page, 'react badge');
    expect(await overlay.isVisible()).toBe(false);
    expect(logs.join()).toContain('using the error boundary you provided');
    await badge.click();
    expect(await overlay.locator('mark').innerText()).toBe('<p>');
  });
});
