// Imports and exports, in ES modules and CommonJS.
import { findBinding, getBoundNames, type NodeOfType, type Path } from '@backtrail/compiler';
import type { Module } from './project.ts';
import type { Slice } from './slice.ts';
import { getChild, getKey, getUnit } from './syntax.ts';
import { createLost, createObject, createOpaque, createUndefined, type Node, type Value } from './values.ts';
import { evaluateExportedVariable } from './variables.ts';

const BUILT_IN_MODULE = /^(?:node:.*|fs(?:\/promises)?|path|events|process|util|crypto|os|url)$/;
const MAX_CYCLE_FILES = 200;

/** @param name An export's name, `module.exports` for the result of `require`, or undefined for the namespace. */
export function readImport(slice: Slice, specifier: string, name: string | undefined, site: Path): Value[] {
  const { project } = slice;
  const isWhole = name === undefined || name === 'module.exports';
  if (BUILT_IN_MODULE.test(specifier)) {
    const moduleName = specifier.replace(/^(?:node:)?/, 'node:').replace('node:process', 'process');
    const isEmitter = moduleName === 'node:events' && (name === 'default' || name === 'module.exports');
    return [
      {
        kind: 'built-in',
        site,
        name: isEmitter
          ? 'node:events.EventEmitter'
          : isWhole || name === 'default'
            ? moduleName
            : `${moduleName}.${name}`,
      },
    ];
  }
  const file = project.host.resolveImport(specifier, project.getModule(site).file);
  if (file?.endsWith('.json'))
    return [
      createOpaque(site, {
        source: { site, description: 'the JSON file' },
        isDefined: isWhole || name === 'default',
        isNonNull: true,
      }),
    ];
  const module = file === undefined ? undefined : project.loadModule(file);
  if (!module) {
    const isPackage = file === undefined && !specifier.startsWith('.');
    return [
      createOpaque(site, {
        isLost: !isPackage,
        producer: isPackage
          ? slice.internProducer({ site, activation: slice.getActivation(getUnit(site)), specifier })
          : undefined,
        isDefined: isWhole,
        isNonNull: isWhole,
        reason: (noun) => `This import from \`${specifier}\` is ${noun}.`,
      }),
    ];
  }
  const activation = slice.getActivation(getUnit(site));
  const isCommonJs = module.root.node.sourceType !== 'module';
  const exports = isCommonJs ? evaluateModuleExports(slice, module) : [createNamespace(slice, module)];
  if (!isWhole)
    return isCommonJs && name === 'default'
      ? exports
      : slice.readProperty(exports, { key: name, site, activation });
  const cycle =
    name &&
    isCommonJs &&
    !getUnit(site).parent &&
    findImportCycle(slice, module.file, project.getModule(site).file);
  return cycle ? [...exports, createPartialExports(site, cycle, module)] : exports;
}

/** `exports` and `module.exports`. Undefined for any other expression. */
export function evaluateModuleObject(slice: Slice, path: Path): Value[] | undefined {
  const { node } = path;
  const isGlobal = (each: Node, name: string): boolean =>
    each.type === 'Identifier' && each.name === name && !findBinding(name, path);
  if (node.type === 'MemberExpression' && isGlobal(node.object, 'module') && getKey(node) === 'exports')
    return evaluateModuleExports(slice, slice.project.getModule(path));
  if (!isGlobal(node, 'exports')) return undefined;
  const module = slice.project.getModule(path);
  return /\bexports\s*=\s*(?:module\.)?exports\s*=/.test(module.text)
    ? evaluateModuleExports(slice, module)
    : [createInitialExports(module)];
}

function evaluateModuleExports(slice: Slice, module: Module): Value[] {
  const assignments = listExportAssignments(slice, module);
  return assignments.length > 0
    ? assignments.flatMap((member) => slice.evaluatePattern(member, slice.getActivation(getUnit(member))))
    : [createInitialExports(module)];
}

function listExportAssignments(slice: Slice, module: Module): Path[] {
  return slice.project
    .findIdentifiers(module, 'exports')
    .map(({ parent }) => parent!)
    .filter(
      ({ node, parent }) =>
        node.type === 'MemberExpression' &&
        slice.project.getText(module.root, node) === 'module.exports' &&
        parent!.node.type === 'AssignmentExpression' &&
        parent!.node.left === node,
    );
}

function createInitialExports(module: Module): Value {
  const listKeys = (): string[] => [
    ...new Set(module.text.matchAll(/\bexports\.([\w$]+)\s*=[^=]/g).map((match) => match[1]!)),
  ];
  return createObject(module.root, 'Object', {
    listKeys,
    readOwn: () => [{ kind: 'absent', site: module.root }],
  });
}

/** What `require` returns for a module that is still loading. */
function createPartialExports(site: Path, cycle: string[], module: Module): Value {
  const isCopied =
    site.parent!.node.type === 'MemberExpression' ||
    (site.parent!.node.type === 'VariableDeclarator' && site.parent!.node.id.type !== 'Identifier');
  // Properties that are added to `exports` later do reach an importer that keeps the object.
  const isStale = isCopied || /\bmodule\.exports\s*=[^=]/.test(module.text);
  const reason = (): string =>
    `This \`require\` ran while the module was still loading, in the cycle ${formatCycle(cycle)}.`;
  return createObject(site, 'Object', {
    reason,
    isReadOnly: true,
    readOwn: () => (isStale ? [createUndefined(site, reason)] : []),
  });
}

export function formatCycle(files: readonly string[]): string {
  return [...files, files[0]!].map((file) => file.replace(/.*[\\/]/, '')).join(' → ');
}

/** The files from `start` to `end` along unindented imports, which run as a module loads. Only the text is read. */
export function findImportCycle({ project }: Slice, start: string, end: string): string[] | undefined {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    const imports =
      project
        .readSource(file)
        ?.matchAll(/^(?![\s/*]|import type).*?\b(?:from|import|require)\s*\(?['"]([^'"]+)['"]/gm) ?? [];
    for (const [, specifier] of imports) {
      const imported = project.host.resolveImport(specifier!, file);
      if (imported === end) return [...chain, end];
      if (imported && !chains.has(imported) && chains.size < MAX_CYCLE_FILES)
        chains.set(imported, [...chain, imported]);
    }
  }
  return undefined;
}

function createNamespace(slice: Slice, module: Module): Value {
  const { root } = module;
  const getName = (node: { name: string } | { value: string }): string =>
    'name' in node ? node.name : node.value;
  const readLocal = (name: string): Value[] => {
    const binding = findBinding(name, root);
    return binding ? evaluateExportedVariable(slice, binding) : [];
  };
  const exports = new Map<string, () => Value[]>();
  const stars: Path<NodeOfType<'ExportAllDeclaration'>>[] = [];
  for (const node of root.node.body) {
    const path = getChild(root, node);
    if (node.type === 'ExportDefaultDeclaration')
      exports.set('default', () => slice.evaluateMerged(getChild(path, node.declaration)));
    else if (node.type === 'ExportAllDeclaration') {
      if (node.exported)
        exports.set(getName(node.exported), () => slice.readImport(node.source.value, undefined, path));
      else stars.push(getChild(root, node));
    } else if (node.type === 'ExportNamedDeclaration' && node.exportKind !== 'type') {
      for (const { exported, local } of node.specifiers) {
        exports.set(getName(exported), () =>
          node.source ? slice.readImport(node.source.value, getName(local), path) : readLocal(getName(local)),
        );
      }
      const declarators =
        node.declaration?.type === 'VariableDeclaration'
          ? node.declaration.declarations
          : node.declaration
            ? [node.declaration]
            : [];
      for (const { id } of declarators as { id: Node }[]) {
        for (const {
          node: { name },
        } of getBoundNames(getChild(path, id)))
          exports.set(name, () => readLocal(name));
      }
    }
  }
  function readExport(key: string | undefined): Value[] {
    if (key === undefined)
      return [
        ...[...exports.values()].flatMap((read) => read()),
        ...stars.map(createLost),
        { kind: 'absent', site: root },
      ];
    if (exports.has(key)) return exports.get(key)!();
    // In a large barrel file, only the modules that mention the name are parsed.
    const values = stars
      .filter(({ node }) => {
        const file = slice.project.host.resolveImport(node.source.value, module.file);
        return (
          !file ||
          /\bexport\s*\*/.test(slice.project.readSource(file) ?? 'export *') ||
          slice.project.readSource(file)!.includes(key)
        );
      })
      .flatMap((site) => {
        const read = { key, site, activation: slice.getActivation(root), keepsAbsent: true };
        return slice
          .readProperty(slice.readImport(site.node.source.value, undefined, site), read)
          .filter(({ kind }) => kind !== 'absent');
      });
    const resolved = values.filter(({ kind }) => kind !== 'opaque');
    return resolved.length > 0 ? resolved : values.length > 0 ? values : [{ kind: 'absent', site: root }];
  }
  return createObject(root, 'Object', {
    isReadOnly: true,
    readOwn: (key) => slice.memoizeValues(module, `export ${key}`, root, () => readExport(key)),
    listKeys: stars.length === 0 ? () => [...exports.keys()] : undefined,
  });
}
