import { backtrailBin, createTempDirectory, runNode } from '@backtrail/testkit';
import { compareMeasurements } from '@backtrail/testkit/bench';

/** About 10 MB of TypeScript. */
const FUNCTION_COUNT = 35_000;

const generateFunction = (_: unknown, index: number): string => `
export async function handle${index}(request: { url: string; tags: string[] }): Promise<string> {
  const name = path.join(request.url.trim(), 'a0');
  if (!name) throw new Error('empty ${index}');
  return await Promise.resolve(request.tags.map((tag) => tag.toLowerCase()).join(name));
}`;

const cwd = createTempDirectory({
  'main.mts': `import path from 'node:path';
process.on('exit', () => console.log(process.resourceUsage().maxRSS * 1024));
${Array.from({ length: FUNCTION_COUNT }, generateFunction).join('')}
await handle1({ url: 'a', tags: [1 as any] });`,
});
const measureMemory =
  (...args: string[]) =>
  (): number =>
    Number.parseInt(runNode([...args, 'main.mts'], { cwd, env: { TMPDIR: createTempDirectory() } }).stdout);

await compareMeasurements(
  'Peak memory to compile 10 MB of TypeScript and report its failure',
  'bytes',
  { 'backtrail run': measureMemory(backtrailBin, 'run'), node: measureMemory() },
  { rounds: 1, targets: { node: 1 / 3 } },
);
