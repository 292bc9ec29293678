// The time from starting `next dev` to the HTML of a page that imports 40 modules, half of them client components.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compareMeasurements } from '@backtrail/testkit/bench';
import { createNextProject, startNext } from '../test/next-project.ts';

const COMPONENT_COUNT = 20;
const MAX_OVERHEAD = 1.1;
const CONFIG = '{ agentRules: false, experimental: { agentUpgrade: false } }';

const indexes = Array.from({ length: COMPONENT_COUNT }, (_, index) => index);
const files: Record<string, string> = {
  'app/layout.jsx': 'export default ({ children }) => <html><body>{children}</body></html>;',
  'app/page.jsx': `${indexes.map((index) => `import { loadOrder as load${index} } from './orders${index}';\nimport Order${index} from './order${index}';`).join('\n')}
export default async function Home() {
  return <main>${indexes.map((index) => `<Order${index} order={await load${index}(1)} />`).join('')}</main>;
}`,
};
for (const index of indexes) {
  files[`app/orders${index}.js`] = `export async function loadOrder(id) {
  if (id < 0) throw new RangeError('id must be >= 0');
  return JSON.parse(await Promise.resolve(JSON.stringify({ id, price: id * ${index} })));
}`;
  files[`app/order${index}.jsx`] = `'use client';
import { useState } from 'react';
export default function Order({ order }) {
  const [price, setPrice] = useState(order.price);
  const onClick = async () => setPrice(await (await fetch('/prices/${index}')).json());
  return <button onClick={onClick}>{price}</button>;
}`;
}

using withPlugin = createNextProject({
  ...files,
  'next.config.mjs': `import { withBacktrail } from '@backtrail/plugin/next';\nexport default withBacktrail(${CONFIG});`,
});
using stock = createNextProject({ ...files, 'next.config.mjs': `export default ${CONFIG};` });

async function measureFirstPage(root: string, bundler: string, isCold: boolean): Promise<number> {
  for (const name of isCold ? ['.next', 'node_modules/.cache'] : [])
    rmSync(join(root, name), { recursive: true, force: true });
  const start = performance.now();
  await using server = await startNext(root, ['dev', `--${bundler}`]);
  const response = await fetch(server.url);
  await response.text();
  if (!response.ok) throw new Error(server.readLog());
  return (performance.now() - start) * 1e6;
}

for (const bundler of ['turbopack', 'webpack']) {
  for (const isCold of [true, false]) {
    await compareMeasurements(
      `The first page of next dev with ${bundler}, ${isCold ? 'without' : 'with'} the last run's caches`,
      'ns',
      {
        Backtrail: () => measureFirstPage(withPlugin.root, bundler, isCold),
        'Next.js alone': () => measureFirstPage(stock.root, bundler, isCold),
      },
      { targets: { 'Next.js alone': 1 / MAX_OVERHEAD } },
    );
  }
}
