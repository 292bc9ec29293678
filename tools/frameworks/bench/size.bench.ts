// What origins add to a minified production build of an app's own code, gzipped. The run-time is measured separately.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backtrail } from '@backtrail/plugin';
import { workspaceRoot } from '@backtrail/testkit';
import { compareMeasurements, printMetric } from '@backtrail/testkit/bench';
import { transformSync } from 'esbuild';
import { build, type Rolldown } from 'vite';
import { APPS, createApp } from './real-app.ts';

const omitRuntimePlugin = {
  name: 'no-runtime',
  load: { order: 'pre' as const, handler: (id: string) => (id.includes('/dist/runtime/') ? '' : undefined) },
};

for (const directories of Object.values(APPS)) {
  const { root, modules } = createApp(directories);
  const measureSize = (origins: boolean | 'trails') => async (): Promise<number> => {
    const { output } = (await build({
      root,
      configFile: false,
      logLevel: 'error',
      plugins: [backtrail.vite({ origins }), omitRuntimePlugin],
      build: {
        write: false,
        rolldownOptions: { input: 'main.js', external: (id) => /^(?!main)[@a-z]/.test(id) },
      },
    })) as Rolldown.RolldownOutput;
    return gzipSync(output[0].code).length;
  };
  const variants = {
    trails: measureSize('trails'),
    'no origins': measureSize(false),
    'trails and records': measureSize(true),
  };
  await compareMeasurements(`The size of ${modules.length} modules`, 'bytes', variants, {
    rounds: 1,
    targets: { 'no origins': 1 / 1.03 },
  });
}

for (const name of ['register-trails', 'register']) {
  const code = readFileSync(join(workspaceRoot, `packages/plugin/dist/runtime/${name}.js`), 'utf8');
  printMetric(`The run-time, ${name}`, gzipSync(transformSync(code, { minify: true }).code).length, 'bytes');
}
