import { CONNECTION_COUNT, measureRequests } from './requests.ts';
import { createCommandPair, printRatio, collectSamples, computeFirstQuartile } from './workers.ts';

for (const engine of ['SQLite', 'PostgreSQL']) {
  if (engine === 'PostgreSQL' && !process.env['CORPUS_POSTGRES_URL']) {
    console.log(
      '\nPostgreSQL: skipped, since CORPUS_POSTGRES_URL is not set. Run this under with-servers.sh.',
    );
    continue;
  }
  const [plain, compiled] = await collectSamples(createCommandPair('fastify.js', engine), measureRequests, {
    pairCount: 2,
    warmUpRounds: 10,
    rounds: 15,
  });
  const getTimes = (key: 'wall' | 'cpu'): [number, number] => [
    computeFirstQuartile(plain.map((sample) => sample[key])),
    computeFirstQuartile(compiled.map((sample) => sample[key])),
  ];
  const title = `Fastify with Kysely on ${engine}, ${CONNECTION_COUNT} connections`;
  printRatio(`${title}: wall time for each request`, getTimes('wall'), 1.03);
  printRatio(`${title}: the server's CPU time for each request`, getTimes('cpu'), 1.03);
}
