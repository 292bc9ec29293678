import { printMetric } from '@backtrail/testkit/bench';
import { measureCpuTimes, createCommandPair, printRatio } from './workers.ts';

async function measureTrailCost(title: string, task: string): Promise<number> {
  const [plain, compiled] = await measureCpuTimes(createCommandPair('await.js'), task);
  printRatio(`${title}, CPU time for each await`, [plain, compiled]);
  printMetric('  added by the trail', compiled - plain, 'ns', 10);
  return compiled - plain;
}

const trailCost = Math.max(
  await measureTrailCost('A loop in one async function', 'loop'),
  await measureTrailCost('A loop that awaits a method', 'method'),
  await measureTrailCost('Three async functions, each awaiting the next', 'nested'),
);

async function compareWithOption(title: string, workload: string, task: string): Promise<void> {
  const [off, on] = await measureCpuTimes([[workload], [workload, 'on']], task, { pairCount: 2 });
  printMetric(`Added by ${title}`, on - off, 'ns');
  const ratio =
    trailCost > 0
      ? `${((on - off) / trailCost).toFixed(0)}× the slower trail`
      : 'the trail cost nothing measurable';
  console.log(`  ${ratio}; target 100×: ${on - off >= 100 * trailCost ? 'met' : 'MISSED'}`);
}

await compareWithOption("Knex's asyncStackTraces to a query", 'knex.js', 'build');
if (process.env['CORPUS_REDIS_URL']) {
  await compareWithOption("ioredis's showFriendlyErrorStack to a command", 'ioredis.js', 'get');
} else {
  console.log('\nioredis: skipped, since CORPUS_REDIS_URL is not set. Run this under with-servers.sh.');
}
