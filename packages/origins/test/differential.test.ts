import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { findDifferences } from './differential.ts';

/** Picks one of `forms`. Each `§` in it becomes an expression, and each `¶` a statement. */
function fillTemplate(forms: string[], expression: fc.Arbitrary<string>, statement = expression) {
  return fc.constantFrom(...forms).chain((form) => {
    const pieces = form
      .split(/([§¶])/)
      .map((piece) => ({ '§': expression, '¶': statement })[piece] ?? fc.constant(piece));
    return fc.tuple(...pieces).map((parts) => parts.join(''));
  });
}

const VALUES = [
  'x',
  'make()',
  'lib.make()',
  'new Builder()',
  'frozen()',
  'proxy()',
  'lazy()',
  'lazy(true)',
  'x.resolve()',
  'x.reject()',
];
const LEAVES = [
  ...VALUES,
  '1',
  'log("effect")',
  'subclassed()',
  'list()',
  'record()',
  'throws("text")',
  'throws(frozen())',
  'throws(proxy())',
];
const HEADS = [
  'x',
  'x',
  'make()',
  'lib.make(§)',
  'frozen()',
  'proxy()',
  'proxy(make)(§)',
  'tag`a${§}`',
  '(await §)',
  '(§, x)',
  'x.none',
  'box.x',
  'tag`${§}a${§, §}${§}`',
  'tag`${§}${§, §}`',
];
const LINKS = [
  '.step()',
  '.step(§)',
  '\n.step(§, §)',
  '.step(...[§])',
  '.step({ a: §, b: [§] })',
  '.change(§)',
  '["step"](§)',
  '[(§, "step")](§)',
  '?.step(§)',
  '.step?.(§)',
  '.nope?.(§)',
  '.nope(§)',
  '.getter(§)',
  '.fail(§)',
  '.resolve(§)',
  '.reject()',
  '.each(async () => §)',
  '.each(function () { return this; })',
  '.step(class {}, () => {})',
  '.later((error) => log(error))',
];
const FORMS = [
  'await §',
  'await §',
  'reflect(§)',
  '(§ && §)',
  '(§ ? § : §)',
  '(y = §)',
  'new Builder(§)',
  'log(§, y)',
  '(async () => §)()',
  'x.resolve().then(async () => §)',
  'x.reject().catch(log)',
  'x.resolve().then(() => lazy(true)).finally(log)',
  'Promise.all([§, §])',
  'Promise.race([§, §])',
  'Promise.allSettled(list())',
  'inOtherRealm(async (x) => (await x.resolve()).step(x.change(1)))(x)',
];
const SIMPLE = [
  '§;',
  'log(§);',
  'void §\n;',
  'await §;',
  'throw §;',
  'y = §;',
  '{ const { a, b } = §; }',
  '{ const [a] = §; log(a); }',
];
const COMPOUND = [
  '¶ ¶',
  'try { ¶ } catch (error) { log(error); ¶ }',
  'try { ¶ } catch { ¶ } finally { ¶ }',
  'try { ¶ } finally { ¶ }',
  'try { ¶ } catch ({ message }) { log(message); }',
  'if (§) { ¶ } else { ¶ }',
  'for (const item of list()) { ¶ }',
  'for await (const item of stream(y)) { if (§) continue; ¶ }',
  'for await (const item of §) { ¶ break; }',
  'await (async function () { ¶ return §; })();',
  '(async () => { try { return §; } finally { ¶ } })();',
  'for await (const item of (async function* () { yield §; ¶ return §; })()) log(item);',
  'switch (§) { default: ¶ }',
  'await new (class extends Builder { field = make(); async run() { ¶ return super.step(§); } })().run();',
];
const PROGRAMS = [
  '¶',
  '¶',
  'async function main() { ¶ }\nawait main();',
  'export const a = §, b = §; log(a, b); ¶',
  'let c = §\nlog(c); ¶',
];

function generateExpression(depth: number): fc.Arbitrary<string> {
  const leaf = fc.constantFrom(...LEAVES);
  if (depth === 0) return leaf;
  const part = generateExpression(depth - 1);
  const chain = fc
    .tuple(fillTemplate(HEADS, part), fc.array(fillTemplate(LINKS, part), { maxLength: 2 }))
    .map(([head, links]) => head + links.join(''));
  return fc.oneof(leaf, chain, chain, fillTemplate(FORMS, part));
}

function generateStatement(depth: number): fc.Arbitrary<string> {
  const simple = fillTemplate(SIMPLE, generateExpression(2));
  return depth === 0
    ? simple
    : fc.oneof(simple, fillTemplate(COMPOUND, generateExpression(1), generateStatement(depth - 1)));
}

it('preserves the events of generated programs, and their microtask order', async () => {
  const programs = await fc.sample(fillTemplate(PROGRAMS, generateExpression(2), generateStatement(2)), {
    seed: Number(process.env['SEED'] ?? 13),
    numRuns: 250,
  });
  const { differences, events } = findDifferences(
    programs.map((program) => `const x = make(), box = { x }; let y;\n${program}`),
    ['calls', 'records', 'trails', 'stamps', 'stamped-records'],
  );
  expect(differences).toEqual([]);
  for (const kind of ['unhandled', 'trap', 'then', 'is not a function', 'closed', 'rejected']) {
    expect(events.filter((event) => event.includes(kind)).length, kind).toBeGreaterThan(2);
  }
});

const wrapInTryCatch = (code: string) => `const x = make(); try { ${code} } catch (error) { log(error); }`;

const EDGE_CASE_PROGRAMS = [
  // Messages that quote the user's code.
  ...[
    'x.step().nope()',
    'x.step(1).step(2).a.nope()',
    'x.step()[x.step() && "a"]()',
    'new (x.step().nope)()',
    'new x.nope()',
    'new lib.nope()',
    '(await x.resolve()).nope()',
    '(await x.resolve())()',
    'x.step()()',
    'x.nope`a`',
    'x.step().nope`a`',
    'for (const a of x.step());',
    'for (const a of x.nope());',
    'for (const a of x.step().nope());',
    'for await (const a of x.step());',
    'for await (const a of x);',
    'for (const a of await x.resolve());',
    'const [a] = x.step();',
    'const [a] = await x.resolve();',
    'const { a } = x.later(log);',
    'const { a } = await x.later(log);',
    'const { a: [b] } = x.step();',
    'log(...x.step());',
    'log(...x.later(log));',
    'log([...x.step()]);',
    '(x.step() || 1).nope()',
    '[x.step()].nope()',
    '`${x.step()}`.nope()',
    'x.step()?.nope()',
    'x?.step().nope()',
    '(0, x.step().nope)()',
    '[...(function* () { yield* x.step(); })()]',
    'class A extends x.step() {}',
    'x.step().a.b',
    'x.step(late); let late;',
    'late.step(); let late;',
    'x.step(); throw new TypeError("_bt is not a function");',
    'x.step(); const f = x.nope; f(x);',
    'new Map(x.step())',
    'x.step(...x)',
    'await Promise.all(x.step())',
    'await Promise.all(x)',
    'lib.nope().a',
    'const f = (a = x.step().nope()) => a; f();',
    'new (class { a = make().nope(); })()',
  ].map(wrapInTryCatch),
  // Names, scopes and the order of evaluation.
  'let x = make(); x.step((x = frozen()), x); log(x.step(x, (x = 1)));',
  'const x = make(); x.step(function () {}, x); x.step(x, [() => {}][0], { f: () => {} }.f, (0, class {})); x.step((() => {}), x);',
  'const f = await (() => {}); log(f); const g = make().each(() => () => {}); log(g); export const h = () => {}, i = make(); log(h);',
  'export const a = make().each(() => () => a); log(a()); export let b = make().each(() => () => b); const c = b; b = 1; log(c());',
  'function early() { return a; } const a = make(), b = log(early()); log(b);',
  'const { a, b = a } = record(), [c] = list(); log(a, b, c); var d = make(), e = d; log(e);',
  'const a = make().each(() => { try { return early(); } catch (error) { return error; } }); function early() { return a; } log(a);',
  'import { a as self } from "./SELF"; export const a = make().change(), b = log(self);',
  'function f(a) { var a; make().step(a, g); function g() {} var b = make(); return arguments.length; } log(f(1), f);',
  'function f(a, get = () => a) { var a = make(); return log(a, get()); } f(1);',
  'const x = make(); log(eval("typeof x"), x.step(eval("1"))); log((() => x.step(eval("this")))());',
  'class A extends Builder { constructor() { const f = () => b; super(); const b = make(); log(f()); } } new A();',
  'class A extends Builder { constructor() { function f() { return g(); } super(make()); function g() { return make(); } log(f()); } } new A();',
  'class A { static a = make(); static { log(make().step(this)); } [log("key")] = lib.make().step(this); } log(new A());',
  'const x = make(); a: for await (const i of stream()) { for await (const j of stream()) { x.step(); continue a; } } b: { x.step(); break b; }',
  'const x = make(); if (x) for await (const i of stream()) log(i); else log("else"); do x.step(); while (!x) x.step()',
  'const x = make()\nx.step()\n;[1].map(log)\nawait x.resolve()\n++x.count\nlog(x)',
  'const x = make(); log(delete x.step().a, typeof x.step(), -x.step(), (await 2) ** 2);',
  'const x = make(); x.step().a = x.step(); x.step().b ??= await x.resolve(); [x.step().c] = list(); for (x.step().d of list());',
  'const f = () => tag`a`; f(); const keep = (s) => s, o = proxy({ keep }), g = () => o.keep`a`; log(g() === g());',
  'function* g() { try { make().step(yield, yield); } finally { log("end"); } } const i = g(); i.next(); i.next(1); i.return();',
  'const defaults = { get b() { return a; } }; const { a, c = defaults.b } = await make().resolve(record()); log(c);',
  'export const { a, ...rest } = await make().resolve(record()); log(a, rest);',
  'const x = make(); for (const a of await x.resolve(list())) x.step(a)\nlog(x)',
  'async function f() { await using a = { [Symbol.asyncDispose]: () => new Promise(setImmediate) }; return make().reject(); } await f().catch(log);',
  // Deep recursion.
  'const o = { step(n) { return n ? 1 + this.next.step(n - 1) : 0; } }; o.next = o; log(o.step(8000));',
  'class A { step() { return 1 + this.next.step(); } } let a = { step: () => 0 }; for (let i = 0; i < 8000; i++) a = Object.assign(new A(), { next: a }); log(a.step());',
  // Promises.
  'await make().resolve(proxy()).then(log);',
  'const p = make().reject(); p.then(log); await 0; await 0; await 0;',
  'const p = make().reject(); try { p.then(throws(1)); } catch {}',
  'const p = make().reject(); try { p.then(log, throws(1)); } catch {}',
  'const p = make().reject(); p.catch; p.finally(log).catch(log);',
  'const p = make().reject(); async function f() { for (const a of { [Symbol.iterator]: () => ({ next: () => ({}), return: () => throws(1) }) }) return p; } f().catch(log);',
  'const p = make().reject(); const o = { then(f) { f(); } }; o.then(() => p);',
  'const o = proxy({ then: (f) => log(f()) }); o.then(() => lazy());',
  'const q = lazy(); q.then((a) => q, log); const o = make(); o.catch = (f) => log(f() === q); o.catch(() => q);',
  'const q = lazy(); const f = async () => q; const p = f(); q.then = () => log("replaced"); await 0;',
  'const q = make().resolve(); const f = async () => q; Object.defineProperty(q, "then", { get: () => log("get") }); await f();',
  'const p = make().reject(); Object.setPrototypeOf(p, proxy(Promise.prototype)); await p.catch(log);',
  'const p = make().reject(); await Promise.all([{ get then() { throw 1; } }, p]).catch(log);',
  'const p = make().reject(); await new Promise((done) => setImmediate(done)); p.catch(log);',
  'const { then } = Promise.prototype; let n = 0; Promise.prototype.then = function (...a) { n++; return then.apply(this, a); }; await make().resolve().then(log); await (async () => make().resolve())(); Promise.prototype.then = then; log(n);',
  // Errors.
  wrapInTryCatch('throws(Object.freeze(new Error("frozen")))'),
  wrapInTryCatch('throws(proxy(new Error("proxied")))'),
  wrapInTryCatch('await x.resolve().then(() => throws(proxy(new Error("proxied"))))'),
  wrapInTryCatch('throws(Object.create(proxy()))'),
  wrapInTryCatch(
    'throws(Object.defineProperty(new Error("a"), "stack", { get: () => log("get"), set: () => log("set") }))',
  ),
  wrapInTryCatch(
    'const error = new Error("a"); delete error.stack; await x.resolve().then(() => throws(error));',
  ),
  wrapInTryCatch(
    'const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); x.each(() => proxy); x.each(() => throws(proxy));',
  ),
  wrapInTryCatch(
    'const error = new Error("a"); error.message = "b"; try { throws(error); } catch { log(error.stack.split("\\n")[0]); }',
  ),
  wrapInTryCatch(
    'const error = new Error("a"); try { throws(error); } catch {} error.message = "b"; log(error.stack.split("\\n")[0]);',
  ),
  wrapInTryCatch('throws(Object.assign(new Error("a"), { stack: proxy() }))'),
  wrapInTryCatch(
    'const e = emitter(); log(e.emit, e.emit.call(e, "a"), e.emit()); e.on("error", (...a) => log(a.length)); e.emit("error"); e.emit("error", proxy());',
  ),
  // What can be collected.
  'make().step(make()); export const kept = 1;',
  'export const a = make().step(make(), { b: make() });',
  'try { make().fail(make()); } catch (error) { globalThis.kept = [globalThis.kept, error]; }',
  'globalThis.kept = [globalThis.kept, (function* () { make().step(make()); yield; })()]; globalThis.kept[1].next();',
  'const never = new Promise(() => {}); globalThis.kept = [globalThis.kept, never]; (async () => { make().step(make()); await never; })();',
  'function f() { const a = make(); make().step(a); return () => 1; } export const g = f();',
  'function f() { make().step(make()); return () => eval("1"); } export const g = f();',
  'export const p = make().step(make()).resolve(1); await p;',
  // A function's text in another realm.
  ...[
    'function (x) { try { return x.fail(); } catch (error) { return x.step(error.message); } }',
    'async function (x) { for await (const a of [x.resolve()]) x.step(a); return Promise.all([x.resolve()]); }',
    '(x) => new (class { a = x.step(); b() { return x.step(this.a); } })().b()',
    '(x) => x.each((y) => y.later((error) => y.step(error.message)))',
    '(x) => { throw x.step(); }',
  ].map((text) => wrapInTryCatch(`log(await inOtherRealm(${text})(x));`)),
  wrapInTryCatch('function outer() { x.step(); return (y = x) => y.step(); } log(inOtherRealm(outer())(x));'),
  wrapInTryCatch('class A { a = 1; m(y) { return y.step(); } } log(new (inOtherRealm(A))().m(x));'),
];

it('preserves the events of edge-case programs', () => {
  const programs = EDGE_CASE_PROGRAMS.map((program, index) => program.replace('SELF', `${index}.mjs`));
  expect(
    findDifferences(programs, ['calls', 'records', 'trails', 'stamps', 'stamped-records']).differences,
  ).toEqual([]);
});
