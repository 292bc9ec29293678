import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { backtrail } from '@backtrail/plugin';
import { backtrailBin, runNode, createTempDirectory } from '@backtrail/testkit';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';

const users = readFileSync('programs/users.ts', 'utf8');
const findMarkedLine = (marker: string): number =>
  users.split('\n').findIndex((line) => line.endsWith(marker)) + 1;
const [blameLine, trailLine] = [findMarkedLine('<- blame'), findMarkedLine('<- trail')];

const libraries = [
  'kysely',
  'libsql',
  'pino',
  'express',
  '@sentry/node',
  '@opentelemetry/api',
  '@opentelemetry/sdk-trace-base',
];

function createProject(files: Record<string, string>): string {
  return createTempDirectory({ 'package.json': '{ "type": "module" }', 'users.ts': users, ...files }, [
    ...libraries,
    '@backtrail/origins',
  ]);
}

function runMain(code: string) {
  const cwd = createProject({ 'main.ts': `import { listUsers } from './users.ts';\n${code}` });
  return runNode([backtrailBin, 'run', 'main.ts'], { cwd, env: { NODE_ENV: 'production' } });
}

/** The lines of users.ts that `text` names, deduplicated, in order. */
function extractLineNumbers(text: string): number[] {
  return [...new Set(Array.from(text.matchAll(/users\.ts:(\d+):\d+/g), ([, line]) => Number(line)))];
}

describe('under backtrail run, the blamed line is the innermost user frame', () => {
  it('for console.error, in about as many lines as Node prints', () => {
    const { stderr } = runMain('listUsers().catch(console.error);');
    expect(extractLineNumbers(stderr)).toEqual([blameLine, trailLine]);
    expect(stderr.match(/^ +at /gm)!.length).toBeLessThanOrEqual(14);
  });

  it('for pino', () => {
    const { stdout } = runMain(`import pino from 'pino';
      await listUsers().catch((err) => pino().error({ err }));`);
    expect(JSON.parse(stdout).err).toMatchObject({
      message: 'no such column: is_active',
      code: 'SQLITE_ERROR',
    });
    expect(extractLineNumbers(stdout)).toEqual([blameLine, trailLine]);
  });

  it("for Express's own handler", () => {
    const { stderr } = runMain(`import express from 'express';
      const server = express().get('/', () => listUsers()).listen(0, '127.0.0.1', async () => {
        await fetch('http://127.0.0.1:' + server.address().port);
        server.close();
        server.closeAllConnections();
      });`);
    expect(extractLineNumbers(stderr)).toEqual([blameLine, trailLine]);
  });

  it('for node:test', () => {
    const { stdout, status } = runMain(`import { test } from 'node:test';
      test('lists', async () => { await listUsers(); });`);
    expect([status, extractLineNumbers(stdout)]).toEqual([1, [blameLine, trailLine]]);
  });

  it("for OpenTelemetry's recordException", () => {
    const { stdout } =
      runMain(`import { BasicTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
      const exporter = { export([span], done) { console.log(JSON.stringify(span.events[0].attributes)); done({ code: 0 }); }, async shutdown() {} };
      const span = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer('t').startSpan('list');
      await listUsers().catch((error) => span.recordException(error));
      span.end();`);
    expect(extractLineNumbers(JSON.parse(stdout)['exception.stacktrace'])).toEqual([blameLine, trailLine]);
  });

  const sentry = `import * as Sentry from '@sentry/node';
    const send = async ([, items]) => {
      for (const [{ type }, event] of items) if (type === 'event') console.log(JSON.stringify(event.exception.values[0]));
      return {};
    };
    Sentry.init({ dsn: 'http://key@127.0.0.1/1', transport: () => ({ send, flush: async () => true }) });`;
  const getInAppFrames = (event: string) =>
    JSON.parse(event)
      .stacktrace.frames.filter((frame: any) => frame.in_app)
      .reverse();

  it('for Sentry', () => {
    const { stdout } = runMain(`${sentry}
      await listUsers().catch(Sentry.captureException);
      await Sentry.flush();`);
    expect(getInAppFrames(stdout).slice(0, 2)).toMatchObject([
      { lineno: blameLine, context_line: expect.stringContaining('is_active') },
      { lineno: trailLine },
    ]);
  });

  it('for Sentry where it ends the process, and the terminal still gets the report', () => {
    const { stdout, stderr, status } = runMain(`${sentry}
      await listUsers();`);
    expect([status, getInAppFrames(stdout)[0].lineno]).toEqual([1, blameLine]);
    expect(stderr).toMatch(/'is_active'.*\n.*~{11} <--- HERE/);
  });
});

describe('built with the plugin', () => {
  async function buildBundle(cwd: string, origins: true | 'trails', minify: boolean): Promise<void> {
    await build({
      absWorkingDir: cwd,
      entryPoints: ['users.ts'],
      outfile: 'dist/users.cjs',
      bundle: true,
      minify,
      platform: 'node',
      external: libraries,
      plugins: [backtrail.esbuild({ origins })],
    });
  }

  it.each([true, 'trails'] as const)(
    'a minified build with origins: %s logs original lines, with no map',
    async (origins) => {
      const cwd = createProject({
        'main.cjs': `require('./dist/users.cjs').listUsers().catch(console.error);`,
      });
      await buildBundle(cwd, origins, true);
      expect(extractLineNumbers(runNode(['main.cjs'], { cwd }).stderr)).toContain(trailLine);
    },
  );

  it('Jest shows the line of the trail', async () => {
    const cwd = createProject({
      'users.test.cjs': `test('lists', () => require('./dist/users.cjs').listUsers());`,
    });
    await buildBundle(cwd, true, false);
    const jest = createRequire(import.meta.url).resolve('jest/bin/jest');
    const config = JSON.stringify({
      transform: {},
      testMatch: ['**/*.test.cjs'],
      cacheDirectory: join(cwd, 'cache'),
      watchman: false,
    });
    // Kysely is an ES module, which Jest can `require` only with this flag.
    const { stderr } = runNode(['--experimental-vm-modules', jest, '--runInBand', '--config', config], {
      cwd,
    });
    expect(extractLineNumbers(stderr), stderr).toEqual([trailLine]);
  });
});
