import { measureCpuTimes, createCommandPair, printRatio } from './workers.ts';

printRatio(
  'Acorn, as user code, parses three.module.js: CPU time',
  await measureCpuTimes(createCommandPair('parser.js'), 'parse', {
    pairCount: 5,
    warmUpRounds: 10,
    rounds: 25,
  }),
  1.05,
);
