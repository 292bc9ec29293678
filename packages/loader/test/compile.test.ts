import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory, runNode } from '@backtrail/testkit';
import { expect, it } from 'vitest';

const DECORATORS = '{ "compilerOptions": { "experimentalDecorators": true, "emitDecoratorMetadata": true } }';

function createProject(files: Record<string, string>) {
  const register = "import { installLoader } from '@backtrail/loader'; installLoader();";
  const cwd = createTempDirectory({ 'package.json': '{}', 'register.mjs': register, ...files }, [
    '@backtrail/loader',
  ]);
  const runMain = (...flags: string[]) => {
    const args = ['--no-warnings', ...flags, '--import', './register.mjs', 'main.ts'];
    const { stdout, stderr } = runNode(args, { cwd, env: { TMPDIR: cwd } });
    return stdout + stderr;
  };
  return { cwd, runMain };
}

it("keeps the decorated line in a decorator's stack", () => {
  const main = `const printCaller = () => () => console.log(new Error().stack.match(/main\\.ts:\\d+/g)[1]);
    @printCaller()
    export class User {
      name = '';
      @printCaller() email!: string;
    }`;
  expect(createProject({ 'tsconfig.json': DECORATORS, 'main.ts': main }).runMain()).toBe(
    'main.ts:5\nmain.ts:2\n',
  );
});

it.each([
  [undefined, 'String'],
  ['6.0.3', 'Object'],
  ['5.9.3', 'String'],
])('emits the metadata of tsc, with TypeScript %s installed', (version, nullableType) => {
  const { runMain } = createProject({
    'tsconfig.json': DECORATORS,
    ...(version && { 'node_modules/typescript/package.json': JSON.stringify({ version }) }),
    'types.ts': `export enum Color { Red = 'red', Blue = 'Blue' } export enum Size { Small, Large }
      export enum Mixed { A, B = 'b' } export interface Shape {} export class Point {}`,
    'main.ts': `import { Color, Mixed, Point, Shape, Size } from './types';
      (Reflect as any).metadata = (_: string, type: any) => () => void console.log(type.name);
      const column = () => {};
      export type Status = 'open' | 'closed';
      class Row {
        @column color!: Color; @column size!: Size; @column mixed!: Mixed;
        @column shape!: Shape; @column point!: Point; @column nickname!: string | null; @column status!: Status;
      }`,
  });
  expect(runMain().trim().split('\n')).toEqual([
    'String',
    'Number',
    'Object',
    'Object',
    'Point',
    nullableType,
    'String',
  ]);
});

it('does not execute a text import', () => {
  const { runMain } = createProject({
    'snippet.js': "console.log('executed')",
    'main.ts': "import text from './snippet.js' with { type: 'text' }; enum A {} console.log(text.length);",
  });
  expect(runMain('--experimental-import-text')).toBe('23\n');
});

it("gives `require` a lowered module's export named 'module.exports'", () => {
  const { runMain } = createProject({
    'unit.ts': "enum Unit { Pixel } const getUnit = () => Unit[0]; export { getUnit as 'module.exports' };",
    'main.ts': "console.log(require('./unit.ts')());",
  });
  expect(runMain()).toBe('Pixel\n');
});

it('gives a large JSON module its named exports', () => {
  const { runMain } = createProject({
    'package.json': '{ "type": "module" }',
    'table.json': JSON.stringify(
      Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`key${index}`, index])),
    ),
    'main.ts': "import { key7 } from './table.json'; console.log(key7);",
  });
  expect(runMain()).toBe('7\n');
});

it('compiles a file again when its cache entry is damaged', () => {
  const { cwd, runMain } = createProject({ 'main.ts': "enum Size { Small }\nconsole.log('first');" });
  expect(runMain()).toBe('first\n');
  const entries = globSync('backtrail-cache-*/*', { cwd }).map((name) => join(cwd, name));
  expect(entries.length).toBeGreaterThan(0);
  for (const entry of entries)
    writeFileSync(entry, readFileSync(entry, 'utf8').replaceAll('"first"', '"wrong"'));
  expect(runMain()).toBe('first\n');
});

it.each([
  [
    'changes the format in its context',
    `load(url, context, next) {
      if (context.format !== 'module-typescript') return next(url, context);
      const { source } = next(url, { ...context, format: 'module' });
      return { format: 'module', source: stripTypeScriptTypes(String(source)).replace('plain', 'hooked') };
    }`,
    'hooked',
  ],
  [
    'maps the specifier as it was written',
    `resolve: (specifier, context, next) => next(specifier === './name.js' ? './mock.ts' : specifier, context)`,
    'mock',
  ],
  [
    'leaves the specifier unresolved',
    'resolve: (specifier, context, next) => next(specifier, context)',
    'plain',
  ],
])('composes with a hook that %s', (_, hook, expectedName) => {
  const { runMain } = createProject({
    'package.json': '{ "type": "module" }',
    'hooks.mjs': `import { registerHooks, stripTypeScriptTypes } from 'node:module'; registerHooks({ ${hook} });`,
    'name.ts': "export const name: string = 'plain';",
    'mock.ts': "export const name: string = 'mock';",
    'main.ts': "import { name } from './name.js'; console.log(name);",
  });
  expect(runMain('--import', './hooks.mjs')).toBe(`${expectedName}\n`);
});

const PRINT_METADATA = `(Reflect as any).metadata = (_: string, type: any) => () => void console.log(type.name);
  const column = () => {};`;

it.each([true, false])("resolves imported types to tsc's metadata, with strict: %s", (strict) => {
  const expectedTypes = {
    Status: 'String',
    Renamed: 'Number',
    'all.Status': 'String',
    'nested.Count': 'Number',
    Color: 'String',
    'Color.Red': 'String',
    Role: 'String',
    Level: 'Number',
    LevelName: 'String',
    Id: 'String',
    Tags: 'Array',
    Callback: 'Function',
    Declared: 'Boolean',
    Local: 'String',
    Optional: strict ? 'Object' : 'String',
    Mixed: 'Object',
    Shape: 'Object',
    'Relation<Status>': 'Object',
  };
  const { runMain } = createProject({
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...JSON.parse(DECORATORS).compilerOptions, strict, paths: { '@/*': ['./*'] } },
    }),
    'types.ts': `export * from './index';
      export type Status = 'open' | Closed; type Closed = 'closed';
      export type Count = -1 | 1; export enum Color { Red = 'red' }
      const ROLES = ['admin', 'guest'] as const; export type Role = (typeof ROLES)[number];
      export const Level = { Low: 1, High: 2 } as const;
      export type Level = (typeof Level)[keyof typeof Level]; export type LevelName = keyof typeof Level;
      type Brand<Base, Name> = Base & { brand: Name }; export type Id = Brand<string, 'id'>;
      export type Tags = readonly string[]; export type Callback = () => void;
      export type Optional = Status | null; export type Mixed = Status | Count;
      export interface Shape {} export type Relation<T> = T;`,
    'index.ts': `export * from './types'; export type { Count as Renamed } from './types';
      export * as nested from './types';`,
    'declared.d.ts': 'export type Declared = boolean;',
    'main.ts': `import type { Status, Renamed, nested, Color, Role, Level, LevelName, Id } from '@/index';
      import { Tags, Callback, Optional, Mixed, Shape, type Relation } from './types.js';
      import type * as all from './types'; import type { Declared } from './declared';
      ${PRINT_METADATA}
      type Local = Status;
      class Row { ${Object.keys(expectedTypes)
        .map((type, index) => `@column field${index}!: ${type};`)
        .join('\n')} }`,
  });
  expect(runMain().trim().split('\n')).toEqual(Object.values(expectedTypes));
});

it('recompiles a file when a type that it imports changes', () => {
  const { cwd, runMain } = createProject({
    'tsconfig.json': DECORATORS,
    'id.ts': 'export type Id = string;',
    'index.ts': "export * from './id';",
    'main.ts': `import type { Id } from './index'; ${PRINT_METADATA} class Row { @column id!: Id; }`,
  });
  expect(runMain()).toBe('String\n');
  writeFileSync(join(cwd, 'id.ts'), 'export type Id = number;');
  expect(runMain()).toBe('Number\n');
});

it.each(['module', 'commonjs'])("quotes the source above Node's crash output, in a %s package", (type) => {
  const line = 'function read(user: any): string { return String(JSON.stringify(user.name)); }';
  const { runMain } = createProject({
    'package.json': JSON.stringify({ type }),
    'main.ts': `import 'node:fs'; enum Unused {}\n${line}\nsetTimeout(() => read(null));`,
  });
  const column = line.indexOf('name');
  expect(runMain()).toContain(`main.ts:2\n${line}\n${' '.repeat(column)}^`);
  expect(runMain()).toMatch(new RegExp(`at read \\(.*main.ts:2:${column + 1}\\)`));
});
