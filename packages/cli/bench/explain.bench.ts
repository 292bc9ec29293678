// Times whole runs of the command against a baseline script that only iterates over the log's lines.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backtrailBin, runNode, createTempDirectory } from '@backtrail/testkit';
import { compareMeasurements, printMetric, measureWallTime } from '@backtrail/testkit/bench';
import { buildSync } from 'esbuild';

const HANDLER_COUNT = 200;
const handlers = Array.from(
  { length: HANDLER_COUNT },
  (_, id) => `function handle${id}(order: any) {\n  return order.items[${id}];\n}`,
);
const cwd = createTempDirectory({
  'server.ts': `${handlers.join('\n')}
const stacks = [${handlers.map((_, id) => `handle${id}`).join()}].map((handle) => {
  try { handle({}) } catch (error) { return error.stack }
});
console.log(JSON.stringify(stacks));`,
  'lines.mjs': `import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
createInterface({ input: createReadStream(process.argv[2]) }).on('line', () => {});`,
  'memory.cjs': "process.on('exit', () => console.error(process.resourceUsage().maxRSS * 1024));",
});
buildSync({
  absWorkingDir: cwd,
  entryPoints: ['server.ts'],
  outfile: 'server.js',
  minify: true,
  sourcemap: true,
});
const stacks: string[] = JSON.parse(runNode(['server.js'], { cwd }).stdout);

type EntryFormatter = (text: string, time: string) => string;
const formatPrefixedEntry: EntryFormatter = (text, time) => text.replace(/^/gm, `${time} stdout F `);
const formatPinoEntry: EntryFormatter = (text, time) =>
  JSON.stringify({
    level: 30,
    time,
    pid: 7,
    ...(text.includes('\n') ? { err: { stack: text } } : { msg: text }),
  });
const formatDockerEntry: EntryFormatter = (text, time) =>
  text.replace(/.+/g, (log) => JSON.stringify({ log: `${log}\n`, stream: 'stdout', time }));

/** Writes a log in which one entry in `failureInterval` is a failure, each with a unique message. */
function writeLog(formatEntry: EntryFormatter, megabytes: number, failureInterval: number): void {
  const entries = [];
  for (let index = 0, size = 0; size < megabytes * 1e6; index++) {
    const formatFailure = (): string =>
      stacks[(index / failureInterval) % HANDLER_COUNT]!.replace('\n', ` in order ${index}\n`);
    const text =
      index % failureInterval
        ? `GET /orders/${index}?page=2 200 ${index % 97} ms from 10.0.0.${index % 250}`
        : formatFailure();
    entries.push(formatEntry(text, new Date(1.8e12 + index * 31).toISOString()));
    size += entries.at(-1)!.length + 1;
  }
  writeFileSync(join(cwd, 'server.log'), entries.join('\n'));
}

function runForStderr(...args: string[]): string {
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(String(stderr));
  return String(stderr);
}

for (const [title, formatEntry, megabytes, failureInterval] of [
  ['one failure', formatPrefixedEntry, 0.002, 1000],
  ['10 MB with prefixes, 1 failure in 1,000 entries', formatPrefixedEntry, 10, 1000],
  ['100 MB with prefixes, 1 failure in 1,000 entries', formatPrefixedEntry, 100, 1000],
  ["100 MB of pino's JSON, 1 failure in 1,000 entries", formatPinoEntry, 100, 1000],
  ["100 MB of Docker's JSON, 1 failure in 1,000 entries", formatDockerEntry, 100, 1000],
  ['100 MB with prefixes, 1 failure in 100,000 entries', formatPrefixedEntry, 100, 100_000],
  ["100 MB of pino's JSON, 1 failure in 100,000 entries", formatPinoEntry, 100, 100_000],
  ["100 MB of Docker's JSON, 1 failure in 100,000 entries", formatDockerEntry, 100, 100_000],
  ['20 MB with prefixes, nothing but failures', formatPrefixedEntry, 20, 1],
] as const) {
  writeLog(formatEntry, megabytes, failureInterval);
  const explainArgs = [backtrailBin, 'explain', 'server.log'];
  await compareMeasurements(
    `Explain ${title}`,
    'ns',
    {
      'backtrail explain': () => measureWallTime(() => runForStderr(...explainArgs)),
      'backtrail explain --json': () => measureWallTime(() => runForStderr(...explainArgs, '--json')),
      'backtrail explain --passthrough': () =>
        measureWallTime(() => runForStderr(...explainArgs, '--passthrough')),
      'node:readline, doing nothing': () => measureWallTime(() => runForStderr('lines.mjs', 'server.log')),
    },
    { rounds: 3 },
  );
  if (megabytes >= 10)
    printMetric('  Peak memory', Number(runForStderr('--require', './memory.cjs', ...explainArgs)), 'bytes');
}
