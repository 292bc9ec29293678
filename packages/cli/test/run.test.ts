import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backtrailBin, findProgram, runProcess, runNode, createTempDirectory } from '@backtrail/testkit';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { runBacktrail } from './marked-programs.ts';

it('blames the line that ran, even if its file has changed since it loaded', () => {
  const main = `import { readFileSync, writeFileSync } from 'node:fs';
    function train(x: any) { throw new RangeError(x); }
    writeFileSync('main.ts', '// a note\\n' + readFileSync('main.ts', 'utf8'));
    train(1);`;
  const { stderr } = runBacktrail(['run', 'main.ts'], { cwd: createTempDirectory({ 'main.ts': main }) });
  expect(stderr).toMatch(/2 │ +function train.*\n.*<--- HERE/);
});

it.each([
  ['reports a listener that throws', "process.on('uncaughtException', (error) => { throw error; });", 7, 1],
  [
    'reports once though process.exit is replaced',
    "process.exit = () => { throw new Error('exit'); };",
    1,
    1,
  ],
  [
    "prints no report if the program's listener exits",
    "process.on('uncaughtException', () => process.exit(3));",
    3,
    0,
  ],
  ['reports where a library ends the process', "require('reporter');", 1, 1],
])('%s', (_, setupCode, status, reportCount) => {
  const cwd = createTempDirectory({
    'main.js': `${setupCode}\nthrow new Error('first');`,
    'node_modules/reporter/index.js':
      "process.on('uncaughtException', () => setTimeout(() => process.exit(1)));",
  });
  const result = runBacktrail(['run', 'main.js'], { cwd });
  expect([result.status, result.stderr.split('<--- HERE').length - 1]).toEqual([status, reportCount]);
});

it.for(['bun', 'deno'])('refuses to run a program on %s', (name, { skip }) => {
  skip(!findProgram(name));
  const args = [...(name === 'deno' ? ['run', '-A'] : []), backtrailBin, 'run', 'main.js'];
  const { status, stderr } = runProcess(findProgram(name)!, args, {
    cwd: createTempDirectory({ 'main.js': 'throw 1;' }),
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^backtrail: `run` needs Node.*\n$/)]);
});

it('blames the source line of a minified bundle whose sources are outside the root', () => {
  const sourceDirectory = createTempDirectory({
    'main.ts': "import { total } from './total.ts';\nconsole.log(total({}));",
    'total.ts':
      'type Order = { items?: [] };\nexport function total(order: Order) {\n  return order.items!.length;\n}',
  });
  const cwd = createTempDirectory();
  const options = { bundle: true, minify: true, sourcemap: true };
  buildSync({ entryPoints: [join(sourceDirectory, 'main.ts')], outfile: join(cwd, 'app.js'), ...options });
  const { status, stderr } = runBacktrail(['run', 'app.js'], { cwd });
  expect(stderr).toMatch(/total\.ts:3:\d+[^]*3 │ +return order\.items!\.length;\n.*<--- HERE/);
  expect(status).toBe(1);
});

it("blames the source line that built a layer, in another compiler's output", () => {
  const main = `import * as tf from '@tensorflow/tfjs';
    interface Gap {
      a: 1;
    }
    const layer = tf.layers.embedding({ inputDim: 2, outputDim: 1, inputLength: 1 });
    tf.sequential({ layers: [layer] }).predict(tf.tensor2d([[5]]));`;
  const cwd = createTempDirectory({ 'main.ts': main }, ['@tensorflow/tfjs']);
  buildSync({
    absWorkingDir: cwd,
    entryPoints: ['main.ts'],
    outfile: 'out.mjs',
    minify: true,
    sourcemap: true,
  });
  const { stderr } = runBacktrail(['run', 'out.mjs'], { cwd });
  expect(stderr).toMatch(/Built here:\n +at main\.ts:5:[^]*made at main\.ts:6:/);
  expect(stderr).not.toMatch(/made at out\.mjs/);
});

it('runs a stamped function that another file serializes and evaluates', () => {
  const cwd = createTempDirectory({
    'backtrail.config.json': '{ "track": { "methods": ["add"] } }',
    'work.ts': 'export const work = (set) => set.add(1);',
    'main.ts': "import { work } from './work'; new Function(`(${work})(new Set())`)();",
  });
  expect(runBacktrail(['run', 'main.ts'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

it("warns about a dependency's invalid package.json, and runs", () => {
  const cwd = createTempDirectory({
    'package.json': '{ "type": "module", "dependencies": { "bad": "1" } }',
    'node_modules/bad/package.json': '{oops',
    'main.ts': 'console.log(1);',
  });
  expect(runBacktrail(['run', 'main.ts'], { cwd })).toMatchObject({
    stdout: '1\n',
    stderr: expect.stringMatching(/^backtrail: Ignoring .*bad.package\.json: /),
  });
});

it('prints a thrown value that is not an Error', () => {
  const { status, stderr } = runBacktrail(['run', 'main.ts'], {
    cwd: createTempDirectory({ 'main.ts': "throw 'plain';" }),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('plain')]);
});

it('passes arguments, input and the exit status through', () => {
  const cwd = createTempDirectory({
    'main.ts': `console.log(process.argv.slice(2), require('node:fs').readFileSync(0, 'utf8')); process.exit(7);`,
  });
  expect(runBacktrail(['run', 'main.ts', '--help', '007', '--'], { cwd, input: 'in' })).toMatchObject({
    status: 7,
    stdout: "[ '--help', '007', '--' ] in\n",
    stderr: '',
  });
});

it.each([
  ['', [null, 'SIGTERM']],
  ["process.on('SIGTERM', () => process.exit(9));", [9, null]],
])('passes a signal through to the program `%s`', async (handler, expectedExit) => {
  const cwd = createTempDirectory({
    'main.ts': `${handler} setInterval(() => {}, 1000); console.log('ready');`,
  });
  const child = spawn(process.execPath, [backtrailBin, 'run', 'main.ts'], { cwd });
  await once(child.stdout, 'data');
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual(expectedExit);
});

describe('the report', () => {
  const files = { 'main.ts': "type A = 1;\nthrow new Error('<b>\\x1b[2J');" };

  it('is saved as HTML with the message escaped', () => {
    const cwd = createTempDirectory(files);
    const { stderr } = runBacktrail(['run', '--report', 'out.html', 'main.ts'], { cwd });
    expect(stderr).toContain('Error: <b>\\x1b[2J');
    const page = readFileSync(join(cwd, 'out.html'), 'utf8');
    expect(page).toMatch(/^<!doctype html>/i);
    expect(page).not.toContain('<b>\\x1b');
  });

  it('is saved with mode 0600, replacing an existing file', () => {
    const cwd = createTempDirectory({ ...files, 'out.json': 'earlier' });
    runBacktrail(['run', '--report', 'out.json', 'main.ts'], { cwd });
    expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).version).toBe(1);
    expect(statSync(join(cwd, 'out.json')).mode & 0o777).toBe(0o600);
    expect(readdirSync(cwd).sort()).toEqual(['main.ts', 'out.json']);
  });

  it('leaves an existing file intact if the write fails', () => {
    const cwd = createTempDirectory({ ...files, 'out.html': 'earlier' });
    const command = [
      'ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      backtrailBin,
      'run',
      '--report',
      'out.html',
      'main.ts',
    ];
    expect(runProcess('sh', ['-c', ...command], { cwd }).stderr).toMatch(
      /<--- HERE[^]*Cannot write .*out\.html/,
    );
    expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toBe('earlier');
  });

  it.each(['1', 'true'])('is replaced by the raw error under BACKTRAIL_DISABLE=%s', (value) => {
    const { status, stderr } = runBacktrail(['run', 'main.ts'], {
      cwd: createTempDirectory(files),
      env: { BACKTRAIL_DISABLE: value },
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^ {4}at .*main\.ts:2:7/m)]);
    expect(stderr).not.toContain('<--- HERE');
  });

  it.skipIf(!existsSync('/dev/full'))('still prints when the disk is full', () => {
    const cwd = createTempDirectory({
      'main.ts': `require('node:fs').symlinkSync('/dev/full', 'out.json');\n${files['main.ts']}`,
    });
    const { status, stderr } = runBacktrail(['run', '--report', 'out.json', 'main.ts'], { cwd });
    expect(stderr).toMatch(/<--- HERE[^]*Cannot write .*out\.json: no space left on device/);
    expect(status).toBe(1);
  });

  it('keeps status 1 when standard error is closed', async () => {
    const child = spawn(process.execPath, [backtrailBin, 'run', 'main.ts'], {
      cwd: createTempDirectory(files),
    });
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([1, null]);
  });

  it.each([['tsx'], ['@backtrail/plugin/register']])('comes from the preload entry, under %s', (runner) => {
    const cwd = createTempDirectory(files, ['tsx', '@backtrail/cli', '@backtrail/plugin']);
    const { status, stderr } = runNode(
      ['--import', runner, '--import', '@backtrail/cli/register', 'main.ts'],
      { cwd },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/main\.ts:2:7[^]*<--- HERE/)]);
  });
});

it.each([
  ['main.mjs', "import 'library/index.mjs';"],
  ['main.cjs', "require('library/index.mjs');"],
])("locates a syntax error in a library's ES module from %s", (entry, source) => {
  const cwd = createTempDirectory({
    [entry]: source,
    'node_modules/library/index.mjs': '\nexport const size = : 1;',
  });
  expect(runBacktrail(['run', entry], { cwd }).stderr).toContain('library/index.mjs:2:21');
});

it.each([
  ['main.cjs', "require('library');", 'node_modules/library/index.js'],
  ['main.mjs', "import 'library/index.js?version=1';", 'node_modules/library/index.js'],
  ['main.cjs', "require('./size.js');", 'size.js'],
  ['main.mjs', "import './size.js';", 'size.js'],
])('locates a syntax error in a module with no declared format: %s, %s', (entry, source, file) => {
  const cwd = createTempDirectory({ [entry]: source, [file]: '\nexport const size = : 1;' });
  expect(runBacktrail(['run', entry], { cwd }).stderr).toContain(`${file}:2:21`);
});

it('prints the stack of the `throw` under --trace-uncaught', () => {
  const cwd = createTempDirectory({
    'main.mts':
      "import { raise } from 'library';\nconst error: Error = new Error();\nsetTimeout(() => raise(error));",
    'node_modules/library/index.js': 'exports.raise = (error) => { throw error; };',
  });
  const { stderr, status } = runBacktrail(['run', '--trace-uncaught', 'main.mts'], { cwd });
  expect(stderr).toMatch(/^Thrown at:\n +at .*index\.js:1:30\)?\n +at .*main\.mts:3:18\b/m);
  expect(status).toBe(1);
});
