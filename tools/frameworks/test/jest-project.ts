import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { createTempDirectory, runNode, type RunResult } from '@backtrail/testkit';

export type TransformEntry = string | [name: string, options: object];

interface JestRun {
  readonly config?: object;
  readonly args?: string[];
  readonly isModule?: boolean;
  readonly workerCount?: number;
}

export const PLUGIN = '@backtrail/plugin/jest';

const JEST_BIN = createRequire(import.meta.url).resolve('jest/bin/jest');
const PACKAGES = [
  '@backtrail/directives',
  '@backtrail/plugin',
  '@swc/jest',
  'jest-environment-jsdom',
  'react',
  'react-dom',
  'ts-jest',
];

export function createJestProject(files: Record<string, string>, isModule = false): string {
  const compilerOptions = {
    target: 'es2024',
    module: isModule ? 'esnext' : 'commonjs',
    isolatedModules: true,
  };
  const settings = {
    'package.json': JSON.stringify({ type: isModule ? 'module' : undefined }),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  };
  return createTempDirectory({ ...settings, ...files }, PACKAGES);
}

export function runJest(cwd: string, transform: TransformEntry, run: JestRun = {}): RunResult {
  const { config, args = [], isModule, workerCount = 1 } = run;
  const fullConfig = {
    transform: { '\\.[jt]sx?$': transform },
    cacheDirectory: '<rootDir>/node_modules/.cache/jest',
    watchman: false,
    ...config,
  };
  const nodeArgs = isModule ? ['--experimental-vm-modules'] : [];
  const jestArgs = [`--maxWorkers=${workerCount}`, '--config', JSON.stringify(fullConfig), ...args];
  const result = runNode([...nodeArgs, JEST_BIN, ...jestArgs], { cwd });
  // Jest colours its excerpts where the `CI` variable is set.
  return {
    ...result,
    stdout: stripVTControlCharacters(result.stdout),
    stderr: stripVTControlCharacters(result.stderr),
  };
}
