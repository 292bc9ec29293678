// Whether Node could run a file by itself. Only a feature that tsx has and Node lacks rules that out: a program
// that is invalid under both keeps native semantics, and so gets Node's error.
import { isUserFile } from '@backtrail/frame';
import { MAX_SOURCE_LENGTH, tryCall } from '@backtrail/frame/internal';
import { findExportedNames } from './commonjs-exports.ts';
import { resolveAsRequire, resolveNativeImport, type Resolver } from './resolve.ts';
import {
  getDetails,
  isScript,
  isTypeScriptOrJsx,
  getSummary,
  peekScript,
  getDeclaredFormat,
  type Script,
} from './script.ts';
import type { ImportRequest } from './analyze-module.ts';

/** `root` and its transitive static imports, except those in `known`. Undefined if Node cannot run one of them. */
export function findNativeGraph(
  root: Script,
  resolver: Resolver,
  known: ReadonlySet<string>,
): Iterable<string> | undefined {
  const scripts = new Map([[root.file, root]]);
  const links: [ImportRequest, string][] = [];
  for (const script of scripts.values()) {
    if (!isNativeSyntax(script)) return undefined;
    for (const request of isModule(script) ? getDetails(script).requests : []) {
      const { file, isFound } = resolveNativeImport(request.specifier, script.file);
      if (!isFound && tryCall(() => resolveAsRequire(resolver, request.specifier, script.file).file))
        return undefined;
      if (request.hasUnusedName && isTypeScriptOrJsx(script.file) && !(file && isScript(file)))
        return undefined;
      if (!file || (request.type && request.type !== 'json')) continue;
      links.push([request, file]);
      if (isScript(file) && !scripts.has(file) && !known.has(file)) scripts.set(file, peekScript(file));
    }
  }
  return links.every(([request, file]) => canLink(request, file)) ? scripts.keys() : undefined;
}

function isModule(script: Script): boolean {
  const summary = script.file.endsWith('.cjs') ? null : getSummary(script);
  return !!summary && (getDeclaredFormat(script.file) === 'module' || summary.moduleSyntax === 'values');
}

function isNativeSyntax(script: Script): boolean {
  const { file } = script;
  if (script.source.length > MAX_SOURCE_LENGTH) return true;
  if (isTypeScriptOrJsx(file)) {
    if (!process.features.typescript || file.endsWith('x') || !isUserFile(file)) return false;
    if (!getSummary(script) || getDetails(script).needsCompiler) return false;
  }
  const format = getDeclaredFormat(file);
  if (format === 'module' || !isModule(script)) return true;
  const { usesCommonJs, needsCompiler } = getDetails(script);
  return format === undefined && !usesCommonJs && !needsCompiler;
}

function canLink({ names, type, callsDefault }: ImportRequest, file: string): boolean {
  const named = names.filter((name) => name !== 'default');
  if (file.endsWith('.json')) return type === 'json' && named.length === 0;
  if (isScript(file) && isModule(peekScript(file))) return names.every((name) => exportsName(file, name));
  const found = (named.length > 0 || callsDefault) && getCommonJsNames(file);
  if (!found) return true;
  // Node's default import of a module that was compiled to CommonJS is an object that holds the default export.
  if (callsDefault && found.includes('__esModule') && found.includes('default')) return false;
  return named.every((name) => found.includes(name) || name === 'module.exports');
}

/** True for a file that is not one of the user's ES modules, since its exports are not analyzed. */
function exportsName(file: string | undefined, name: string, seen = new Set<string>()): boolean {
  if (!file || !isScript(file) || !isModule(peekScript(file))) return true;
  if (seen.has(file)) return false;
  const { exports, reexports } = getDetails(peekScript(file));
  seen.add(file);
  return (
    exports.includes(name) ||
    reexports.some((from) => exportsName(resolveNativeImport(from, file).file, name, seen))
  );
}

/** The names that Node finds in a CommonJS file, or undefined for any other file. */
function getCommonJsNames(file: string): string[] | undefined {
  return getDeclaredFormat(file) !== 'module' && /\.c?js$/.test(file) ? findExportedNames(file) : undefined;
}
