// Replaces types with spaces, as Node's type stripping does. Every offset is kept, so the result needs no source map,
// and the AST of the source still describes it.
import {
  findBinding,
  getBoundNames,
  isVariableReference,
  skipTrivia,
  visitorKeys,
  type NodeOfType,
  type Path,
} from '@backtrail/compiler';
import { isNonErasable, isTypeOnly } from './type-syntax.ts';

type Node = Path['node'];
type Member = NodeOfType<'MethodDefinition' | 'PropertyDefinition'>;

export interface EraseOptions {
  /** Whether an import that is never used as a value stays. */
  readonly keepsImports: boolean;
  /** Whether class fields must be lowered to assignments. */
  readonly assignsFields: boolean;
}

/** A range to blank out. `first` and `last` replace the spaces at its ends. */
interface Blank {
  readonly start: number;
  readonly end: number;
  readonly first: string;
  readonly last: string;
}

const TYPE_FIELD = /^(?:typeAnnotation|typeParameters|typeArguments|returnType|superTypeArguments)$/;
/** Most nodes are of other types, and only their children matter. */
const TYPED_NODE =
  /^(?:TS|JSX|Class|Import|Export|Arrow)|(?:Declaration|Definition|Pattern|Decorator|AccessorProperty)$/;
const NODE_SHAPES = new Map(
  Object.entries(visitorKeys).map(([type, keys]) => [
    type,
    {
      isTyped: TYPED_NODE.test(type),
      typeFields: keys.filter((key) => TYPE_FIELD.test(key)),
      codeFields: keys.filter((key) => !TYPE_FIELD.test(key) && key !== 'implements'),
    },
  ]),
);
const MODIFIER = /\b(?:public|protected|private|override|readonly)\b/g;
const LINE_TERMINATOR = /[\n\r\u2028\u2029]/;
/** A field with one of these names would modify the next member. */
const MODIFIER_NAMES = new Set(['get', 'set', 'static', 'accessor']);

/** Undefined if the file needs a compiler: it has syntax with run-time effects, or spaces would change its meaning. */
export function eraseTypes(
  code: string,
  program: NodeOfType<'Program'>,
  options: EraseOptions,
): string | undefined {
  return new TypeEraser(code, options).run(program);
}

class TypeEraser {
  readonly #code: string;
  readonly #options: EraseOptions;
  readonly #blanks: Blank[] = [];
  /** The local names of the imports that have no use as a value so far. */
  readonly #unusedImports = new Set<string>();
  #needsCompiler = false;

  constructor(code: string, options: EraseOptions) {
    this.#code = code;
    this.#options = options;
  }

  run(program: NodeOfType<'Program'>): string | undefined {
    const imports = program.body.filter((node) => node.type === 'ImportDeclaration' && !isTypeOnly(node));
    for (const { specifiers } of this.#options.keepsImports
      ? []
      : (imports as NodeOfType<'ImportDeclaration'>[]))
      for (const { local } of specifiers) this.#unusedImports.add(local.name);
    const root = { node: program, parent: undefined };
    // A local declaration may have the name of an imported type.
    if (program.body.some((node) => this.#redeclaresImport({ node, parent: root }))) return undefined;
    for (const node of program.body) this.#visit(node, root);
    for (const node of imports) this.#eraseSpecifiers(node as NodeOfType<'ImportDeclaration'>);
    return this.#needsCompiler ? undefined : this.#applyBlanks();
  }

  #redeclaresImport({ node, parent }: Path): boolean {
    const declaration = ('declaration' in node && node.declaration) || node;
    const declarators = declaration.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    return declarators.some(
      (each) =>
        'id' in each &&
        !!each.id &&
        getBoundNames({ node: each.id, parent }).some((id) => this.#unusedImports.has(id.node.name)),
    );
  }

  #visit(node: Node, parent: Path): void {
    const { type } = node;
    if (type === 'Literal') return;
    if (type === 'Identifier') return this.#visitIdentifier(node, parent);
    const { isTyped, typeFields, codeFields } = NODE_SHAPES.get(type)!;
    const path = { node, parent };
    if (isTyped && !this.#eraseSyntax(path)) return;
    const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
    // Indexed loops, since this code mostly runs before the engine has optimized it.
    for (let index = 0; index < typeFields.length; index++) {
      const child = fields[typeFields[index]!] as Node | null | undefined;
      if (child) this.#blank(child.start, child.end);
    }
    for (let index = 0; index < codeFields.length; index++) {
      const child = fields[codeFields[index]!];
      if (Array.isArray(child)) {
        for (let item = 0; item < child.length; item++) if (child[item]) this.#visit(child[item]!, path);
      } else if (child) this.#visit(child, path);
    }
  }

  #visitIdentifier(node: NodeOfType<'Identifier'>, parent: Path): void {
    const { name } = node;
    if (name === 'this' && 'params' in parent.node) return this.#blankListItem(node);
    if (node.decorators?.length) this.#needsCompiler = true;
    if (node.typeAnnotation || node.optional) {
      this.#needsCompiler ||= !this.#code.startsWith(name, node.start);
      this.#blank(node.start + name.length, node.end);
    } else if (this.#unusedImports.has(name)) {
      const path = { node, parent };
      if (isVariableReference(path) && findBinding(name, path)?.kind === 'import')
        this.#unusedImports.delete(name);
    }
  }

  /** Erases what belongs to the node itself. Returns whether its children remain to be visited. */
  #eraseSyntax(path: Path): boolean {
    const { node } = path;
    if (isTypeOnly(node)) {
      // The semicolon separates the neighbours of a statement or a member.
      this.#blank(node.start, node.end, ';');
      return false;
    }
    this.#needsCompiler ||= isNonErasable(node);
    if (this.#needsCompiler) return false;
    switch (node.type) {
      case 'ImportDeclaration':
        return false;
      case 'ExportNamedDeclaration':
        if (node.declaration) return true;
        this.#eraseSpecifiers(node);
        for (const each of node.source ? [] : node.specifiers)
          if (!isTypeOnly(each)) this.#useExportedName(each.local, path);
        return false;
      case 'ExportDefaultDeclaration':
        this.#useExportedName(node.declaration, path);
        return true;
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSInstantiationExpression':
        // After a type, a line break before one of these characters ends the statement.
        this.#needsCompiler ||= '([`'.includes(this.#code[skipTrivia(this.#code, node.end)] ?? ';');
        this.#blank(node.expression.end, node.end);
        return true;
      case 'TSNonNullExpression':
        this.#blank(node.end - 1, node.end);
        return true;
      case 'ObjectPattern':
      case 'ArrayPattern':
        this.#needsCompiler ||= !!node.optional;
        return true;
      case 'ArrowFunctionExpression':
        this.#moveParentheses(node);
        return true;
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.#eraseClassSyntax(node);
        return true;
      case 'MethodDefinition':
      case 'PropertyDefinition':
        this.#eraseMemberSyntax(node as Member);
        return true;
      default:
        return true;
    }
  }

  /** Only a compiler tells an exported type from an exported global. */
  #useExportedName(node: Node, path: Path): void {
    if (node.type !== 'Identifier') return;
    const kind = findBinding(node.name, path)?.kind;
    this.#needsCompiler ||= !kind || kind === 'other';
    this.#unusedImports.delete(node.name);
  }

  #eraseSpecifiers(node: NodeOfType<'ImportDeclaration' | 'ExportNamedDeclaration'>): void {
    const erased = node.specifiers.filter(
      (each) =>
        isTypeOnly(each) || (each.type !== 'ExportSpecifier' && this.#unusedImports.has(each.local.name)),
    );
    if (erased.length > 0 && erased.length === node.specifiers.length && !this.#options.keepsImports)
      this.#blank(node.start, node.end, ';');
    // An unused namespace always links, and erasing it would leave a comma.
    else for (const each of erased) if (each.type !== 'ImportNamespaceSpecifier') this.#blankListItem(each);
  }

  /** No line break may precede `=>`, or follow `async` or `return`, so a parenthesis moves across a multi-line type. */
  #moveParentheses({ typeParameters, returnType }: NodeOfType<'ArrowFunctionExpression'>): void {
    const code = this.#code;
    if (
      typeParameters &&
      LINE_TERMINATOR.test(code.slice(typeParameters.start, skipTrivia(code, typeParameters.end)))
    ) {
      this.#needsCompiler ||= code[typeParameters.end] !== '(';
      this.#blank(typeParameters.start, typeParameters.end + 1, '(');
    }
    if (!returnType) return;
    this.#needsCompiler ||= code[returnType.start - 1] !== ')';
    if (LINE_TERMINATOR.test(code.slice(returnType.start, returnType.end)))
      this.#blank(returnType.start - 1, returnType.end, '', ')');
  }

  #eraseClassSyntax(node: NodeOfType<'ClassDeclaration' | 'ClassExpression'>): void {
    if (node.abstract) {
      this.#needsCompiler ||= !this.#code.startsWith('abstract', node.start);
      this.#blank(node.start, node.start + 'abstract'.length);
    }
    if (!node.implements?.length) return;
    const previous = node.superTypeArguments ?? node.superClass ?? node.typeParameters ?? node.id;
    this.#needsCompiler ||= !previous;
    if (previous) this.#blank(previous.end, node.body.start);
  }

  #eraseMemberSyntax(node: Member): void {
    const { key, start } = node;
    const isField = node.type === 'PropertyDefinition';
    if (isField && !node.value && key.type === 'Identifier')
      this.#needsCompiler ||= MODIFIER_NAMES.has(key.name);
    this.#needsCompiler ||= isField && this.#options.assignsFields;
    if (node.accessibility || node.override || (isField && node.readonly)) {
      const end = node.computed ? this.#code.lastIndexOf('[', key.start) : key.start;
      for (const { 0: word, index } of this.#code.slice(start, end).matchAll(MODIFIER))
        this.#blank(start + index, start + index + word.length, index === 0 ? ';' : '');
    }
    if (!node.optional && !(isField && node.definite)) return;
    const keyEnd = node.computed ? skipTrivia(this.#code, key.end) + 1 : key.end;
    const offset = skipTrivia(this.#code, keyEnd);
    this.#blank(offset, offset + 1);
  }

  #blankListItem({ start, end }: Node): void {
    const next = skipTrivia(this.#code, end);
    this.#blank(start, this.#code[next] === ',' ? next + 1 : end);
  }

  #blank(start: number, end: number, first = '', last = ''): void {
    this.#blanks.push({ start, end, first, last });
  }

  #applyBlanks(): string {
    let output = '';
    let offset = 0;
    // A range within an earlier one is skipped.
    for (const { start, end, first, last } of this.#blanks.sort(
      (a, b) => a.start - b.start || b.end - a.end,
    )) {
      if (start < offset) continue;
      const text = this.#code.slice(start + first.length, end - last.length);
      const spaces = LINE_TERMINATOR.test(text) ? text.replace(/.+/g, toSpaces) : toSpaces(text);
      output += this.#code.slice(offset, start) + first + spaces + last;
      offset = end;
    }
    return output + this.#code.slice(offset);
  }
}

function toSpaces({ length }: string): string {
  return ' '.repeat(length);
}
