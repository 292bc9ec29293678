import { globSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@backtrail/compiler';
import { workspaceRoot } from '@backtrail/testkit';
import { transformSync } from 'oxc-transform';
import { expect, it } from 'vitest';
import { eraseTypes } from '../src/erase-types.ts';

function erase(source: string, keepsImports = false, assignsFields = false) {
  const { program, errors } = parse(source, 'file.mts');
  expect(errors).toEqual([]);
  return eraseTypes(source, program, { keepsImports, assignsFields });
}

/** The AST as text, without positions, parentheses and statements that do nothing. */
function serialize(code: string) {
  const { program, errors } = parse(code, 'file.mjs');
  expect(errors, code).toEqual([]);
  const isEmpty = (node: any) =>
    node?.type === 'EmptyStatement' ||
    (node?.type === 'ExportNamedDeclaration' &&
      !node.declaration &&
      !node.source &&
      node.specifiers.length === 0);
  return JSON.stringify(program, (key, value) => {
    while (value?.type === 'ParenthesizedExpression') value = value.expression;
    if (/^(?:start|end|raw|shorthand)$/.test(key)) return undefined;
    if (typeof value === 'bigint') return String(value);
    return Array.isArray(value) ? value.filter((node) => !isEmpty(node)) : value;
  });
}

function expectSameAsCompiler(source: string, erased: string, keepsImports: boolean) {
  const typescript = { onlyRemoveTypeImports: keepsImports };
  const compiled = transformSync('file.ts', source, { sourceType: 'module', typescript }).code;
  expect(serialize(erased), source).toBe(serialize(compiled));
  expect(erased.replace(/.+/g, (line) => `${line.length}`)).toBe(
    source.replace(/.+/g, (line) => `${line.length}`),
  );
}

it.each([
  'let a: string = "é😀", b!: number; a = b! as any satisfies string;',
  'function f<T>(this: Window, a?: T, { b }: B = {}, ...c: T[]): asserts a is T {} f<1>(); f?.<1>(); new F<1>; f<1>`a`;',
  'function f(a: 1): void\nfunction f(a) {}\nexport default interface A {}',
  'first\ntype A = 1\n;(second)()\nthird\ninterface B {}\n[fourth].length',
  'const f = (a: A,\n): Promise<{\n b: 1 }> => a',
  'function f() { return <\nT,\n>(a: T): T => a }',
  'const f = async <\nT>(): \nT => 1',
  'abstract class A<T> extends (B as C)<T> implements D, E { abstract a(): void; [key: string]: 1; declare b: 1 }',
  'class A { a = 1\n private [b]?: 1\n c = 2\n protected *d() {}\n public static override readonly e = 1; f!: 1; g?(): void {} }',
  'class A { constructor(a: 1); constructor(a) {} readonly: 1; private public = 1; public ["private"] = 1 }',
  'import A, { B, type C, d } from "a"; import E from "e"; import * as F from "f"; import "g"; d<A, B, E, F.G>();',
  'import { a, b } from "a"; function f(a) { return [a, { b }, c.a]; }',
  'import { a } from "a"; import b from "b"; let c: typeof a; export { b };',
  'import { type A } from "a"; export type * from "c"; export { type A };',
  'import {} from "a"; export {} from "b";',
  'namespace A { export type B = 1; namespace C {} } declare global { var a: 1 } export declare enum D {}',
  'try {} catch (error: unknown) { (error as any).a = b?.c!.d; for (const a of b as C) (a as any)++; }',
])('erases %j as the compiler does, and keeps every offset', (source) => {
  for (const keepsImports of [false, true])
    expectSameAsCompiler(source, erase(source, keepsImports)!, keepsImports);
});

it.each([
  'enum A { B }',
  'namespace A { export const b = 1 }',
  'class A { constructor(private b) {} }',
  'class A { f(@b c) {} }',
  'class A { @b declare c: 1 }',
  'import a = require("a")',
  'const a = <B>c',
  'const a = b as C\n[d].length',
  'class A { static: 1\n b() {} }',
  'type A = 1; export { A }',
  'import { A } from "a"; const A = 1; use(A);',
])('leaves %j to the compiler', (source) => {
  expect(erase(source)).toBeUndefined();
});

it('leaves class fields to the compiler if they must be assigned', () => {
  expect(erase('class A { b = 1 }', false, true)).toBeUndefined();
});

it("agrees with the compiler on Zod's sources", () => {
  const cwd = realpathSync(join(workspaceRoot, 'packages/cli/node_modules/zod/src/v4'));
  const files = globSync('{classic,mini}/*.ts', { cwd }).filter((name) => !name.endsWith('compat.ts'));
  expect(files.length).toBeGreaterThan(10);
  for (const name of files) {
    const source = readFileSync(join(cwd, name), 'utf8');
    const erased = erase(source);
    expect(erased, name).toBeDefined();
    expectSameAsCompiler(source, erased!, false);
  }
});
