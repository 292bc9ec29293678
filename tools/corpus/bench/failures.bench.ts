import { resolve } from 'node:path';
import { measureRequests } from './requests.ts';
import { collectSamples, computeFirstQuartile, createCommandPair, printRatio } from './workers.ts';

const TITLES = {
  express: 'An Express request that throws and is logged by pino',
  fastify: 'A Fastify request whose query fails and is logged',
};

for (const [framework, title] of Object.entries(TITLES)) {
  const [plain, compiled] = createCommandPair('failures.mts', framework);
  const samples = await collectSamples(
    [['--import', resolve('node_modules/tsx/dist/loader.mjs'), ...plain], compiled],
    async (runTask) => (await measureRequests(runTask, 500)).cpu,
    { pairCount: 2, warmUpRounds: 8, rounds: 9 },
  );
  const times = samples.map(computeFirstQuartile) as [number, number];
  printRatio(`${title}: the server's CPU time`, times, 1.11, 'tsx');
}
