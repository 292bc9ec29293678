import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { backtrailBin, createTempDirectory, runNode } from '@backtrail/testkit';
import { describe, expect, it } from 'vitest';

const runBacktrail = (cwd: string, ...args: string[]) => runNode([backtrailBin, ...args], { cwd });
const DECORATORS = JSON.stringify({
  compilerOptions: { target: 'ES2022', experimentalDecorators: true, emitDecoratorMetadata: true },
});

describe('run --report-caught', () => {
  it("reports a NestJS handler's error once, and counts its repeats", () => {
    const main = `import 'reflect-metadata';
      import { Controller, Get, Module, Param } from '@nestjs/common'; import { NestFactory } from '@nestjs/core';
      @Controller() class Plans {
        private plans = new Map([['free', { price: 0 }]]);
        @Get(':name') getPrice(@Param('name') name: string) {
          const plan = this.plans.get(name)!;
          return plan.price;
        }
      }
      @Module({ controllers: [Plans] }) class App {}
      const app = await NestFactory.create(App, { logger: ['error'] });
      await app.listen(0, '127.0.0.1');
      for (const name of ['free', 'a', 'b', 'c']) console.log((await fetch(\`\${await app.getUrl()}/\${name}\`)).status);
      await app.close();`;
    const cwd = createTempDirectory(
      { 'package.json': '{ "type": "module" }', 'tsconfig.json': DECORATORS, 'src/main.ts': main },
      ['@nestjs/common', '@nestjs/core', '@nestjs/platform-express', 'reflect-metadata'],
    );
    const { status, stdout, stderr } = runBacktrail(cwd, 'run', '--report-caught', 'src/main.ts');
    expect([status, stdout]).toEqual([0, '200\n500\n500\n500\n']);
    expect(stderr.match(/^backtrail: .*/gm)).toEqual([
      'backtrail: The program caught this error:',
      'backtrail: TypeError at src/main.ts:6:35 has occurred 2 times.',
      'backtrail: TypeError at src/main.ts:6:35 has occurred 3 times.',
    ]);
    expect(stderr).toMatch(/6 │ +const plan = .*\n.*<--- HERE/);
  });

  const runProgram = (code: string) =>
    runBacktrail(createTempDirectory({ 'main.mjs': code }), 'run', '--report-caught', 'main.mjs');
  const countReports = (stderr: string) => stderr.match(/<--- HERE/g)?.length ?? 0;

  it.each([
    ['an error whose stack is never read', "try { JSON.parse('{'); } catch {}"],
    ['a captured stack', 'console.log(new Error().stack.length > 0);'],
  ])('prints nothing for %s', (_, code) => {
    expect(runProgram(code)).toMatchObject({ status: 0, stderr: '' });
  });

  it('reports a fatal error once', () => {
    const { status, stderr } = runProgram(
      'try { null.x; } catch (error) { console.log(error.stack.length); throw error; }',
    );
    expect([status, countReports(stderr)]).toEqual([1, 1]);
    expect(stderr).not.toContain('caught this');
  });

  it('reports an error and its cause together, with the trail, before an explicit exit', () => {
    const { status, stderr } = runProgram(`import { readFile } from 'node:fs/promises';
      const load = () => readFile('missing');
      try { await load(); } catch (cause) { console.log(new Error('Cannot start', { cause })); process.exit(3); }`);
    expect([status, stderr.match(/caught this/g)?.length]).toEqual([3, 1]);
    expect(stderr).toMatch(/Cannot start[^]*main\.mjs:2:/);
  });
});

describe("run with a package's command", () => {
  it('runs Mocha on TypeScript, with trails', () => {
    const cwd = createTempDirectory(
      {
        'package.json': '{ "type": "module", "devDependencies": { "mocha": "*" } }',
        'test/load.ts': `import { readFile } from 'node:fs/promises';
          enum Name { Missing = 'missing' }
          const load = () => readFile(Name.Missing);
          it('loads', async () => { await load(); });`,
      },
      ['mocha'],
    );
    const { status, stdout } = runBacktrail(cwd, 'run', 'mocha', 'test/load.ts');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/1 failing[^]*load\.ts:3:/)]);
  });

  it("runs TypeORM's migrations", () => {
    const cwd = createTempDirectory(
      {
        'package.json': '{ "dependencies": { "typeorm": "*" } }',
        'tsconfig.json': DECORATORS,
        'src/data-source.ts': `import { DataSource, type QueryRunner } from 'typeorm';
          class AddBooks1700000000000 {
            async up(runner: QueryRunner) { await runner.query('create table books (id integer)'); }
            async down() {}
          }
          export default new DataSource({ type: 'sqljs', migrations: [AddBooks1700000000000] });`,
      },
      ['typeorm', 'sql.js'],
    );
    const { status, stdout } = runBacktrail(
      cwd,
      'run',
      'typeorm',
      'migration:run',
      '-d',
      'src/data-source.ts',
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('has been executed successfully')]);
  });

  it('names both causes for an unknown entry', () => {
    expect(runBacktrail(createTempDirectory(), 'run', 'mocha')).toMatchObject({
      status: 2,
      stderr: 'backtrail: Cannot run mocha: no such file, and no dependency has such a command.\n',
    });
  });
});

describe('explain --passthrough', () => {
  const cwd = createTempDirectory({
    'main.js': 'const order = {};\ntry { order.items.length; } catch (error) { console.log(error.stack); }',
  });
  const stack = runNode(['main.js'], { cwd }).stdout;
  const startExplain = () => spawn(process.execPath, [backtrailBin, 'explain', '--passthrough'], { cwd });

  it('copies every byte, and adds each report after its entry', async () => {
    const before = Buffer.concat([Buffer.from([0xff, 0, 0x1b, 13, 10]), Buffer.from(stack)]);
    const json = `${JSON.stringify({ stack: stack.replace('TypeError', 'RangeError') })}\n`;
    const child = startExplain();
    child.stdin.end(Buffer.concat([before, Buffer.from(`GET /\n${json}no line break`)]));
    const output = await buffer(child.stdout);
    expect(output.subarray(0, before.length)).toEqual(before);
    const [firstReport, secondReport] = output.subarray(before.length).toString().split(`GET /\n${json}`);
    expect(firstReport).toMatch(/^── line 2 [^]*<--- HERE[^]*TypeError.*\n$/);
    expect(secondReport).toMatch(/^\n── line [^]*RangeError.*\nno line break$/);
  });

  it('holds back neither a partial line nor the last report, and outlasts an interrupt', async () => {
    const child = startExplain();
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    const waitForOutput = (text: string) => expect.poll(() => output, { timeout: 20_000 }).toContain(text);
    child.stdin.write('compiling');
    await waitForOutput('compiling');
    child.stdin.write(`\n${stack}`);
    await waitForOutput('<--- HERE');
    child.kill('SIGINT');
    child.stdin.end('shutting down\n');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(output.endsWith('shutting down\n')).toBe(true);
  });
});
