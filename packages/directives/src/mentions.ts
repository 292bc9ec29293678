import type { Directive, DirectiveExport } from './define.ts';
import { BUILT_IN_EXPORTS, indexOfQuoted } from './module-names.ts';

/**
 * Whether `code` may use a directive: it contains the quoted specifier of the built-in module, or of one of
 * `directives`. This entry loads no parser, so a host can call it before loading the transform.
 */
export function mentionsDirectives(
  code: string,
  directives: readonly Pick<Directive, 'exports'>[] = [],
): boolean {
  const isMentioned = ({ module }: DirectiveExport): boolean => indexOfQuoted(code, module) >= 0;
  return BUILT_IN_EXPORTS.some(isMentioned) || directives.some(({ exports }) => exports.some(isMentioned));
}

export { mayHaveOrigins, mentionsTensors, mentionsTracked, type Track } from '@backtrail/compiler/mentions';
