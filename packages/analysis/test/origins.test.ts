import { describe, expect, it } from 'vitest';
import { analyzeInFiles, getOriginLine, runAndAnalyze, type Files } from './support.ts';

/** Each program marks its origin with `// origin`. The key is a part of the expected reason. */
const PROGRAMS: [reason: string, program: string | Files][] = [
  [
    'found no element',
    `const find = (id) => [{ id: 1 }].find((row) => row.id === id); // origin\nfind(2).id;`,
  ],
  [
    '`row.createdAt` is missing, or is not a valid date',
    `const format = (text) => new Date(text)\n.toISOString();\nconst row = JSON.parse('{}');\nformat(row.createdAt); // origin`,
  ],
  [
    '`row.username`',
    `const row = { ...require('node:os').userInfo(), id: 1 };\nconst text = row.username; // origin\nJSON.parse(text);`,
  ],
  ['found no entry', `const byId = new Map([[1, {}]]);\nconst row = byId.get(2); // origin\nrow.id;`],
  ['found no match', `const match = 'a'.match(/b/); // origin\nconst [text] = match;`],
  [
    'It has id, plan_code. The nearest is `plan_code`',
    `const user = { id: 1, plan_code: 'a' };\nconst code = user.planCode; // origin\ncode.trim();`,
  ],
  [
    'no element at index',
    `const rows = [{}].filter(() => false);\nconst last = rows[rows.length]; // origin\nlast.id;`,
  ],
  [
    'No case matched',
    `function create(kind) {\nswitch (kind) { // origin\ncase 'a': return {};\n}\n}\ncreate('b').id;`,
  ],
  [
    'caught an error',
    `function read() {\ntry { return [JSON.parse('{')]; }\ncatch {} // origin\n}\nread().length;`,
  ],
  [
    'omits argument 2, `options`, of `send`',
    `function send(to, options) {\nreturn options.retries;\n}\nsend(1, {});\nsend(2); // origin`,
  ],
  [
    'declared here without a value',
    `class Queue {\nitems; // origin\nadd() { this.items.push(1); }\n}\nnew Queue().add();`,
  ],
  [
    'was set to null',
    `class Client {\nsocket = null;\nopen() { this.socket = {}; }\nclose() { this.socket = null; } // origin\nsend() { this.socket.id; }\n}\nconst client = new Client();\nclient.open();\nclient.close();\nclient.send();`,
  ],
  [
    'starts as null',
    `class Client {\nsocket = null; // origin\nopen() { this.socket = {}; }\nclose() { this.socket = null; }\nsend() { this.socket.id; }\n}\nconst client = new Client();\nclient.send();\nclient.close();`,
  ],
  [
    'This is an object',
    {
      'main.js': `const Mailer = require('./mailer.js');\nnew Mailer();`,
      'mailer.js': `class Mailer {}\nmodule.exports = { Mailer }; // origin`,
    },
  ],
  [
    'no entry for that key',
    `const groups = Map.groupBy([1], (n) => n % 2);\nconst even = groups.get(0); // origin\n[...even];`,
  ],
  [
    'set to null here',
    `const session = { user: {} };\nasync function read() { if (!session.user) return; await 0; session.user.id; }\nconst pending = read();\nsession.user = null; // origin\nawait pending;`,
  ],
  ['was deleted', `const job = { run() {} };\ndelete job.run; // origin\njob.run();`],
  [
    'variable UNSET_EXAMPLE is not set',
    `const config = { path: process.env.UNSET_EXAMPLE }; // origin\nrequire('node:path').join(config.path, 'a');`,
  ],
  [
    'loses its `this`',
    `class Counter {\nadd() { return this.count; }\n}\nconst { add } = new Counter(); // origin\nadd();`,
  ],
  ['returns a promise', `const load = async () => [];\nconst rows = load(); // origin\nrows.map(String);`],
  [
    'not a number',
    `const days = Number('30d'); // origin\nconst end = new Date(Date.now() + days * 1000);\nend.toISOString();`,
  ],
  ['is an object', `const send = (body) =>\nJSON.parse(body);\nsend({ a: 1 }); // origin`],
  [
    'found no element',
    `const [first, second] = await Promise.all([\nPromise.resolve([1].at(0)),\nPromise.resolve([{}]).then((rows) => rows.find(() => false)), // origin\n]);\nsecond.id;`,
  ],
  [
    'has no property `next`',
    `let node = { next: { last: true } };\nfor (;;) {\nnode.id;\nnode = node.next; // origin\n}`,
  ],
  [
    'The key here is `cached`',
    `function create() {\nreturn { cached: new Map() }; // origin\n}\nconst state = create();\nstate.cache.get(1);\nstate.cache.clear();`,
  ],
  [
    'in the cycle a.js → b.js → a.js',
    {
      'main.js': `require('./a.js').start();`,
      'a.js': `const b = require('./b.js');\nmodule.exports = { start: () => b.run(), stop() {} };`,
      'b.js': `const { stop } = require('./a.js'); // origin\nexports.run = () => stop();`,
    },
  ],
];

it.each(PROGRAMS)('finds the origin: %s', async (reason, program) => {
  const diagnosis = await runAndAnalyze(program);
  expect(getOriginLine(diagnosis, program), JSON.stringify(diagnosis)).toContain('// origin');
  expect(diagnosis!.steps[0].reason).toContain(reason);
});

it.each([
  [
    'is not awaited',
    `class Store {\nasync connect() { await 0; this.client = {}; }\nread() { this.client.id; }\n}\nconst store = new Store();\nstore.connect(); // origin\nstore.read();`,
  ],
  [
    'found no entry',
    `function* list() {\nyield new Map().get(1); // origin\n}\nfor (const row of list())\nrow.id;`,
  ],
  ['This argument is a string', `function greet(user) {\nuser.profile.name;\n}\ngreet('a'); // origin`],
  [
    "superclass's constructor",
    `class View {\nconstructor() { this.render(); }\n}\nclass List extends View {\nitems = []; // origin\nrender() { this.items.join(); }\n}\nnew List();`,
  ],
  [
    'no element at index',
    `const stack = [{}];\nlet current = stack[0];\nconst controller = new AbortController();\ncontroller.signal.onabort = () => { current = stack[stack.length]; }; // origin\ncontroller.abort();\n(() => current.id)();`,
  ],
])('finds the origin from the order of events: %s', async (reason, program) => {
  const diagnosis = await runAndAnalyze(program);
  expect(getOriginLine(diagnosis, program), JSON.stringify(diagnosis)).toContain('// origin');
  expect(diagnosis!.steps[0].reason).toContain(reason);
});

it.each([
  `class Cart { get total() { return 3; } }\nnew Cart().total();`,
  `function getBounds() { return { minimum: 1 }; }\nconst [minimum] = getBounds();`,
  `const user = [].find(Boolean);\nif (!user) user.id;`,
  `const user = [].find(Boolean);\n!user && user.id;`,
  `const createTags = () => new Set();\ncreateTags().push(1);`,
  `const session = { account: new Map([[1, {}]]).get(1) };\nfor (const key of Object.keys(session)) delete session[key];\nsession.account.id;`,
  `class Session { constructor() { this.user = [{}].find(Boolean); } }\nclass Guest extends Session { user; } new Guest().user.id;`,
])('states no origin on the correct first line of %j', async (program) => {
  expect(getOriginLine(await runAndAnalyze(program), program)).not.toBe(program.split('\n')[0]);
});

describe('where the origin is not certain', () => {
  it('lists the candidates', async () => {
    const diagnosis = await runAndAnalyze(
      `const a = [].find(Boolean);\nconst b = new Map().get(1);\n(Math.random() < 2 ? a : b).id;`,
    );
    expect(diagnosis).toMatchObject({
      certainty: 'candidates',
      steps: [{ frame: { line: 1 } }, { frame: { line: 2 } }],
    });
  });

  it('leaves out a candidate that a condition excludes', async () => {
    const program = `const a = [{}].find(Boolean);\nif (!a) throw new Error();\nconst b = new Map().get(1); // origin\n(Math.random() > 2 ? a : b).id;`;
    expect(getOriginLine(await runAndAnalyze(program), program)).toContain('// origin');
  });

  it('says where the value was last known', async () => {
    const diagnosis = await runAndAnalyze(
      `function getFirst() {\nconst row = arguments[0];\nrow.id;\n}\ngetFirst();`,
    );
    expect(diagnosis).toMatchObject({ certainty: 'lastKnown', steps: [{ frame: { line: 2 } }] });
  });

  const frames = [{ file: 'main.js', line: 2, column: 5, name: null, user: true }];
  it.each([
    ['has changed', 'const row = [].at(0);\nrow.other;'],
    ['does not parse', 'const row = = [].at(0);\nrow.id;'],
  ])('finds nothing in a file that %s', (_, source) => {
    expect(
      analyzeInFiles({ 'main.js': source }, "Cannot read properties of undefined (reading 'id')", frames),
    ).toBeUndefined();
  });
});

it("explains a lookup's undefined key", async () => {
  const diagnosis =
    await runAndAnalyze(`const findPlan = (code) => [{ code: 'a' }].find((plan) => plan.code === code);
    const customer = { id: 1, plan_code: 'a' };
    findPlan(customer.planCode).price;`);
  expect(diagnosis!.notes).toMatchObject([
    { frame: { line: 3 }, reason: expect.stringContaining('It has id, plan_code') },
  ]);
});

it('quotes no value', async () => {
  const diagnosis = await runAndAnalyze(
    `const tokens = new Map([['a', 'private-1']]);\nconst token = tokens.get('private-2');\ntoken.trim();`,
  );
  expect(JSON.stringify(diagnosis)).toMatch(/^(?!.*private).*found no entry/);
});

it.each([
  "Cannot read properties of undefined (reading 'id')",
  'can\'t access property "id", row is undefined',
  'row is undefined',
  "undefined is not an object (evaluating 'row.id')",
])('reads the wording %s, in TypeScript with a byte-order mark and CRLF', (message) => {
  const files = { 'main.ts': '\uFEFFconst row = new Map<string, Row>().get(key)!;\r\n(row as Row).id;\r\n' };
  const diagnosis = analyzeInFiles(files, message, [
    { file: 'main.ts', line: 2, column: 14, name: null, user: true },
  ]);
  expect(diagnosis).toMatchObject({
    certainty: 'origin',
    steps: [{ frame: { line: 1, column: 36 }, length: 3 }],
  });
});

it('follows a prop to the JSX element that omits it', () => {
  const files = {
    'app.jsx':
      'function Name({ user }) {\nreturn <b>{user.name}</b>;\n}\nexport const page = <Name id={1} />;',
  };
  const frames = [{ file: 'app.jsx', line: 2, column: 17, name: 'Name', user: true }];
  const diagnosis = analyzeInFiles(files, "Cannot read properties of undefined (reading 'name')", frames);
  expect(diagnosis!.steps[0]).toMatchObject({
    frame: { line: 4 },
    reason: 'This element has no attribute `user`.',
  });
});
