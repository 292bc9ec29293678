import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareStartUp, createProject } from './start-up.ts';

const ZOD =
  "import * as z from './library/index.js'; console.log(z.object({ id: z.number() }).parse({ id: 1 }));";
const RXJS =
  "import { map, of } from './library/index'; of(1, 2).pipe(map((n) => n * 2)).subscribe(console.log);";

/** Node's type stripping needs `.ts` specifiers, and rejects enums. Zod's only enum is empty. */
function createNativeZodProject(): string {
  const cwd = createProject('module', ZOD, 'zod');
  for (const name of globSync(['main.ts', 'library/**/*.ts'], { cwd })) {
    const text = readFileSync(join(cwd, name), 'utf8')
      .replace(/(?<=(?:from|import) ["']\.[^"']*)\.js(?=["'])/g, '.ts')
      .replace(/\benum (\w+) \{\}/, 'const $1 = {};');
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

// Each runs in the format of its own package.
await compareStartUp("Zod's sources, module", createProject('module', ZOD, 'zod'), {
  rounds: 7,
  editedFile: 'library/v4/core/errors.ts',
  nativeDirectory: createNativeZodProject(),
  targets: { cold: { tsx: 2 }, warm: { all: 2 }, edited: { all: 1.25 } },
});
await compareStartUp("RxJS's sources, no package type", createProject(undefined, RXJS, 'rxjs'), {
  rounds: 5,
});
