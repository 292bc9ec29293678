// @ts-nocheck -- The other workloads are JavaScript. This one is TypeScript so that tsx compiles it.
import { once } from 'node:events';
import { devNull } from 'node:os';
import express from 'express';
import Fastify from 'fastify';
import pino from 'pino';
import { serveTasks } from './serve.js';
import { openShop } from './shop.js';

const logger = pino({ level: 'error' }, pino.destination(devNull));

async function loadProduct(id: string): Promise<never> {
  await Promise.resolve();
  throw new Error(`Product ${id} does not exist.`);
}

async function startExpress(): Promise<string> {
  const app = express();
  app.get('/products/:id', async (request, response) => {
    response.json(await loadProduct(request.params.id));
  });
  app.use((error, _request, response, _next) => {
    logger.error(error);
    response.status(500).send('Failed');
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function startFastify(): Promise<string> {
  const db = await openShop('SQLite');
  const app = Fastify({ loggerInstance: logger });
  app.get('/products/:id', async (request) => {
    const query = db.selectFrom('products').select('title');
    return await query.where('id', '=', Number(request.params.id)).execute();
  });
  return app.listen({ host: '127.0.0.1', port: 0 });
}

const address = await (process.argv[2] === 'express' ? startExpress() : startFastify());
await serveTasks({ status: () => ({ address, usage: process.cpuUsage() }) });
