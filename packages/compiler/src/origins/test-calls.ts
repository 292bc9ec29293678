// node:test and node:bench read the position of each call that declares a test directly from the engine, with no
// source map. Its column stays the source's only if nothing is inserted before it on its line.
import type { Node } from 'oxc-parser';
import { getChildren, getStaticKey, isFunction, unwrap, type NodeOfType, type Path } from '../syntax/path.ts';
import { findBinding } from '../syntax/scope.ts';
import type { Range, SourceFile } from '../syntax/source-file.ts';

const DECLARES_TEST = /^(?:test|it|describe|suite|bench|(?:before|after)(?:Each)?)$/;
/** It excludes the definition of a method, such as `describe(text) {`. */
const MAY_DECLARE_TEST =
  /node:(?:test|bench)|\bawait \w+\.test\(|^[ \t]*(?:test|it|describe|suite|bench)(?:\.|\((?![\w$]+(?::|\) *\{)))/m;

/** Returns, for each call that may declare a test or a hook, the range from the start of its line to its callee's end. */
export function findTestCallRanges(source: SourceFile): Range[] {
  const ranges: Range[] = [];
  const pending: Path[] = MAY_DECLARE_TEST.test(source.code) ? [source.root] : [];
  for (let path; (path = pending.pop());) {
    const { node } = path;
    if (node.type === 'CallExpression' && isTestCall(source, node, path))
      ranges.push({ start: source.code.lastIndexOf('\n', node.callee.end - 1) + 1, end: node.callee.end });
    for (const child of getChildren(node)) pending.push({ node: child, parent: path });
  }
  return ranges;
}

function isTestCall(source: SourceFile, call: NodeOfType<'CallExpression'>, path: Path): boolean {
  const callee: Node = unwrap(call.callee);
  const imported = source.imports.resolve(callee, path);
  if (imported) {
    if (/^node:(?:test|bench)$/.test(imported.module)) return !imported.path.includes('mock');
    // A project's own module may re-export them.
    return imported.module.startsWith('.') && DECLARES_TEST.test(imported.path[0] ?? '');
  }
  // A method of the context that a test's callback receives. A regular expression's `test` has one argument.
  if (callee.type !== 'MemberExpression' || callee.object.type !== 'Identifier') return false;
  return (
    DECLARES_TEST.test(getStaticKey(callee) ?? '') &&
    findBinding(callee.object.name, path)?.kind === 'parameter' &&
    (getStaticKey(callee) !== 'test' || call.arguments.length > 1 || call.arguments.some(isFunction))
  );
}
