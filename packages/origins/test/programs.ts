import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from '@backtrail/directives/transform';
import type { Report } from '@backtrail/errors';
import { runNode, createTempDirectory } from '@backtrail/testkit';

const DRIVER = `
import '@backtrail/origins/register';
import { noteRejection } from '@backtrail/origins';
import { translateError } from '@backtrail/errors';
const reports = [];
for (const file of process.argv.slice(2)) {
  reports.push(await import(file).then(() => null, (error) => (noteRejection(error, undefined), translateError(error))));
}
console.log(JSON.stringify(reports));`;

/** Compiles each program, with the test library as `lib`, runs them in one process, and returns their reports. */
export function collectReports(
  programs: Record<string, string>,
  origins: true | 'trails' = true,
): Record<string, Report> {
  const sources = Object.values(programs).map((code) => `import * as lib from 'lib';${code}`);
  const sourceDirectory = createTempDirectory(
    Object.fromEntries(sources.map((code, index) => [`${index}.js`, code])),
  );
  const compiled = sources.map((code, index) => {
    const filename = join(sourceDirectory, `${index}.js`);
    // The engine's frames are then in the source file too, on the same lines.
    return [
      `${index}.mjs`,
      `${transform(code, { filename, origins, root: null }).code}\n//# sourceURL=${filename}`,
    ];
  });
  const files = {
    ...Object.fromEntries(compiled),
    'node_modules/lib/package.json': '{ "type": "module", "main": "index.js" }',
    'node_modules/lib/index.js': readFileSync(new URL('fixtures/library.js', import.meta.url), 'utf8'),
    'node_modules/driver.mjs': DRIVER,
  };
  const cwd = createTempDirectory(files, ['@backtrail/origins', '@backtrail/errors']);
  const paths = compiled.map(([name]) => join(cwd, name!));
  const { stdout, stderr } = runNode(['node_modules/driver.mjs', ...paths], {
    cwd,
    env: { BACKTRAIL_DEBUG: '1' },
  });
  if (stderr) throw new Error(stderr);
  const reports = JSON.parse(stdout);
  return Object.fromEntries(Object.keys(programs).map((name, index) => [name, reports[index]]));
}

/** The numbers of the lines that end in a comment with `mark`. */
export function findMarkedLines(code: string, mark: string): number[] {
  return code
    .split('\n')
    .flatMap((line, index) => (new RegExp(`//.* ${mark}\\b`).test(line) ? index + 1 : []));
}
