import type { Node } from 'oxc-parser';
import { isFunction, unwrap, type Path } from './path.ts';
import { findBinding } from './scope.ts';
import type { SourceFile } from './source-file.ts';

/** A server function or a cached function is moved to the top level of its module, and runs there as JavaScript. */
const ORDINARY_DIRECTIVE = /^use (?:strict|server|cache(?::.*)?)$/;

/** Whether `node` is a function that begins with another compiler's directive, such as `'use gpu'` or `'worklet'`. */
export function hasForeignDirective(node: Node): boolean {
  if (!isFunction(node) || node.body?.type !== 'BlockStatement') return false;
  for (const statement of node.body.body) {
    if (statement.type !== 'ExpressionStatement' || typeof statement.directive !== 'string') break;
    if (!ORDINARY_DIRECTIVE.test(statement.directive)) return true;
  }
  return false;
}

/** Built-in objects, constants of the build, Svelte's runes, and the mocks that test runners hoist. */
const TEXT_MATCHED_GLOBAL = /^[A-Z_$]|^(?:require|module|console|process|vi|vitest|jest)$/;
const TEST_RUNNER = /^(?:vitest|@jest\/globals|bun:test|@rstest\/core)$/;

/**
 * Whether a later tool may match a call of `callee`, a dotted name, by its source text: `import.meta.glob`,
 * `vi.mock`, `$state.raw`. A bundler's `define` can name any global, so with `isBundled` every global matches.
 */
export function isMatchedByText(source: SourceFile, callee: Node, from: Path, isBundled = false): boolean {
  let root = unwrap(callee);
  while (root.type === 'MemberExpression') root = unwrap(root.object);
  if (root.type === 'MetaProperty') return source.code.startsWith('import', root.start);
  if (root.type !== 'Identifier' || root === callee) return false;
  const binding = findBinding(root.name, from);
  if (!binding) return isBundled || TEXT_MATCHED_GLOBAL.test(root.name);
  return TEST_RUNNER.test(source.imports.resolveBinding(binding)?.module ?? '');
}
