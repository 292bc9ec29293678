import type { Node } from 'oxc-parser';
import { isDirective, isFunction, type NodeOfType, type Path } from '../syntax/path.ts';
import { findReferences, findWrite } from '../syntax/references.ts';
import { findBinding } from '../syntax/scope.ts';
import type { SourceFile } from '../syntax/source-file.ts';
import type { Edit, Writer } from '../syntax/writer.ts';
import type { StampHelper, ResetKind } from './helper.ts';

type Block = NodeOfType<'BlockStatement'>;

/**
 * A callee that throws before it calls `callSite` leaves its stamp in the slot. So the block or statement around a
 * stamped call gets a `finally` that resets the slot before any other code can run.
 */
export class StampResets {
  readonly #source: SourceFile;
  readonly #writer: Writer;
  readonly #helper: StampHelper;
  readonly #wrapped = new Map<Node, Path>();
  readonly #wrappableBlocks = new Map<Node, boolean>();

  constructor(source: SourceFile, writer: Writer, helper: StampHelper) {
    this.#source = source;
    this.#writer = writer;
    this.#helper = helper;
  }

  /** Plans the reset of the stamp of `call`, and returns its kind. */
  planReset(call: Path): ResetKind {
    const unit = this.#findWrappable(call);
    if (unit) this.#wrapped.set(unit.node, unit);
    return unit ? 'finally' : 'never';
  }

  /** Whether a `finally` can enclose `call`. */
  canReset(call: Path): boolean {
    return this.#findWrappable(call) !== undefined;
  }

  #findWrappable(call: Path): Path | undefined {
    const unit = findEnclosingStatement(call);
    if (!unit) return undefined;
    const container = unit.parent!;
    if (container.node.type === 'BlockStatement' && this.#canWrapBlock(container as Path<Block>))
      return container;
    // A `try` would change the scope of a declaration.
    return unit.node.type.endsWith('Declaration') || unit.node.type === 'TSExportAssignment'
      ? undefined
      : unit;
  }

  /** Whether `node` gets a `finally`. */
  isWrapped(node: Node): boolean {
    return this.#wrapped.has(node);
  }

  createEdits(): Edit[] {
    return Array.from(this.#wrapped, ([node, path]) => ({ node, write: () => this.#wrapInTry(path) }));
  }

  #wrapInTry({ node, parent }: Path): void {
    const finallyClause = `finally{${this.#helper.resetStatement}}`;
    const isBody = isFunction(parent!.node);
    if (isBody && node.type === 'BlockStatement') {
      const prologue = node.body.findLast(isDirective);
      this.#source.edits.appendLeft(prologue?.end ?? node.start + 1, prologue ? ';try{' : 'try{');
      this.#writer.open(node.end - 1, `}${finallyClause}`);
    } else if (isBody && !this.#writer.isBlock(node))
      this.#writer.wrap(node, '{try{return(', `)}${finallyClause}}`);
    else this.#writer.wrap(node, '{try{', `}${finallyClause}}`);
  }

  #canWrapBlock(block: Path<Block>): boolean {
    return this.#wrappableBlocks.getOrInsertComputed(block.node, () =>
      block.node.body.every((statement) => this.#canMoveIntoTry(statement, block)),
    );
  }

  /** Whether a statement of `block` has the same semantics in a `try`, and runs no code when the block exits. */
  #canMoveIntoTry(statement: Node, block: Path<Block>): boolean {
    if (statement.type === 'VariableDeclaration') return !statement.kind.endsWith('using');
    if (!isFunction(block.parent!.node)) return true;
    // TypeScript sets parameter properties after a `super()` that it looks for at the top of the body.
    if (statement.type === 'ExpressionStatement') {
      return statement.expression.type !== 'CallExpression' || statement.expression.callee.type !== 'Super';
    }
    if (statement.type !== 'FunctionDeclaration') return true;
    // In a block, a function may not share its name with a `var`, a parameter or another function.
    const binding = findBinding(statement.id!.name, block)!;
    return binding.id.node === statement.id && !findReferences(binding, this.#source.code).some(findWrite);
  }
}

/**
 * Whether `call` runs while its file loads. Any other call can run with a nearly full stack, where the engine throws
 * on entry to any callee, so its stamp needs a reset.
 */
export function isTopLevel(call: Path): boolean {
  for (let path = call.parent; path; path = path.parent) {
    const { node } = path;
    const isField = node.type === 'PropertyDefinition' || node.type === 'AccessorProperty';
    if (isFunction(node) || (isField && !node.static)) return false;
  }
  return true;
}

/**
 * The innermost statement of a list, body of a `for…of`, or body of an arrow that holds `call`. Undefined if an
 * exception would leave it some other way, or run code first, as a pattern does when it closes its iterator.
 */
function findEnclosingStatement(call: Path): Path | undefined {
  for (let path = call; ; path = path.parent!) {
    const container = path.parent!.node;
    if (isFunction(container)) return container.body === path.node ? path : undefined;
    switch (container.type) {
      case 'Program':
      case 'BlockStatement':
      case 'StaticBlock':
      case 'TSModuleBlock':
        return path;
      case 'SwitchCase':
        if (container.test !== path.node) return path;
        break;
      case 'ForOfStatement':
        if (container.body === path.node) return path;
        break;
      case 'ArrayPattern':
      case 'CatchClause':
      case 'PropertyDefinition':
      case 'AccessorProperty':
        return undefined;
      default:
    }
  }
}
