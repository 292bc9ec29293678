// `node bench/start-up-server.bench.ts DIRECTORY ENTRY PORT` times an installed TypeScript server until it listens.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { compareStartUp, type Timer } from './start-up.ts';

const POLL_INTERVAL_MS = 5;
const TIMEOUT_MS = 60_000;

const [directory, entry, port] = process.argv.slice(2);

async function isListening(): Promise<boolean> {
  const socket = connect(Number(port), '127.0.0.1');
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

const timeUntilListening: Timer = async ([program, ...args], cwd, env) => {
  if (await isListening()) throw new Error(`Port ${port} is already in use.`);
  const start = performance.now();
  const server = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(server, 'close');
  let stderr = '';
  server.stderr.on('data', (chunk) => (stderr += chunk));
  try {
    while (!(await isListening())) {
      if (server.exitCode !== null || performance.now() - start > TIMEOUT_MS)
        throw new Error(`The server did not listen on port ${port}.\n${stderr}`);
      await setTimeout(POLL_INTERVAL_MS);
    }
    const time = (performance.now() - start) * 1e6;
    // A runner may write its cache after the server has started.
    await setTimeout(500);
    return time;
  } finally {
    server.kill();
    await closed;
  }
};

if (directory && entry && port) {
  const targets = { cold: { tsx: 1 } };
  await compareStartUp(directory, resolve(directory), {
    rounds: 5,
    entry,
    targets,
    timer: timeUntilListening,
  });
} else
  console.log(
    '\nSkipped: start-up of a server. Run `node bench/start-up-server.bench.ts DIRECTORY ENTRY PORT`.',
  );
