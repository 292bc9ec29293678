import { readFileSync } from 'node:fs';
import { findReferenceData } from '@backtrail/testkit';
import { CallSyntaxError, formatCall, formatValue, parseCall } from '@backtrail/tracer';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';

const PADDLE_KINDS =
  'tensor int float bool string none list type tuple slice complex dtype vartype ellipsis'.split(' ');
const paddleDirectory = findReferenceData('paddle');
const parseValue = (text: string) => parseCall(`f(${text}, )`).args[0];

it.skipIf(!paddleDirectory)("round-trips PaddlePaddle's 3,000 lines byte for byte", () => {
  const lines = readFileSync(`${paddleDirectory}/configs.txt`, 'utf8').trimEnd().split('\n');
  expect(lines).toHaveLength(3000);
  expect(lines.map((line) => formatCall(parseCall(line)))).toEqual(lines);
});

it("round-trips sample lines in PaddlePaddle's format byte for byte", () => {
  const lines = readFileSync(`${import.meta.dirname}/fixtures/paddle-format.txt`, 'utf8')
    .trimEnd()
    .split('\n');
  const calls = lines.map(parseCall);
  expect(calls.map(formatCall)).toEqual(lines);

  const values = calls.flatMap(({ args, kwargs }) => [...args, ...kwargs.map(([, value]) => value)]);
  expect(new Set(values.map(({ kind }) => kind))).toEqual(new Set(PADDLE_KINDS));
});

it('parses the API, arguments and keyword arguments', () => {
  expect(parseCall('lib.slice(Tensor([2, 0],"int64"), list[1,-2.5,], name=None, )')).toEqual({
    api: 'lib.slice',
    args: [
      { kind: 'tensor', shape: [2, 0], dtype: 'int64' },
      {
        kind: 'list',
        items: [
          { kind: 'int', value: 1 },
          { kind: 'float', value: -2.5 },
        ],
      },
    ],
    kwargs: [['name', { kind: 'none' }]],
  });
});

it.each([
  ['1', { kind: 'int', value: 1 }],
  ['1.0', { kind: 'float', value: 1 }],
  ['-0.0', { kind: 'float', value: -0 }],
  ['1e-05', { kind: 'float', value: 1e-5 }],
  ['0.0001', { kind: 'float', value: 1e-4 }],
  ['1e+16', { kind: 'float', value: 1e16 }],
  ['-9007199254740993', { kind: 'int', value: -9007199254740993n }],
  ['5n', { kind: 'bigint', value: 5n }],
  ['nan', { kind: 'float', value: NaN }],
  ['-math.inf', { kind: 'float', value: -Infinity }],
  ['"...ij, jk->a\\"', { kind: 'string', value: '...ij, jk->a\\' }],
  ['escaped("a\\"\\n\\u001b")', { kind: 'string', value: 'a"\n\x1b' }],
  ['Tensor([],"bool")', { kind: 'tensor', shape: [], dtype: 'bool' }],
  ['Tensor([4294967297],"int8")', { kind: 'tensor', shape: [2 ** 32 + 1], dtype: 'int8' }],
  ['slice(None,Ellipsis,-1)', { kind: 'slice', stop: { kind: 'ellipsis' }, step: { value: -1 } }],
  ['complex(1.0,nan)', { kind: 'complex', real: { value: 1 }, imag: { value: NaN } }],
  ['tuple(True,)', { kind: 'tuple', items: [{ kind: 'bool', value: true }] }],
  ['Dtype(float16)', { kind: 'dtype', name: 'float16' }],
  ['VarType(int32)', { kind: 'vartype', name: 'int32' }],
  ['type(numpy.float32)', { kind: 'type', name: 'numpy.float32' }],
  ['dict{"a b":undefined,}', { kind: 'dict', entries: [['a b', { kind: 'undefined' }]] }],
  ['buffer("Int8Array",3)', { kind: 'buffer', name: 'Int8Array', length: 3 }],
])('parses and formats %s', (text, value) => {
  expect(parseValue(text)).toMatchObject(value);
  expect(formatValue(parseValue(text)!)).toBe(text);
});

it('accepts extra spaces and missing trailing commas', () => {
  expect(formatCall(parseCall('\uFEFF  f(list[1,  2], Tensor([1,2], "a"), x=1) \r'))).toBe(
    'f(list[1,2,], Tensor([1, 2],"a"), x=1, )',
  );
});

it.each([
  ['f(Tensor([1, ...', 'Expected a non-negative integer below 2^53 at column 14'],
  ['f(240., )', "Expected ',' at column 6, but found '., )'."],
  ['f(42.1+42.1j, )', "Expected ',' at column 7"],
  ['f(1, )g(2, )', "Expected the end of the line at column 7, but found 'g(2, )'."],
  ['f("abc', 'Expected a closing quote at column 7, but the line ends there.'],
  ['f(a=1, 2, )', 'Expected a keyword argument at column 8'],
  ['Calls of Monday', 'Expected the name of an API at column 1'],
  ['', 'Expected the name of an API at column 1'],
  ['f(process.exit(1), )', 'Expected a value at column 3'],
])('reports the syntax error in %j', (line, message) => {
  expect(() => parseCall(line)).toThrow(message);
});

it('quotes no terminal escape in a message', () => {
  expect(() => parseCall('f(\x1b[2J)')).toThrow(
    expect.objectContaining({ message: expect.not.stringContaining('\x1b') }),
  );
});

it('rejects a line over its limits', () => {
  const createNestedLine = (depth: number) => `f(${'list['.repeat(depth)}${']'.repeat(depth)})`;
  expect(parseCall(createNestedLine(100)).args).toHaveLength(1);
  expect(() => parseCall(createNestedLine(1e6))).toThrow('at most 100 deep');
  expect(() => parseCall(`f("${'a'.repeat(2 ** 24)}")`)).toThrow('longer than 16777216 characters');
  expect(() => parseCall(`f(${'9'.repeat(1e6)})`)).toThrow(CallSyntaxError);
});

it('returns a call that round-trips, or throws CallSyntaxError, for any mutated line', async () => {
  const samples = [
    'a.b(Tensor([2, -1],"f"), list[1,2.5e-07,tuple(None,),], k=slice(1,None,complex(1.0,nan)), )',
    'f(dict{"a":escaped("\\n"),escaped("\\""):5n,}, buffer("A",1), Dtype(x), text(3), function("g"), )',
  ];
  const fragments = [
    '(',
    ')',
    '[',
    ']',
    '{',
    '}',
    '"',
    '\\',
    ',',
    '-',
    '.',
    '=',
    'e+999',
    '0',
    'n',
    '\ud800',
    '\n',
  ];
  const fragment = fc.oneof(fc.constantFrom('', ...fragments), fc.string({ unit: 'binary', maxLength: 3 }));
  const edits = fc.array(fc.tuple(fc.nat(100), fc.nat(3), fragment), { minLength: 1, maxLength: 3 });
  let parsedCount = 0;
  const property = fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
    const line = changes.reduce(
      (text, [offset, removedCount, insertedText]) =>
        text.slice(0, offset) + insertedText + text.slice(offset + removedCount),
      sample,
    );
    let call;
    try {
      call = parseCall(line);
    } catch (error) {
      return error instanceof CallSyntaxError;
    }
    parsedCount++;
    expect(parseCall(formatCall(call))).toEqual(call);
    return true;
  });
  await fc.assert(property, { seed: 1, numRuns: 30_000 });
  expect(parsedCount).toBeGreaterThan(1000);
});
