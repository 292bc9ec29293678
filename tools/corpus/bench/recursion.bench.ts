import { collectSamples, createCommandPair } from './workers.ts';

// Only the first overflow in a process counts, since optimized code has other frames.
const samples = await collectSamples(
  createCommandPair('recursion.js'),
  async (runTask) => (await runTask<number>('overflow')).result,
  { pairCount: 3, warmUpRounds: 0, rounds: 1 },
);
const [plain, compiled] = samples.map((depths) => Math.min(...depths)) as [number, number];
const percent = (100 * compiled) / plain;
console.log('\nRecursion through methods of two files: the depth at which the stack overflows');
console.log(`  plain Node    ${plain}`);
console.log(
  `  backtrail run ${compiled}  ${percent.toFixed(0)}%  target 95%: ${percent >= 95 ? 'met' : 'MISSED'}`,
);
