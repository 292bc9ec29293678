import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const PACKAGE_DIRECTORY = join(import.meta.dirname, '..');
const NEXT_COMMAND = join(PACKAGE_DIRECTORY, 'node_modules/next/dist/bin/next');

/** Turbopack follows no link out of its root, so the project is inside the workspace, and uses this package's dependencies. */
export function createNextProject(files: Record<string, string>): { root: string } & Disposable {
  const root = mkdtempSync(join(PACKAGE_DIRECTORY, '.temp-project-'));
  for (const [name, text] of Object.entries({ 'package.json': '{ "private": true }', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  cpSync(
    join(PACKAGE_DIRECTORY, 'node_modules/next/dist/next-devtools/server/font/geist-latin.woff2'),
    join(root, 'app/font.woff2'),
  );
  return { root, [Symbol.dispose]: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }) };
}

export function spawnNext(root: string, args: string[]) {
  const { NODE_ENV: _, ...env } = process.env;
  const child = spawn(process.execPath, [NEXT_COMMAND, ...args], {
    cwd: root,
    env: { ...env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  return { child, closed: once(child, 'close'), readLog: () => stripVTControlCharacters(output) };
}

/** Resolves when `next dev` or `next start` listens. */
export async function startNext(root: string, args: string[]) {
  const { child, closed, readLog } = spawnNext(root, [...args, '--hostname', '127.0.0.1', '--port', '0']);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const match = /(http:\/\/127\.0\.0\.1:\d+)[^]*Ready in/.exec(readLog());
      if (match) resolve(match[1]!);
    });
    void closed.then(() => reject(new Error(readLog())));
  });
  return {
    url,
    readLog,
    async [Symbol.asyncDispose]() {
      child.kill();
      await closed;
    },
  };
}
