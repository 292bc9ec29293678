import { findBinding, findPathAt, findReferences, SourceFile } from '@backtrail/compiler';
import { expect, it } from 'vitest';

it("does not take a function expression's name for a reference to its parameter", () => {
  const code = '(function scale(scale) { return scale; })';
  const use = code.lastIndexOf('scale');
  const binding = findBinding('scale', findPathAt(new SourceFile(code, 'a.js').root, use))!;
  expect(findReferences(binding, code).map(({ node }) => node.start)).toEqual([use]);
});
