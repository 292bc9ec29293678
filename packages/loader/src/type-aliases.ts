import { parse, walk } from '@backtrail/compiler';
import MagicString from 'magic-string';
import type { MetadataTypes } from './resolve-types.ts';
import { replaceKeepingLines, toStep, type Step } from './step.ts';
import { formatTypeName } from './type-table.ts';

/** Replaces each reference to one of `types` with its built-in equivalent. */
export function inlineTypeAliases(code: string, file: string, types: MetadataTypes): Step {
  const editor = new MagicString(code);
  walk({ node: parse(code, file).program, parent: undefined }, ({ node }) => {
    const name = node.type === 'TSTypeReference' ? formatTypeName(node.typeName) : '';
    if (!Object.hasOwn(types, name)) return true;
    replaceKeepingLines(editor, node.start, node.end, types[name]!);
    return false;
  });
  return toStep(editor);
}
