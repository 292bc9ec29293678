import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode, createTempDirectory, workspaceRoot } from '@backtrail/testkit';
import { measureWallTime } from '@backtrail/testkit/bench';
import { transformSync } from 'esbuild';

/** A small program and a large one: the workspace's own sources, as realistic application code. */
export const APPS: Record<string, string[]> = {
  small: ['packages/cli/src'],
  large: ['cli', 'compiler', 'directives', 'errors', 'origins', 'plugin', 'tfjs', 'tracer'].map(
    (name) => `packages/${name}/src`,
  ),
};

const BUNDLERS = ['vite', 'rollup', 'rolldown', 'esbuild', 'webpack', '@rspack/core'];

/** Copies the sources under `directories` into a project whose entry, main.js, exports them all. */
export function createApp(
  directories: string[],
  { isTyped = true, extraFiles = {} } = {},
): { root: string; modules: string[] } {
  const files: Record<string, string> = {};
  for (const directory of directories) {
    for (const name of readdirSync(join(workspaceRoot, directory), { recursive: true, encoding: 'utf8' })) {
      if (!/(?<!\.d)\.ts$/.test(name)) continue;
      const text = readFileSync(join(workspaceRoot, directory, name), 'utf8')
        .replaceAll('import defer', 'import')
        .replaceAll('import.meta.url', 'location.href');
      if (isTyped) files[`${directory}/${name}`] = text;
      else {
        const { code } = transformSync(text, { loader: 'ts' });
        files[`${directory}/${name.slice(0, -2)}js`] = code.replaceAll('.ts"', '.js"');
      }
    }
  }
  const modules = Object.keys(files);
  const main = modules.map((name, index) => `import * as m${index} from './${name}';`).join('\n');
  const root = createTempDirectory(
    {
      ...files,
      'package.json': '{ "private": true, "type": "module" }',
      'main.js': `${main}\nglobalThis.app = [${modules.map((_, index) => `m${index}`).join()}];`,
      ...extraFiles,
    },
    ['@backtrail/plugin', 'react', 'react-dom', ...BUNDLERS],
  );
  return { root, modules };
}

/** The variants of a comparison, each a new process that runs build.js, as a user's build is. */
export function createBuildVariants(root: string, ...args: string[]): Record<string, () => number> {
  let temporaryDirectory = '';
  const timeBuild = (PLUGIN: string): number =>
    measureWallTime(() => {
      const env = { PLUGIN, TMPDIR: temporaryDirectory, NODE_ENV: 'production' };
      const { status, stderr } = runNode(['build.js', ...args], { cwd: root, env });
      if (status !== 0) throw new Error(stderr);
    });
  const timeFirstBuild = (): number => {
    temporaryDirectory = createTempDirectory();
    return timeBuild('1');
  };
  timeFirstBuild();
  // Targets are ratios to the first variant.
  return {
    'with the plugin, cached': () => timeBuild('1'),
    'with the plugin, first build': timeFirstBuild,
    without: () => timeBuild(''),
  };
}
