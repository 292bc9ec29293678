import { chmodSync, globSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory } from '@backtrail/testkit';
import { crc32 } from 'node:zlib';
import { expect, it } from 'vitest';
import { runBacktrail } from './marked-programs.ts';

function createProject(files: Record<string, string>) {
  const [cwd, TMPDIR] = [createTempDirectory(files), createTempDirectory()];
  const getCacheDirectory = () =>
    join(
      TMPDIR,
      readdirSync(TMPDIR).find((name) => name.startsWith('backtrail-cache'))!,
    );
  return {
    cwd,
    getCacheDirectory,
    runEntry: (entry = 'main.ts') => runBacktrail(['run', entry], { cwd, env: { TMPDIR } }).stdout,
    listEntries: () =>
      readdirSync(getCacheDirectory()).flatMap((name) =>
        /^(?:swept$|bytecode-)/.test(name) ? [] : join(getCacheDirectory(), name),
      ),
  };
}

it('uses a cache entry only if it is complete, private and compiled from the same source', () => {
  const { cwd, getCacheDirectory, runEntry, listEntries } = createProject({
    'main.ts': "console.log('one' as string);",
  });
  const editCacheEntry = (edit: (text: string) => string) =>
    writeFileSync(listEntries()[0]!, edit(readFileSync(listEntries()[0]!, 'utf8')));
  const tamperWithEntry = () =>
    editCacheEntry((text) => {
      const [file, version, lengths] = JSON.parse(text.split('\n', 1)[0]!);
      const body = text.slice(text.indexOf('\n') + 1).replace(/'one'(?! as)/, "'two'");
      let offset = 0;
      const parts = lengths.map(([key, length]) => [
        key,
        Buffer.from(body.slice(offset, (offset += length))),
      ]);
      const checksum = parts.slice(1).reduce((sum, [key, bytes]) => crc32(bytes, crc32(key, sum)), 0);
      return `${JSON.stringify([file, version, lengths, checksum])}\n${body}`;
    });
  expect(runEntry()).toBe('one\n');
  tamperWithEntry();
  expect(runEntry()).toBe('two\n');
  editCacheEntry((text) => text.slice(0, -5));
  expect(runEntry()).toBe('one\n');
  tamperWithEntry();
  chmodSync(getCacheDirectory(), 0o777);
  expect(runEntry()).toBe('one\n');
  chmodSync(getCacheDirectory(), 0o700);
  writeFileSync(join(cwd, 'main.ts'), "console.log('six' as string);");
  expect(runEntry()).toBe('six\n');
});

it('evicts the entries of deleted modules', () => {
  const { cwd, getCacheDirectory, runEntry, listEntries } = createProject({
    'main.ts': `const fs = require('node:fs');
      for (let i = 0; i < 20; i++) {
        const file = __dirname + '/job' + i + '.ts';
        fs.writeFileSync(file, 'export const id: number = ' + i); require(file); fs.rmSync(file);
      }`,
    'other.ts': 'console.log(1 as number);',
  });
  runEntry();
  runEntry();
  // The marker, the entry, the last job that each run compiled, and a disabled directory for bytecode.
  expect(readdirSync(getCacheDirectory(), { recursive: true })).toHaveLength(6);
  // Once the marker is a day old, the next write evicts stale entries.
  rmSync(join(cwd, 'main.ts'));
  utimesSync(join(getCacheDirectory(), 'swept'), 0, 0);
  runEntry('other.ts');
  expect(listEntries()).toHaveLength(1);
});

it('caches bytecode, and leaves the compile cache to a program that enables it', () => {
  const { cwd, getCacheDirectory, runEntry } = createProject({
    'main.ts': "console.log(require('node:module').getCompileCacheDir() as unknown);",
  });
  const countBytecodeFiles = (directory: string, pattern: string) =>
    globSync(pattern, { cwd: directory }).length;
  expect([runEntry(), runEntry()]).toEqual(['undefined\n', 'undefined\n']);
  // The loader's own modules are among them, unless they load before the cache is enabled.
  expect(countBytecodeFiles(getCacheDirectory(), 'bytecode-*/*/*')).toBeGreaterThan(10);

  writeFileSync(
    join(cwd, 'main.ts'),
    `const { enableCompileCache } = require('node:module');
    console.log(enableCompileCache('own').status, enableCompileCache('other').status);
    require('./library.ts');`,
  );
  writeFileSync(join(cwd, 'library.ts'), 'exports.id = 1 as number;');
  expect([runEntry(), runEntry()]).toEqual(['1 2\n', '1 2\n']);
  expect(countBytecodeFiles(cwd, 'own/*/*')).toBeGreaterThan(0);
});
