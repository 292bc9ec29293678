// oxc has no CommonJS output, and esbuild costs a round trip to another process per file.
import { parse as parsePath } from 'node:path';
import {
  getBoundNames,
  findBinding,
  isVariableReference,
  parse,
  SYMBOL_EXPRESSION,
  walk,
  type NodeOfType,
  type Path,
} from '@backtrail/compiler';
import MagicString from 'magic-string';
import { getExportName } from './analyze-module.ts';
import { LINKER } from './interop.ts';
import { replaceKeepingLines, toStep, type Step } from './step.ts';

type Node = Path['node'];
type ModuleRequest = NodeOfType<'ImportDeclaration' | 'ExportNamedDeclaration' | 'ExportAllDeclaration'> & {
  source: { value: string };
};

const quote = JSON.stringify;

/**
 * Converts an ES module with no top-level `await` into CommonJS that behaves as tsx's does. Lines do not move.
 *
 * @param hostLinker An expression that creates the `Linker`, for a host with its own module system. The generated
 *   header then has its own line, so that a coverage tool attributes it to no source line.
 */
export function lowerModule(code: string, file: string, hostLinker?: string): Step {
  return new ModuleLowering(code, file).run(hostLinker);
}

class ModuleLowering {
  readonly #code: string;
  readonly #file: string;
  readonly #root: Path<NodeOfType<'Program'>>;
  readonly #editor: MagicString;
  readonly #generatedNames = new Set<string>();
  /** By local name, the member expression that reads an imported binding. */
  readonly #imports = new Map<string, string>();
  /** By exported name, a local name or a member expression. */
  readonly #exports = new Map<string, string>();
  readonly #starSpecifiers: string[] = [];
  readonly #linkerName: string;
  readonly #requireName: string;

  constructor(code: string, file: string) {
    this.#code = code;
    this.#file = file;
    this.#root = { node: parse(code, 'module.mjs').program, parent: undefined };
    this.#editor = new MagicString(code);
    this.#linkerName = this.#createName('__module');
    this.#requireName = this.#createName('__require');
  }

  run(hostLinker: string | undefined): Step {
    const editor = this.#editor;
    const { body } = this.#root.node;
    const firstStatement = body.find((node) => !isModuleRequest(node));
    for (const node of body) {
      if (isModuleRequest(node)) {
        replaceKeepingLines(this.#editor, node.start, node.end, this.#lowerRequest(node));
        // Imports are hoisted.
        if (firstStatement && firstStatement.start < node.start) {
          editor.appendRight(node.end, ';').move(node.start, node.end, firstStatement.start);
        }
      } else if (node.type === 'ExportNamedDeclaration') this.#lowerNamedExport(node);
      else if (node.type === 'ExportDefaultDeclaration') this.#lowerDefaultExport(node);
    }
    this.#replaceReferences();

    if (this.#code.startsWith('#!')) editor.update(0, 2, '//');
    const getters = Array.from(
      this.#exports,
      ([name, value]) =>
        `${this.#linkerName}.defineExport(${quote(name)}, () => ${this.#imports.get(value) ?? value});`,
    );
    const assignments = Array.from(this.#exports.keys(), (name) => `exports[${quote(name)}] = `).join('');
    const spreads = this.#starSpecifiers.map((specifier) => `...require(${quote(specifier)})`).join();
    const linker = hostLinker ?? `module[${SYMBOL_EXPRESSION}.for("${LINKER.description}")]()`;
    // The block lets the module declare its own `require` or `__dirname`. The last line is for cjs-module-lexer.
    editor.prepend(
      `"use strict"; const ${this.#linkerName} = ${linker}, ${this.#requireName} = require; {${getters.join('')}${hostLinker ? '\n' : ''}`,
    );
    const replacement = this.#exports.has('module.exports') ? `${this.#linkerName}.replaceExports();` : '';
    editor.append(`\n}${replacement}\n0 && (${assignments}0, module.exports = {${spreads}});\n`);
    return toStep(editor);
  }

  /** Records the bindings of an import or a re-export, and returns the statement that loads the module. */
  #lowerRequest(node: ModuleRequest): string {
    const specifier = node.source.value;
    const exports = `${this.#requireName}(${quote(specifier)})`;
    if (node.type === 'ExportAllDeclaration' && !node.exported) {
      this.#starSpecifiers.push(specifier);
      return `${this.#linkerName}.exportAll(${exports});`;
    }
    // tsx uses the same names, which appear in the engine's error messages.
    const variable = this.#createName(`import_${parsePath(specifier).name}`);
    let needsNamespace = false;
    const formatMember = (name?: string): string => {
      needsNamespace ||= name === undefined || name === 'default';
      if (name === undefined) return variable;
      return /^[a-z_$][\w$]*$/i.test(name) ? `${variable}.${name}` : `${variable}[${quote(name)}]`;
    };
    if (node.type === 'ExportAllDeclaration')
      this.#exports.set(getExportName(node.exported!), formatMember());
    for (const each of 'specifiers' in node ? node.specifiers : []) {
      if (each.type === 'ExportSpecifier') {
        this.#exports.set(getExportName(each.exported), formatMember(getExportName(each.local)));
      } else if (each.type === 'ImportSpecifier') {
        this.#imports.set(each.local.name, formatMember(getExportName(each.imported)));
      } else
        this.#imports.set(
          each.local.name,
          formatMember(each.type === 'ImportDefaultSpecifier' ? 'default' : undefined),
        );
    }
    return `const ${variable} = ${needsNamespace ? `${this.#linkerName}.toNamespace(${exports})` : exports};`;
  }

  #lowerNamedExport({ start, end, declaration, specifiers }: NodeOfType<'ExportNamedDeclaration'>): void {
    replaceKeepingLines(this.#editor, start, declaration?.start ?? end, declaration ? '' : ';');
    for (const { exported, local } of specifiers)
      this.#exports.set(getExportName(exported), getExportName(local));
    if (!declaration) return;
    const declarators = declaration.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    for (const { id } of declarators as { id: Node }[]) {
      for (const { node } of getBoundNames({ node: id, parent: undefined }))
        this.#exports.set(node.name, node.name);
    }
  }

  #lowerDefaultExport({ start, declaration }: NodeOfType<'ExportDefaultDeclaration'>): void {
    const isDeclaration =
      declaration.type === 'FunctionDeclaration' || declaration.type === 'ClassDeclaration';
    const declaredName = isDeclaration ? declaration.id?.name : undefined;
    const name = declaredName ?? this.#createName(`${parsePath(this.#file).name}_default`);
    this.#exports.set('default', name);
    replaceKeepingLines(this.#editor, start, declaration.start, isDeclaration ? '' : `const ${name} = `);
    if (!isDeclaration || declaredName) return;
    // The name follows `class`, or precedes a function's parameters.
    const isClass = declaration.type === 'ClassDeclaration';
    this.#editor.appendLeft(
      isClass ? declaration.start + 5 : this.#code.indexOf('(', declaration.start),
      ` ${name}`,
    );
  }

  #replaceReferences(): void {
    walk(this.#root, (path) => {
      const { node } = path;
      if (isModuleRequest(node) || node.type === 'ExportSpecifier') return false;
      if (node.type === 'MetaProperty' && node.meta.name === 'import') {
        replaceKeepingLines(this.#editor, node.start, node.end, `${this.#linkerName}.meta`);
      } else if (node.type === 'Identifier' && this.#imports.has(node.name) && isVariableReference(path)) {
        if (findBinding(node.name, path)?.kind === 'import')
          this.#replaceReference(path, this.#imports.get(node.name)!);
      }
      return true;
    });
  }

  #replaceReference(path: Path, member: string): void {
    const { start, end } = path.node;
    let outer = path;
    while (outer.parent!.node.type === 'ParenthesizedExpression') outer = outer.parent!;
    const parent = outer.parent!.node;
    const isCallee =
      (parent.type === 'CallExpression' && parent.callee === outer.node) ||
      (parent.type === 'TaggedTemplateExpression' && parent.tag === outer.node);
    if (!isCallee) {
      const property = parent.type === 'AssignmentPattern' ? outer.parent!.parent!.node : parent;
      const isShorthand = property.type === 'Property' && property.shorthand && property.start === start;
      this.#editor.update(start, end, isShorthand ? `${this.#code.slice(start, end)}: ${member}` : member);
      return;
    }
    // `(0, x.f)()` leaves `this` undefined. V8 locates such a call at its `(`, which must map to the name.
    const parenthesis = this.#code[end] === '(' ? '(' : '';
    const text = `${startsListedStatement(path) ? ';' : ''}(0, ${member})${parenthesis}`;
    this.#editor.update(start, end + parenthesis.length, text);
  }

  #createName(hint: string): string {
    const base = hint.replace(/^\d|[^\w$]+/g, '_');
    let name = base;
    for (let suffix = 2; this.#generatedNames.has(name) || this.#code.includes(name); suffix++)
      name = base + suffix;
    this.#generatedNames.add(name);
    return name;
  }
}

function isModuleRequest(node: Node): node is ModuleRequest {
  return node.type.endsWith('Declaration') && 'source' in node && !!node.source;
}

/** Whether `path` begins a statement in a list, where a `(` would continue a previous line that has no semicolon. */
function startsListedStatement(path: Path): boolean {
  for (let { parent } = path; parent?.node.start === path.node.start; { parent } = parent) {
    if (parent.node.type !== 'ExpressionStatement') continue;
    return /^(?:Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.parent!.node.type);
  }
  return false;
}
