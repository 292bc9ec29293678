import { EventEmitter } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Kysely, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { Vector3 } from 'three';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const sqlite = new Database(':memory:');
sqlite.exec('create table users (id integer, active integer)'); // <- origin
const db = new Kysely({ dialect: new SqliteDialect({ database: sqlite }) });
const users = db.selectFrom('users').select('id');
const clock = new EventEmitter();
const step = new Vector3(1, 0, 0);
let position = new Vector3();

// Five calls per iteration: an unbounded chain, repeatedly mutated objects, and a long-lived shared base.
async function measureHeapAfter(callCount) {
  for (let iteration = 0; iteration < callCount / 5; iteration++) {
    position = position.clone().add(step);
    step.negate();
    clock.emit('tick', position);
    await Promise.resolve(users.clearWhere());
  }
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

function selectActiveUsers() {
  return users.where('is_active', '=', 1); // <- blame
}

const before = await measureHeapAfter(100_000);
console.log((await measureHeapAfter(10_000_000)) - before);
await selectActiveUsers().limit(10).execute();
