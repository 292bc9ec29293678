// What Jest expects of CommonJS code, besides `require`: hoisted mocks, and no `import()`.
import { parse, walk, type Path } from '@backtrail/compiler';
import type { Step } from '@backtrail/loader/steps';
import MagicString from 'magic-string';

type Node = Path['node'];

const HOISTED_METHODS = new Set(['mock', 'unmock', 'deepUnmock', 'enableAutomock', 'disableAutomock']);
const IMPORT_FUNCTION = '_btImport';

/**
 * Moves `jest.mock` and its relatives to the start of their block.
 *
 * @param importExpression Evaluates to the function that replaces `import()`. Without it, `import()` is unchanged.
 */
export function adaptCommonJs(code: string, importExpression: string | undefined): Step | undefined {
  if (!/\bjest\b|\bimport\s*\(/.test(code)) return undefined;
  const editor = new MagicString(code);
  let hasDynamicImport = false;
  walk({ node: parse(code, 'module.cjs').program, parent: undefined }, ({ node }) => {
    if (node.type === 'Program' || node.type === 'BlockStatement') hoistMocks(editor, node.body);
    if (node.type === 'ImportExpression' && importExpression) {
      editor.update(node.start, node.start + 'import'.length, IMPORT_FUNCTION);
      hasDynamicImport = true;
    }
    return true;
  });
  if (hasDynamicImport)
    editor.append(`\nfunction ${IMPORT_FUNCTION}(_btSpecifier){return ${importExpression}(_btSpecifier)}\n`);
  if (!editor.hasChanged()) return undefined;
  return { code: editor.toString(), generateMap: () => editor.generateMap({ hires: 'boundary' }) };
}

function hoistMocks(editor: MagicString, body: readonly Node[]): void {
  const statements = body.filter((node) => !('directive' in node && node.directive));
  const isMock = (node: Node): boolean => node.type === 'ExpressionStatement' && isMockCall(node.expression);
  if (!statements.some(isMock)) return;
  // A factory runs at the first import, and may read a constant that is declared after it.
  const isPrerequisite = (node: Node): boolean =>
    node.type === 'VariableDeclaration' &&
    node.kind === 'const' &&
    node.declarations.every(
      ({ init }) =>
        isConstant(init) || editor.original.slice(init!.start, init!.end).includes('("@jest/globals")'),
    );
  const isHoisted = (node: Node): boolean => isMock(node) || isPrerequisite(node);
  const target = statements.find((node) => !isHoisted(node));
  if (!target) return;
  editor.appendLeft(target.start, ';');
  for (const { start, end } of statements.filter((node) => node.start > target.start && isHoisted(node))) {
    // The semicolons terminate the previous statement and the moved one.
    editor.appendLeft(start, ';').appendLeft(end, ';').move(start, end, target.start);
  }
}

/** Whether `node` is a chain of calls on `jest` that includes a hoisted method. */
function isMockCall(node: Node): boolean {
  let hasHoistedMethod = false;
  while (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
    const { object, property } = node.callee;
    hasHoistedMethod ||= property.type === 'Identifier' && HOISTED_METHODS.has(property.name);
    node = object;
  }
  // An import from `@jest/globals` has become a member expression.
  const root = node.type === 'MemberExpression' ? node.property : node;
  return hasHoistedMethod && root.type === 'Identifier' && root.name === 'jest';
}

/** Whether evaluating `node` reads no variable and has no side effect. */
function isConstant(node: Node | null): boolean {
  switch (node?.type) {
    case 'Literal':
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return true;
    case 'TemplateLiteral':
      return node.expressions.length === 0;
    case 'UnaryExpression':
      return isConstant(node.argument);
    case 'ArrayExpression':
      return node.elements.every(isConstant);
    case 'ObjectExpression':
      return node.properties.every(isConstant);
    case 'Property':
      return !node.computed && isConstant(node.value);
    default:
      return false;
  }
}
