// tsc resolves type aliases and imports for decorator metadata, and oxc does not. Each file's table is cached, and
// the result is part of the importer's cache key, so an edit to an imported type recompiles its importers.
import { isFile, memoize } from '@backtrail/config';
import { isUserFile } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { resolveAsRequire, type Resolver } from './resolve.ts';
import { isTypeScriptOrJsx, takeScript, type Script } from './script.ts';
import type { CompilerOptions } from './tsconfig.ts';
import type { Declaration, Type, TypeTable } from './type-table.ts';
import { watchFile } from './watch.ts';
import defer * as typeTable from './type-table.ts';

/** By the dotted name of a type, the source of a built-in type that has the same metadata. */
export type MetadataTypes = Readonly<Record<string, string>>;

interface Found extends Declaration {
  readonly file: string;
}

/** Bounds a circular alias. */
const MAX_DEPTH = 32;

/** Creates a function that resolves the types in a file's decorated signatures. */
export function createTypeResolver(
  resolver: Resolver,
): (script: Script, options: CompilerOptions) => MetadataTypes | undefined {
  const tables = new Map<string, TypeTable>();
  const computeTable = (script: Script): TypeTable =>
    script.getOrCompute('types', () => typeTable.createTypeTable(script));
  const getTable = (file: string): TypeTable =>
    tables.getOrInsertComputed(file, () => {
      watchFile(file);
      const script = takeScript(file);
      const table = computeTable(script);
      script.save();
      return table;
    });

  const getImportResolver = memoize((importer) =>
    memoize((specifier) => {
      const stem = specifier.replace(/\.js$/, '');
      const file =
        tryCall(() => resolveAsRequire(resolver, specifier, importer).file) ??
        tryCall(() => resolver.resolveBeforeNode(`${stem}.d.ts`, importer));
      return file && isTypeScriptOrJsx(file) && isUserFile(file) && isFile(file) ? file : undefined;
    }),
  );

  /** Follows imports and exports from the dotted name `path` in `file` to its declaration. */
  function findDeclaration(
    file: string,
    scope: 'locals' | 'exports',
    path: readonly string[],
    visited = new Set<string>(),
  ): Found | undefined {
    const key = [file, scope, ...path].join();
    if (visited.has(key)) return undefined;
    visited.add(key);
    const findExport = (specifier: string, exportPath: readonly string[]): Found | undefined => {
      const imported = getImportResolver(file)(specifier);
      return imported ? findDeclaration(imported, 'exports', exportPath, visited) : undefined;
    };
    const [name = '', ...members] = path;
    const table = getTable(file);
    if (!Object.hasOwn(table[scope], name)) {
      const specifiers = scope === 'exports' ? table.reexports : [];
      return specifiers
        .values()
        .map((specifier) => findExport(specifier, path))
        .find(Boolean);
    }
    const declaration = table[scope][name]!;
    const { source, local, isEnum } = declaration;
    if (local) return findDeclaration(file, 'locals', [local, ...members], visited);
    if (source) return findExport(source.specifier, source.name ? [source.name, ...members] : members);
    return members.length === 0 || isEnum ? { ...declaration, file } : undefined;
  }

  /** Returns the members of the union that `type` denotes. `typeArguments` are evaluated already. */
  function evaluateType(type: Type, file: string, typeArguments: string[][], depth: number): string[] {
    if (typeof type === 'string') return [type];
    const evaluate = (each: Type): string[] => evaluateType(each, file, typeArguments, depth);
    if ('parameterIndex' in type) return typeArguments[type.parameterIndex] ?? ['object'];
    if ('union' in type) return type.union.flatMap(evaluate);
    // A branded primitive, such as `string & { brand: 'id' }`.
    if ('intersection' in type)
      return (
        type.intersection
          .map(evaluate)
          .find(([first]) => /^(?:string|number|bigint|boolean)$/.test(first!)) ?? ['object']
      );
    const found = findDeclaration(file, 'locals', type.name.split('.'));
    const target = found?.[type.usage];
    if (!found && type.name === 'Array') return ['any[]'];
    if (!target || depth > MAX_DEPTH) return ['object'];
    return [...new Set(evaluateType(target, found.file, type.typeArguments?.map(evaluate) ?? [], depth + 1))];
  }

  return (script, { strict, strictNullChecks = strict }) => {
    const { file } = script;
    const table = computeTable(script);
    tables.set(file, table);
    const entries = table.references.flatMap((name) => {
      const path = name.split('.');
      // tsc keeps the import of an enum, so its type is left to run time.
      const isValueImport = table.locals[path[0]!]?.source?.isTypeOnly === false;
      if (isValueImport && path.length === 1 && findDeclaration(file, 'locals', path)?.isEnum) return [];
      const types = evaluateType({ name, usage: 'type' }, file, [], 0).filter(
        (type) => strictNullChecks || type !== 'null',
      );
      return types.length === 1 && types[0] !== 'object' ? [[name, types[0]!] as const] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
}
