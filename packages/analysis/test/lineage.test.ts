import { analyzeLineage } from '@backtrail/analysis';
import { expect, it } from 'vitest';
import { createHost, type Files } from './support.ts';

// `‸` marks the failing call. `blame` marks the line in `builtAt`, and `listed` each line of the origins.
const IMPORT = "import lib from 'lib';";
const NO_COLUMN = 'no such column: emial';

function analyze(message: string, given: string | Files) {
  const sources = typeof given === 'string' ? { 'main.ts': IMPORT + given } : given;
  const frames = Object.entries(sources).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => {
      const column = line.indexOf('‸') + 1;
      return column > 0 ? { file, line: index + 1, column, name: null, user: true } : [];
    }),
  );
  const libraryFrame = { file: 'node_modules/lib/index.js', line: 1, column: 1, name: null, user: false };
  const files = Object.fromEntries(
    Object.entries(sources).map(([file, text]) => [file, text.replaceAll('‸', '')]),
  );
  const result = analyzeLineage(
    { errors: [{ name: 'Error', message }], frames: [...frames, libraryFrame] },
    createHost(files),
  );
  const findMarked = (marker: string) =>
    Object.entries(files).flatMap(([file, text]) =>
      text
        .split('\n')
        .flatMap((line, index) => (line.includes(`// ${marker}`) ? `${file}:${index + 1}` : [])),
    );
  return { result, files, expected: { blame: findMarked('blame'), listed: findMarked('listed').sort() } };
}

const CASES: Record<string, [message: string, program: string | Files]> = {
  'a step of a chain in a helper': [
    NO_COLUMN,
    `
    function selectActive() {
      return lib.connect().select('id')
        .where('emial') // blame
        .where('name');
    }
    await selectActive().‸run();`,
  ],
  'a promise that is passed without an await': [
    "Unsupported input '[object Promise]' of type object",
    `
    const loadImage = async (name) => name;
    const background = await loadImage('a');
    const logo = loadImage('b'); // blame
    lib.‸compose([{ input: background }, { input: logo }]);`,
  ],
  'a name in the only text that the call is given': [
    'Rule "Digits" is not defined',
    `
    const grammar = \`
      Digit = [0-9] // listed
      Integer = Digits // blame
    \`;
    lib.‸generate(grammar);`,
  ],
  'no line, where other data may lack the name': [
    '"total" is not defined',
    `
    const template = '{{total}}'; // listed
    lib.‸render(template, { sum: 1 });`,
  ],
  'a name in JSON that has empty strings': [
    'No match for {"hash":"","name":"profile"}',
    `
    const router = lib.createRouter([ // listed
      { path: '/account', redirect: { name: 'profile' } }, // blame
    ]);
    router.‸start();`,
  ],
  'the one entry of a list that lacks a method': [
    'step.run is not a function',
    `
    const runner = lib.createRunner([ // listed
      { name: 'first', run() {} },
      { name: 'second', start() {} }, // blame
    ]);
    runner.‸execute();`,
  ],
  'no line, where two registered objects lack a method': [
    'rule.replace is not a function',
    `
    const converter = lib.create(); // listed
    converter.addRule({ filter: 'a', replace() {} });
    converter.addRule({ filter: 'b', render() {} }); // listed
    converter.addRule({ filter: 'c', format() {} }); // listed
    converter.‸convert();`,
  ],
  'no list that enumerates the names in the message': [
    'Cycle found: "config" -> "logger"',
    `
    const graph = lib.create(); // listed
    for (const name of ['config', 'logger']) graph.addNode(name); // listed
    graph.addEdge('config', 'logger'); // listed
    graph.addEdge('logger', 'config'); // listed
    graph.‸sort();`,
  ],
  'no line, and lists a name with two letters swapped': [
    'Token "mention" was not found',
    `
    const parser = lib.create({ // listed
      name: 'mentoin', // listed
      level: 'inline',
    });
    parser.‸parse(process.argv[2]);`,
  ],
  'no line, and lists another method that took the name': [
    'Type with the name comments has already been defined',
    `
    const store = lib.create(); // listed
    const countComments = () => store.getMap('comments').size; // listed
    const countTitles = () => store.getMap('titles').size;
    console.log(countComments(), countTitles());
    store.‸getArray('comments');`,
  ],
  'no line, and lists the values that were bound to a statement': [
    'invalid input syntax for type date',
    `
    const connection = lib.connect(); // listed
    connection.setTimeout(5);
    const statement = connection.prepare('select $1'); // listed
    statement.bind(1, 'Friday'); // listed
    statement.‸run();`,
  ],
  'no line, and lists each link of a registration': [
    "Cannot read properties of undefined (reading 'options')",
    `
    lib.define() // listed
      .attribute('name', ['frist']) // listed
      .attribute('email'); // listed
    lib.‸build();`,
  ],
  'a conditional step': [
    NO_COLUMN,
    `
    let query = lib.connect().select('id');
    if (process.argv[2]) query = query.where('emial'); // blame
    query.‸run();`,
  ],
  'one of two uses of a shared base': [
    NO_COLUMN,
    `
    const base = lib.connect().select('id');
    const first = base.where('emial');
    const second = base.where('emial'); // blame
    await second.‸run();`,
  ],
  'a change to a mutable builder, awaited as a thenable': [
    NO_COLUMN,
    `
    const query = lib.connect().select('id');
    query.add('emial'); // blame
    query.add('name');
    ‸await query;`,
  ],
  "a statement in a builder's callback": [
    NO_COLUMN,
    `
    const query = lib.connect().modify((builder) => {
      builder.add('emial'); // blame
    });
    query.‸run();`,
  ],
  'one member of a table of templates': [
    'Missing helper: "mony"',
    `
    const templates = {
      head: lib.template('{{mony}}'),
      total: lib.template('{{mony}}'), // blame
    };
    templates.‸total({});`,
  ],
  'a tagged fragment': [
    NO_COLUMN,
    `
    const filter = lib.sql\`emial is null\`; // blame
    await lib.‸sql\`select 1 where \${filter}\`;`,
  ],
  'an argument, where it is written': [
    'no such column: paid',
    `
    function listOrders(column) {
      return lib.connect().where('state', '=', 'paid')
        .orderBy(column); // listed
    }
    const query = listOrders('paid'); // blame
    await query.‸run();`,
  ],
  'an argument, and not an unread member with the same word': [
    'no such column: total',
    `
    const COLUMNS = { user: ['id'], invoice: ['total'] };
    const build = (kind, extra) => lib.connect().select(COLUMNS[kind]).orderBy(extra); // listed
    const query = build('user', 'total'); // blame
    await query.‸run();`,
  ],
  'a name that is composed of constants': [
    'no such table: app_user',
    `
    const prefix = 'app';
    const query = lib.connect().from(\`\${prefix}_user\`); // blame
    await query.‸run();`,
  ],
  'a name whose case the library converts': [
    'no such column: created_at',
    `
    const query = lib.connect().orderBy('createdAt'); // blame
    await query.‸run();`,
  ],
  'the use of a token, and not its declaration': [
    'Cannot resolve "MAILER"',
    `
    const MAILER = 'MAILER';
    const container = lib.create({ inject: [MAILER] }); // blame
    container.‸start();`,
  ],
  'a field that a constructor built from an injected connection': [
    NO_COLUMN,
    {
      'main.ts': `${IMPORT}
      import { Users } from './users.ts';
      await new Users(lib.connect()).‸listOpen();`,
      'users.ts': `export class Users {
      constructor(db) {
        this.closed = db.select('id').where('emial');
        this.open = db.select('id').where('emial'); // blame
      }
      listOpen() { return this.open.‸run(); }
    }`,
    },
  ],
  'an entry that another file adds to a registry': [
    'Unknown operator: equals',
    {
      'main.ts': `${IMPORT}
      import { addRules } from './rules.ts';
      const engine = lib.create();
      addRules(engine);
      engine.‸run({ total: 1 });`,
      'rules.ts': `export function addRules(target) {
      target.addRule({ operator: 'greater' });
      target.addRule({ operator: 'equals' }); // blame
    }`,
    },
  ],
  "a line of a component's script": [
    NO_COLUMN,
    {
      'App.vue': `<template><p @click="load">{{ count > 1 }}</p></template>
      <script setup lang="ts">
      ${IMPORT}
      const query: unknown = lib.connect().where('emial'); // blame
      const load = () => query.‸run();
      </script>`,
    },
  ],
  'a decorator of an entity': [
    'column "emial" does not exist',
    `
    class User {
      @lib.Column({ name: 'emial' }) email; // blame
    }
    await lib.connect().getRepository(User).‸find();`,
  ],
  'the function that the message quotes': [
    "Plugin did not start in time: '(scope, options, done) => { scope.ready(); }'",
    `
    const app = lib.create();
    app.register(async (scope) => { scope.ready(); });
    app.register((scope, options, done) => { scope.ready(); }); // blame
    await app.‸start();`,
  ],
  'a plain word of the message, where the failing call has no data': [
    'KeyPath due is absent: not indexed',
    `
    const query = lib.connect().where('due'); // blame
    await query.‸run();`,
  ],
  'a misspelled property, where the message speaks of undefined': [
    'Element type is invalid: got undefined',
    `
    const parts = { SideBar() {} };
    const element = lib.create(parts.Sidebar); // blame
    lib.‸render(element);`,
  ],
  'no line, for a duplicate': [
    'duplicate ID upgrade',
    `
    const page = { slug: 'upgrade' }; // listed
    lib.‸add(page);`,
  ],
  'no line, where two match': [
    NO_COLUMN,
    `
    const first = lib.connect().select('emial'); // listed
    const second = first.where('emial'); // listed
    await second.‸run();`,
  ],
  'no line, for a message about data': [
    'NOT NULL constraint failed: users.email',
    `
    const query = lib.connect().insertInto('email'); // listed
    await query.‸run(null);`,
  ],
  'no line, where the same call has succeeded': [
    NO_COLUMN,
    `
    const query = lib.connect().select('emial'); // listed
    await query.run();
    await query.‸run();`,
  ],
  'no line, where a value from outside could hold the name': [
    NO_COLUMN,
    `
    const query = lib.connect().select('emial') // listed
      .orderBy(process.argv[2]); // listed
    await query.‸run();`,
  ],
  'no line, where loaded data could hold the name': [
    "can't resolve reference address",
    `
    const registry = lib.create(); // listed
    registry.add({ $ref: 'address' }); // listed
    registry.‸compile(JSON.parse(process.argv[2]));`,
  ],
  'no line, for a word in prose': [
    "can't resolve reference address",
    `
    const registry = lib.create({ description: 'address', note: 'A user with an address' }); // listed
    registry.‸compile();`,
  ],
  'no line, for what a handler returns': [
    NO_COLUMN,
    `
    const app = lib.create(); // listed
    app.get(() => ({ emial: 1 })); // listed
    await app.‸start();`,
  ],
  'no line, for a bound value': [
    'no such column: paid',
    `
    const query = lib.connect().prepare('select 1 where state = ?', ['paid']); // listed
    query.‸run();`,
  ],
  "no line, where the failing call's own data has the word": [
    'Unknown role "admin"',
    `
    const table = lib.define({ fallback: 'admin' }); // listed
    table.‸insert({ role: 'admin' });`,
  ],
  'no line, and lists a registration with a similar name first': [
    "Could not resolve 'mailer'",
    `
    const container = lib.create(); // listed
    container.register('logger', {});
    container.register('mailr', {}); // listed
    container.‸resolve('mailer');`,
  ],
  'no line, and lists no other query of a connection': [
    NO_COLUMN,
    `
    const db = lib.connect();
    await db.query('select emial from invitations');
    await db.‸query('select emial from users');`,
  ],
  'no line, and lists none that ran after the failure': [
    'invalid input syntax for type integer',
    `
    const client = lib.connect(); // listed
    try {
      await client.‸query('select $1', [NaN]);
    } finally {
      client.release();
    }`,
  ],
  'no line, and lists no handler that may never have run': [
    'socket hang up',
    `
    const db = lib.connect(); // listed
    process.on('SIGTERM', () => { db.close(); });
    await db.‸query('select 1');`,
  ],
};

it.each(Object.entries(CASES))('blames %s', (_, [message, program]) => {
  const { result, expected } = analyze(message, program);
  const format = ({ file, line }: { file: string | null; line: number | null }) => `${file}:${line}`;
  expect({
    blame: result?.builtAt?.map(format) ?? [],
    listed: result?.origins.map(({ trace }) => format(trace[0])).sort(),
  }).toEqual(expected);
});

it('underlines the word, and states the reason', () => {
  const { result, files } = analyze(NO_COLUMN, "\nconst query = lib.sql('select id, emial');\nquery.‸run();");
  const { line, column } = result!.builtAt![0];
  const start = column! - 1;
  expect(files['main.ts'].split('\n')[line! - 1].slice(start, start + result!.evidence!.length)).toBe(
    'emial',
  );
  expect(result!.evidence!.reason).toContain('The error names `emial`');
});

it.each([
  ['closed', 'db.close', 'The connection is closed', 'db.close();'],
  ['last used', 'db.text', 'The body has already been read', 'await db.text();'],
])('names the call by which an object was %s', (event, api, message, statement) => {
  const { result } = analyze(message, `\nconst db = lib.connect();\n${statement}\ndb.select('id').‸run();`);
  expect(result!.origins).toMatchObject([{ event, api, trace: [{ line: 3 }] }]);
});

it("gives no lineage for an error that the user's own code creates", () => {
  expect(
    analyze(NO_COLUMN, "\nconst query = lib.select('emial');\nthrow ‸new Error(query);").result,
  ).toBeUndefined();
});

it("uses the user's calls of the package where the error has no user frame", () => {
  const { result } = analyze(
    "Guard 'hasItem' is not implemented",
    "\nlib.setup({ guard: 'hasItem' }).start();",
  );
  expect(result!.builtAt).toMatchObject([{ line: 2 }]);
});
