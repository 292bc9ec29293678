export { mentionsTracked, type Track } from './stamp/track.ts';

/** The specifier of a tensor library, or of the presets' API. */
const TENSOR_SPECIFIER =
  /['"](?:@tensorflow(?:-models)?\/|@jax-js\/|@backtrail\/tfjs['"]|@?backtrail\/origins['"])/;
const AWAIT_OR_THROW = /\b(?:await\b|throw\b(?! new (?:Type|Range|Syntax)?Error\())/;
/** A parenthesis that may open arguments: it follows no operator, statement keyword or name of a function. */
const MAY_CALL =
  /\((?<!(?:[=(,[{:&|]|(?<![.#\w$])(?:if|for|while|switch|return|function(?:[ *]+[\w$]*)?)) *\()|`|\b(?:new|catch|async)\b/;

/** Whether `code` may contain syntax that the origins pass instruments. It is a text search and does not parse. */
export function mayHaveOrigins(code: string, origins: boolean | 'trails' | undefined): boolean {
  return !!origins && ((origins === true && MAY_CALL.test(code)) || AWAIT_OR_THROW.test(code));
}

/** Whether `code` may import a package whose values need records. */
export function mentionsTensors(code: string): boolean {
  return TENSOR_SPECIFIER.test(code);
}
