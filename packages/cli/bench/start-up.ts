import { appendFileSync, chmodSync, copyFileSync, cpSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { backtrailBin, createTempDirectory, runNode, runProcess } from '@backtrail/testkit';
import { compareMeasurements, computeMedian, measureWallTime } from '@backtrail/testkit/bench';

export type Command = readonly [program: string, ...args: string[]];
/** Returns the nanoseconds that `command` takes to start the program. Throws if the program fails. */
export type Timer = (command: Command, cwd: string, env: Record<string, string>) => number | Promise<number>;

export interface StartUpOptions {
  readonly rounds: number;
  /** Default: main.ts. */
  readonly entry?: string;
  /** A file of the project. With it, a warm start is also timed after each edit to that file. */
  readonly editedFile?: string;
  /** The project that Node's own type stripping runs instead, if it cannot run the original. */
  readonly nativeDirectory?: string;
  /** By cache state, the minimum ratio of a peer's time to Backtrail's. `all` applies to every peer. */
  readonly targets?: Partial<Record<CacheState, { tsx?: number; all?: number }>>;
  /** Default: the time until the program exits. */
  readonly timer?: Timer;
}

type CacheState = 'cold' | 'warm' | 'edited';

const NATIVE_RUNNER = "Node's type stripping";
const RUNNERS: Record<string, Command> = {
  'backtrail run': [process.execPath, backtrailBin, 'run'],
  [NATIVE_RUNNER]: [process.execPath],
  tsx: [process.execPath, '--import', resolve('node_modules/tsx/dist/loader.mjs')],
  '@oxc-node/core': [process.execPath, '--import', resolve('node_modules/@oxc-node/core/register.mjs')],
  '@nubjs/nub': [copyNubBinary()],
};

/** The native binary, without the Node script that launches it. Only an install script makes the original executable. */
function copyNubBinary(): string {
  const require = createRequire(realpathSync('node_modules/@nubjs/nub/package.json'));
  const path = join(createTempDirectory(), 'nub');
  copyFileSync(require.resolve(`@nubjs/nub-${process.platform}-${process.arch}/bin/nub`), path);
  chmodSync(path, 0o755);
  return path;
}

/**
 * Creates a project with every Backtrail package installed, and the TypeScript sources of `library` in `library/`.
 */
export function createProject(type: string | undefined, main: string, library?: string): string {
  const backtrailPackages = readdirSync('..').map((name) => `@backtrail/${name}`);
  const dependencies = Object.fromEntries(backtrailPackages.map((name) => [name, '*']));
  const files = {
    'package.json': JSON.stringify({ type, dependencies }),
    'tsconfig.json': JSON.stringify({ compilerOptions: { target: 'ES2022', strict: true } }),
    'main.ts': main,
  };
  const cwd = createTempDirectory(files, [...backtrailPackages, 'tslib']);
  if (library) {
    const filter = (path: string): boolean => !/tsconfig|\/tests\b/.test(path);
    cpSync(realpathSync(join('node_modules', library, 'src')), join(cwd, 'library'), {
      recursive: true,
      filter,
    });
  }
  return cwd;
}

const timeUntilExit: Timer = ([program, ...args], cwd, env) =>
  measureWallTime(() => {
    const { status, stderr } = runProcess(program, args, { cwd, env });
    if (status !== 0) throw new Error(stderr);
  });

/** Times a project's start under each runner, minus the time that Node takes to run an empty file. */
export async function compareStartUp(title: string, cwd: string, options: StartUpOptions): Promise<void> {
  const { rounds, entry = 'main.ts', editedFile, nativeDirectory, timer = timeUntilExit } = options;
  const emptyFile = join(createTempDirectory({ 'empty.js': '' }), 'empty.js');
  const timeBareNode = (): number => measureWallTime(() => runNode([emptyFile]));
  const warmDirectory = createTempDirectory();

  async function timeRunner(name: string, state: CacheState): Promise<number> {
    const directory = (name === NATIVE_RUNNER && nativeDirectory) || cwd;
    const cacheDirectory = state === 'cold' ? createTempDirectory() : warmDirectory;
    const env = { TMPDIR: cacheDirectory, XDG_CACHE_HOME: cacheDirectory };
    // Nub unpacks its run-time into an empty cache, which is a cost of installing it.
    if (state === 'cold' && name === '@nubjs/nub')
      await timeUntilExit([...RUNNERS[name]!, emptyFile], cwd, env);
    if (state === 'edited') appendFileSync(join(directory, editedFile!), `\nvoid ${Math.random()};`);
    const time = await timer([...RUNNERS[name]!, entry], directory, env);
    return time - computeMedian([timeBareNode(), timeBareNode(), timeBareNode()]);
  }

  const names: string[] = [];
  for (const name of Object.keys(RUNNERS)) {
    try {
      // The second run fills the caches of bytecode.
      for (let count = 0; count < 2; count++) await timeRunner(name, 'warm');
      names.push(name);
    } catch (error) {
      if (names.length === 0) throw error;
      console.log(`\n${name} cannot run ${title}: ${/\w*Error\b.*/.exec((error as Error).message)?.[0]}`);
    }
  }
  for (const state of ['cold', 'warm', ...(editedFile ? ['edited'] : [])] as CacheState[]) {
    const { all, tsx = all } = options.targets?.[state] ?? {};
    await compareMeasurements(
      `Start-up above plain Node: ${title}, ${state}`,
      'ns',
      Object.fromEntries(names.map((name) => [name, () => timeRunner(name, state)])),
      {
        rounds,
        targets: Object.fromEntries(names.slice(1).map((name) => [name, (name === 'tsx' ? tsx : all) ?? 0])),
      },
    );
  }
}
