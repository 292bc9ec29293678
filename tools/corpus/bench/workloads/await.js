import { serveTasks } from './serve.js';

const AWAIT_COUNT = 300_000;

async function computeLeaf(n) {
  return n & 1;
}
async function computeInner(n) {
  return (await computeLeaf(n)) + 1;
}
async function computeOuter(n) {
  return (await computeInner(n)) + 1;
}

const service = { computeLeaf };

await serveTasks({
  async loop() {
    let sum = 0;
    for (let n = 0; n < AWAIT_COUNT; n++) sum += await computeLeaf(n);
    return { operations: AWAIT_COUNT, sum };
  },
  async method() {
    let sum = 0;
    for (let n = 0; n < AWAIT_COUNT; n++) sum += await service.computeLeaf(n);
    return { operations: AWAIT_COUNT, sum };
  },
  async nested() {
    let sum = 0;
    for (let n = 0; n < AWAIT_COUNT / 3; n++) sum += await computeOuter(n);
    return { operations: AWAIT_COUNT, sum };
  },
});
