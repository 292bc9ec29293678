import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from '@backtrail/directives/transform';
import { runNode, createTempDirectory } from '@backtrail/testkit';
import { expect } from 'vitest';

const readFixture = (name: string) =>
  readFileSync(new URL(`fixtures/differential/${name}`, import.meta.url), 'utf8');

const PRELUDE = `import * as lib from 'library'; import { runInNewContext } from 'node:vm';
import { Builder, emitter, frozen, lazy, list, log, make, proxy, record, reflect, stream, subclassed, tag, throws } from 'library';
const inOtherRealm = (f) => runInNewContext('(' + f + ')');
startClock();
`;

const track = { modules: ['library'], methods: ['step', 'change', 'done', 'nope', 'resolve', 'catch'] };
const BUILDS = {
  calls: { origins: true },
  records: { origins: true, records: true },
  trails: { origins: 'trails' },
  stamps: { origins: true, track },
  'stamped-records': { origins: true, records: true, track },
} as const;

/** The engine's wording depends on the form of the expression. Any wording without a generated `_bt` name passes. */
const DESTRUCTURING_MESSAGE = /(?<=: )(?!.*_bt).*(?:iterable|Cannot destructure).*/;
const NOT_A_FUNCTION = /(?<=: )(?!.*_bt).* is not a function.*/;

/**
 * When an imported module throws a primitive synchronously, Node cannot attach its source excerpt to the value, so it
 * prints the excerpt to stderr, even if the rejection is handled. The pattern matches only that line of Node's loader.
 */
const NODE_SOURCE_EXCERPT =
  /\nnode:internal\/modules\/esm\/module_job:\d+\n +return this\.module\.evaluateSync\(\);\n +\^\n/;

function isSameEvent(plain: string, compiled: string, program: string): boolean {
  if (plain.startsWith('alive: ') && compiled.startsWith('alive: ')) {
    // A thrown non-error retains the receivers of its callers, as an error's stack does.
    const throwsValue = /throws\(|throw (?!new )/.test(program);
    return throwsValue || Number(compiled.slice(7)) <= Number(plain.slice(7));
  }
  if (!DESTRUCTURING_MESSAGE.test(plain) && !DESTRUCTURING_MESSAGE.test(compiled)) return plain === compiled;
  const normalizeMessage = (event: string): string =>
    event.replace(DESTRUCTURING_MESSAGE, '').replace(NOT_A_FUNCTION, '');
  return normalizeMessage(plain) === normalizeMessage(compiled);
}

export type Build = keyof typeof BUILDS;

/** Runs each program as an ES module, uncompiled and compiled, and returns the first difference of each. */
export function findDifferences(programs: string[], builds: Build[]) {
  const files = {
    'run.mjs': readFixture('run.mjs'),
    'node_modules/library/index.mjs': readFixture('library.mjs'),
    'node_modules/library/package.json': '{ "exports": "./index.mjs" }',
  };
  for (const [index, program] of programs.entries()) {
    files[`plain/${index}.mjs`] = PRELUDE + program;
    for (const build of builds) {
      const options = { filename: `${index}.mjs`, ...BUILDS[build] };
      files[`${build}/${index}.mjs`] = transform(PRELUDE + program, options).code;
    }
  }
  const cwd = createTempDirectory(files, ['@backtrail/origins']);
  function runBuild(directory: string, ...flags: string[]): string[][] {
    const { status, stderr } = runNode(['--expose-gc', ...flags, 'run.mjs', directory], { cwd });
    expect({ status, stderr: stderr.replace(NODE_SOURCE_EXCERPT, '') }).toEqual({ status: 0, stderr: '' });
    return JSON.parse(readFileSync(join(cwd, `${directory}.json`), 'utf8'));
  }

  const plain = runBuild('plain');
  expect(programs.filter((_, index) => plain[index].join().includes('SyntaxError'))).toEqual([]);
  const differences = builds.flatMap((build) =>
    runBuild(build, '--import', '@backtrail/origins/register').flatMap((events, index) => {
      const eventIndex = events.findIndex(
        (event, position) => !isSameEvent(plain[index][position] ?? '', event, programs[index]),
      );
      return eventIndex < 0
        ? []
        : { build, program: programs[index], plain: plain[index][eventIndex], compiled: events[eventIndex] };
    }),
  );
  return {
    differences: differences.sort((a, b) => a.program.length - b.program.length),
    events: plain.flat(),
  };
}
