import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { backtrailBin, createTempDirectory } from '@backtrail/testkit';

/** The workloads as a user's project. Acorn is copied into it, so that it is compiled as user code. */
const project = createTempDirectory(
  {
    ...Object.fromEntries(
      readdirSync('bench/workloads').map((name) => [name, readFileSync(`bench/workloads/${name}`)]),
    ),
    'acorn.js': readFileSync('node_modules/acorn/dist/acorn.mjs'),
    'package.json': '{ "type": "module" }',
  },
  ['express', 'fastify', 'ioredis', 'knex', 'kysely', 'libsql', 'pg', 'pino', 'three'],
);

/** Runs `task` in the workload's process, and returns its result and CPU time. */
export type RunTask = <Result>(task: string) => Promise<{ result: Result; nanoseconds: number }>;

/** Node's arguments for each of the two processes. The first is the baseline. */
export type Commands = readonly [string[], string[]];

export function createCommandPair(...workload: string[]): Commands {
  return [workload, [backtrailBin, 'run', ...workload]];
}

export interface SamplingOptions {
  /** The number of process pairs to start. Each process is optimized a little differently. */
  pairCount?: number;
  /** The number of discarded samples per process. */
  warmUpRounds?: number;
  /** The number of recorded samples per process. */
  rounds?: number;
}

/** Returns the samples of each command. They are interleaved, so that noise affects both equally. */
export async function collectSamples<Sample>(
  commands: Commands,
  takeSample: (runTask: RunTask) => Promise<Sample>,
  { pairCount = 5, warmUpRounds = 5, rounds = 11 }: SamplingOptions = {},
): Promise<[Sample[], Sample[]]> {
  const samples: [Sample[], Sample[]] = [[], []];
  for (let pair = 0; pair < pairCount; pair++) {
    const workers: Worker[] = [];
    try {
      for (let round = -warmUpRounds; round < rounds; round++) {
        for (const index of round % 2 === 0 ? [0, 1] : [1, 0]) {
          const sample = await takeSample((workers[index] ??= startWorker(commands[index]!)).runTask);
          if (round >= 0) samples[index]!.push(sample);
        }
      }
    } finally {
      await Promise.all(workers.map((worker) => worker.stop()));
    }
  }
  return samples;
}

/** Each command's first-quartile CPU time per operation of `task`, in nanoseconds. Throws if their results differ. */
export async function measureCpuTimes(
  commands: Commands,
  task: string,
  options?: SamplingOptions,
): Promise<[number, number]> {
  const [first, second] = await collectSamples(
    commands,
    (runTask) => runTask<{ operations: number }>(task),
    options,
  );
  if (!isDeepStrictEqual(first[0]!.result, second[0]!.result)) {
    throw new Error(
      `Task "${task}" gave different results: ${JSON.stringify([first[0]!.result, second[0]!.result])}`,
    );
  }
  const computeCost = (samples: typeof first): number =>
    computeFirstQuartile(samples.map(({ nanoseconds, result }) => nanoseconds / result.operations));
  return [computeCost(first), computeCost(second)];
}

/** Other processes and full garbage collections only add time, so this is more stable than the median. */
export function computeFirstQuartile(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 2]!;
}

/** Prints the times of `baseline` and `backtrail run`, and whether their ratio is within `limit`. */
export function printRatio(
  title: string,
  [plain, compiled]: [number, number],
  limit?: number,
  baseline = 'plain Node',
): void {
  const ratio = compiled / plain;
  const status = limit ? `  limit ${limit}×: ${ratio <= limit ? 'met' : 'MISSED'}` : '';
  const formatTime = (ns: number): string =>
    `${Number(ns.toPrecision(4)).toLocaleString('en')} ns`.padStart(16);
  console.log(`\n${title}`);
  console.log(`  ${baseline.padEnd(14)}${formatTime(plain)}`);
  console.log(`  backtrail run ${formatTime(compiled)}  ${ratio.toFixed(3)}×${status}`);
}

interface Worker {
  readonly runTask: RunTask;
  stop(): Promise<void>;
}

function startWorker(args: string[]): Worker {
  const child = spawn(process.execPath, args, { cwd: project, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const responses = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async runTask(task) {
      child.stdin.write(`${task}\n`);
      const { value, done } = await responses.next();
      if (done) throw new Error(`node ${args.join(' ')} exited before it responded to task "${task}".`);
      return JSON.parse(value);
    },
    async stop() {
      child.stdin.end();
      await exited;
    },
  };
}
