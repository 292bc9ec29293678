import { measureCpuTimes, createCommandPair, printRatio } from './workers.ts';

for (const [title, task] of [
  ['changed in place', 'in-place'],
  ['copied at each step', 'copies'],
] as const) {
  printRatio(
    `A hot loop of three.js vectors, ${title}: CPU time for each particle and frame`,
    await measureCpuTimes(createCommandPair('three.js', task), task),
    1.05,
  );
}
