import {
  getExportName,
  findBinding,
  getImportedMember,
  findPathAt,
  findReferences,
  getStaticKey,
  findOutermostWrapper,
  type ImportedValue,
  type NodeOfType,
  type Path,
  type SourceFile,
} from '@backtrail/compiler';
import type { Node } from 'oxc-parser';
import type { Directive } from '../define.ts';
import { indexOfQuoted } from '../module-names.ts';
import type { Catalog } from './catalog.ts';
import { getExportPath } from './export-path.ts';

export interface DirectiveCall {
  readonly directive: Directive;
  readonly call: NodeOfType<'CallExpression'>;
  readonly statement: Path;
}

export interface DirectiveUses {
  /** In source order. */
  readonly calls: DirectiveCall[];
  /** The import specifiers, declarators and pattern properties that only those calls need. */
  readonly unused: Path[];
}

/**
 * Finds the directive calls of a file, and reports every other use of a directive. It starts at each specifier of a
 * directive module and follows the data flow, so the rest of the tree is never visited.
 */
export function findCalls(source: SourceFile, catalog: Catalog): DirectiveUses {
  const calls: DirectiveCall[] = [];
  const unused: Path[] = [];
  const visited = new Set<Node>();
  for (const module of catalog.modules) {
    for (let offset = -1; (offset = indexOfQuoted(source.code, module, offset + 1)) >= 0;) {
      const quoted = findPathAt(source.root, offset);
      followModule(quoted.node.type === 'TemplateElement' ? quoted.parent! : quoted, module);
    }
  }
  return { calls: calls.sort((a, b) => a.call.start - b.call.start), unused };

  // A function that returns a boolean returns whether its subject is unused once the directive calls are erased.
  function followModule(specifier: Path, module: string): void {
    const { node, parent } = findOutermostWrapper(specifier);
    if (!parent || visited.has(node) || node.end - node.start < module.length + 2) return;
    visited.add(node);
    const parentNode = parent.node;
    const namespace = { module, path: [] };
    if (parentNode.type === 'ImportDeclaration' && parentNode.source.value === module) {
      for (const specifier of parentNode.specifiers) {
        const path = { node: specifier, parent };
        if (followVariable(specifier.local.name, path)) unused.push(path);
      }
    } else if (parentNode.type === 'ExportAllDeclaration' && parentNode.source.value === module) {
      const keys = parentNode.exported ? [getExportName(parentNode.exported)] : [];
      if (parentNode.exportKind !== 'type') checkExport(parentNode, namespace, keys);
    } else if (parentNode.type === 'ExportNamedDeclaration' && parentNode.source?.value === module) {
      for (const item of parentNode.exportKind === 'type' ? [] : parentNode.specifiers) {
        const value = getImportedMember(namespace, getExportName(item.local));
        if (item.exportKind !== 'type') checkExport(item, value, [getExportName(item.exported)]);
      }
    } else if (parentNode.type === 'ImportExpression') followValue(findOutermostWrapper(parent).parent!);
    else if (parentNode.type === 'CallExpression' || parentNode.type === 'TSExternalModuleReference') {
      followValue(parent);
    }
  }

  function followVariable(name: string, from: Path): boolean {
    const binding = findBinding(name, from);
    const value = binding && source.imports.resolveBinding(binding);
    if (!value || catalog.findReachable(value).length === 0) return false;
    const keys = getExportPath(binding.id);
    if (keys) checkExport(binding.id.node, value, keys);
    const uses = findReferences(binding, source.code).map((use) => followValue(use));
    return !keys && uses.every(Boolean);
  }

  function followValue(path: Path): boolean {
    const value = source.imports.resolve(path.node, path);
    if (!value || catalog.findReachable(value).length === 0) return false;
    const directive = catalog.findDirective(value);
    const use = findOutermostWrapper(path);
    const parent = use.parent!;
    const parentNode = parent.node;

    if (parentNode.type === 'VariableDeclarator' || parentNode.type === 'TSImportEqualsDeclaration') {
      const isUnused = followPattern({ node: parentNode.id, parent }, value);
      if (isUnused) unused.push(parent);
      return isUnused;
    }
    if (directive && parentNode.type === 'CallExpression' && parentNode.callee === use.node) {
      const statement = findOutermostWrapper(parent).parent!;
      if (statement.node.type === 'ExpressionStatement') {
        calls.push({ directive, call: parentNode, statement });
      } else source.report(parentNode, `${directive.name} has no value: call it as a statement of its own.`);
      return true;
    }
    const keys = getExportPath(use);
    if (keys) checkExport(path.node, value, keys);
    else if (directive) reportValue(path.node, directive);
    else if (parentNode.type === 'AssignmentExpression' && parentNode.left.type === 'ObjectPattern') {
      followPattern({ node: parentNode.left, parent }, value);
    } else return followValue(parent);
    return false;
  }

  function followPattern(pattern: Path, value: ImportedValue): boolean {
    const { node } = pattern;
    const directive = catalog.findDirective(value);
    if (node.type === 'Identifier') {
      const binding = findBinding(node.name, pattern);
      const isAlias = binding?.id.node === node && source.imports.resolveBinding(binding);
      if (isAlias) return followVariable(node.name, pattern);
    }
    if (directive) reportValue(node, directive);
    if (directive || node.type !== 'ObjectPattern') return false;

    const erasable = node.properties.flatMap((property) => {
      const key = property.type === 'Property' ? getStaticKey(property) : undefined;
      const parent = { node: property, parent: pattern };
      if (key === undefined) return [];
      return followPattern({ node: property.value!, parent }, getImportedMember(value, key)) ? parent : [];
    });
    // A rest element would receive any property that is erased before it.
    if (node.properties.at(-1)?.type !== 'RestElement') unused.push(...erasable);
    return erasable.length > 0 && erasable.length === node.properties.length;
  }

  function checkExport(node: Node, value: ImportedValue, keys: readonly string[]): void {
    const disallowed = catalog
      .findReachable(value)
      .find(
        ({ directive, remainingPath }) =>
          !catalog.allowsExport(directive, value.module, [...keys, ...remainingPath]),
      );
    if (!disallowed) return;
    source.report(
      node,
      `${disallowed.directive.name} is re-exported under a path that no definition names, so its calls would not ` +
        `be recognised. Import it from '${value.module}' where it is used, or add the path with defineDirective.`,
    );
  }

  function reportValue(node: Node, { name }: Directive): void {
    source.report(
      node,
      `${name} is a directive and cannot be used as a value. Call it, or give it a \`const\` alias.`,
    );
  }
}
