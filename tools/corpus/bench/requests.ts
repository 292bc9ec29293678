import { Pool } from 'undici';
import type { RunTask } from './workers.ts';

export const CONNECTION_COUNT = 16;
const REQUEST_COUNT = 800;

interface Status {
  address: string;
  usage: NodeJS.CpuUsage;
}

/** Sends `REQUEST_COUNT` requests on all connections, and returns the nanoseconds per request. */
export async function measureRequests(
  runTask: RunTask,
  expectedStatus = 200,
): Promise<{ wall: number; cpu: number }> {
  const { result: before } = await runTask<Status>('status');
  const pool = new Pool(before.address, { connections: CONNECTION_COUNT });
  const start = performance.now();
  const connections = Array.from({ length: CONNECTION_COUNT }, async () => {
    for (let n = 0; n < REQUEST_COUNT / CONNECTION_COUNT; n++) {
      const { statusCode, body } = await pool.request({ method: 'GET', path: `/products/${n}` });
      if (statusCode !== expectedStatus)
        throw new Error(`Expected status ${expectedStatus}; received ${statusCode}: ${await body.text()}`);
      await body.dump();
    }
  });
  await Promise.all(connections);
  const wall = (performance.now() - start) * 1e6;
  const { result: after } = await runTask<Status>('status');
  await pool.close();
  const cpu = (after.usage.user + after.usage.system - before.usage.user - before.usage.system) * 1000;
  return { wall: wall / REQUEST_COUNT, cpu: cpu / REQUEST_COUNT };
}
