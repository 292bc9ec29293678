/** An app with one failure of each kind, and a home page that uses the features which Next's compiler matches by syntax. */
export const NEXT_APP: Record<string, string> = {
  'next.config.mjs': `import { withBacktrail } from '@backtrail/plugin/next';
export default withBacktrail(async () => ({
  agentRules: false,
  typescript: { ignoreBuildErrors: true },
  experimental: { useCache: true, agentUpgrade: false, serverSourceMaps: true },
  turbopack: { rules: { '*.greeting': { loaders: ['./greeting-loader.cjs'], as: '*.js' } } },
  webpack(config) {
    config.module.rules.push({ test: /\\.greeting$/, loader: import.meta.dirname + '/greeting-loader.cjs' });
    return config;
  },
}));`,
  'greeting-loader.cjs': `module.exports = (text) => 'export default ' + JSON.stringify(text);`,
  'proxy.js': `import { NextResponse } from 'next/server';
export const config = { matcher: '/' };
export async function proxy() {
  const response = NextResponse.next();
  response.headers.set('x-proxy', await Promise.resolve('ran'));
  return response;
}`,
  'lib/plans.ts': `const plans = [{ code: 'basic', price: 5 }];

export function findPlan(code: string) {
  return plans.find((plan) => plan.code === code)!;
}`,
  'lib/settings.ts': `import { readFile } from 'node:fs/promises';

export function loadSettings(name: string): Promise<string> {
  return readFile(name, 'utf8');
}`,
  'app/hello.greeting': 'hello',
  'app/layout.jsx': `import localFont from 'next/font/local';
const font = localFont({ src: './font.woff2' });
export default function Layout({ children }) {
  return <html className={font.className}><body>{children}</body></html>;
}`,
  'app/page.jsx': `import greeting from './hello.greeting';
import { loadSettings } from '../lib/settings';
import { Buttons } from './buttons';
async function loadPrice(amount) {
  'use cache';
  return await Promise.resolve(amount * 2);
}
export default async function Home() {
  const price = await loadPrice(21);
  async function addPrice(amount) {
    'use server';
    return amount ? amount + price : await loadSettings(process.env.NODE_ENV);
  }
  return <main><h1>{greeting} {price}</h1><Buttons addPrice={addPrice} /></main>;
}`,
  'app/actions.js': `'use server';
import { loadSettings } from '../lib/settings';
export async function saveSettings() {
  return JSON.parse(await loadSettings('action.json'));
}`,
  'app/lazy.jsx': `export const Lazy = () => <p>lazy</p>;`,
  'app/buttons.jsx': `'use client';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { findPlan } from '../lib/plans';
import { saveSettings } from './actions';
const Lazy = dynamic(() => import('./lazy').then((module) => module.Lazy), { ssr: false });
function loadOrder() {
  return new Promise((_, reject) => setTimeout(() => reject(new Error('timed out'))));
}
export function Buttons({ addPrice }) {
  const [total, setTotal] = useState(0);
  const [code, setCode] = useState('basic');
  async function onLoad() {
    const order = await loadOrder();
    setTotal(order.total);
  }
  const plan = findPlan(code);
  return <>
    <button id="add" onClick={async () => setTotal(await addPrice(1))}>Total {total}</button>
    <button id="upgrade" onClick={() => setCode('pro')}>{plan.price}</button>
    <button id="load" onClick={onLoad}>Load</button>
    <button id="reset" onClick={() => addPrice(0)}>Reset</button>
    <button id="save" onClick={() => saveSettings()}>Save</button>
    <Lazy />
  </>;
}`,
  'app/(shop)/[code]/plan/page.tsx': `import { findPlan } from '../../../../lib/plans';
export const dynamic = 'force-dynamic';
export default async function Plan({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  const plan = findPlan(code);
  return <p>{plan.price}</p>;
}`,
  'app/api/[name]/route.js': `import { readFile } from 'node:fs/promises';

function readOrders() {
  return readFile('orders.json', 'utf8');
}

export async function GET() {
  return Response.json(await readOrders());
}`,
  'pages/legacy.jsx': `import { readFile } from 'node:fs/promises';
export async function getServerSideProps() {
  return { props: { length: (await readFile('hello.txt', 'utf8')).length } };
}
export default function Legacy({ length }) {
  return <h1>{'length ' + length}</h1>;
}`,
  'hello.txt': 'hello',
};
