// A warm run of 20 test files, each of which imports 10 of 100 modules. Jest runs them in one process.
import { compareMeasurements, measureWallTime } from '@backtrail/testkit/bench';
import { createJestProject, PLUGIN, runJest, type TransformEntry } from '../test/jest-project.ts';

const MODULE_COUNT = 100;
const TEST_FILE_COUNT = 20;
const MAX_OVERHEAD = 1.1;

const files: Record<string, string> = {};
for (let index = 0; index < MODULE_COUNT; index++) {
  const isLeaf = index % 10 === 9;
  files[`orders${index}.ts`] =
    `${isLeaf ? 'const loadNext = async (): Promise<string[]> => [];' : `import { loadOrders as loadNext } from './orders${index + 1}';`}
async function fetchOrder(id: number): Promise<{ id: number; price: number }> {
  if (id < 0) throw new RangeError('id must be >= 0');
  return JSON.parse(await Promise.resolve(JSON.stringify({ id, price: id * ${index} })));
}
export async function loadOrders(): Promise<string[]> {
  const orders = await Promise.all([1, 2, 3].map((id) => fetchOrder(id)));
  return orders.map(({ price }) => price.toFixed(2)).concat(await loadNext());
}`;
}
for (let index = 0; index < TEST_FILE_COUNT; index++) {
  files[`orders${index}.test.ts`] = `import { loadOrders } from './orders${(index * 10) % MODULE_COUNT}';
test.each([1, 2, 3, 4, 5])('loads orders %d', async () => {
  expect(await loadOrders()).toHaveLength(30);
});`;
}

function createCase(transform: TransformEntry): () => number {
  const cwd = createJestProject(files);
  const runTests = (): void => {
    const { status, stderr } = runJest(cwd, transform);
    if (status !== 0) throw new Error(stderr);
  };
  runTests();
  return () => measureWallTime(runTests);
}

for (const transformer of ['@swc/jest', 'ts-jest']) {
  await compareMeasurements(
    `A warm Jest run with ${transformer}`,
    'ns',
    {
      [`Backtrail and ${transformer}`]: createCase([PLUGIN, { transformer }]),
      [transformer]: createCase(transformer),
      'Backtrail alone': createCase(PLUGIN),
    },
    { targets: { [transformer]: 1 / MAX_OVERHEAD } },
  );
}
