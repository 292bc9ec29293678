// Which arguments a library takes as data. A word in one of those does not reach it as a name.
import { getStaticString, type Path } from '@backtrail/compiler';
import { getCalleeName, listArguments, type CallPath } from './library-calls.ts';

const COMPARISON_OPERATOR = /^(?:[=!<>]=?|<>|(?:not )?(?:i?like|in|between)|is(?: not)?)$/i;
const PLACEHOLDER = /[=<>(,\s](?:\?(?!\?)|\$\d|:\w)/;
/** Takes a name and then the value to compare it with. */
const FILTER = /^(?:(?:and|or)?(?:where|having)(?:Not)?(?:In|Like|Between)?|eq|ne|[gl]te?|i?like)$/i;
/** Takes names on both sides of an operator. */
const NAME_COMPARISON = /Ref$|Column$|join$/i;
/** Takes a record, whose keys are names and whose values are data. */
const RECORD_CONSUMER = /^(?:values|insert|update|(?:and|or)?where)$/i;

export function isBoundArgument(call: CallPath, index: number): boolean {
  const name = getCalleeName(call);
  const args = listArguments(call);
  const earlierTexts = args.slice(0, index).map(getText);
  if (earlierTexts.some((text) => PLACEHOLDER.test(text))) return true;
  if (COMPARISON_OPERATOR.test(earlierTexts.at(-1) ?? '')) return !NAME_COMPARISON.test(name);
  if (index > 0) return FILTER.test(name) && !COMPARISON_OPERATOR.test(getText(args[index]!));
  return RECORD_CONSUMER.test(name) && args[0]!.node.type === 'ObjectExpression';
}

function getText({ node }: Path): string {
  return node.type === 'TemplateLiteral'
    ? node.quasis.map(({ value }) => value.raw).join('')
    : (getStaticString(node) ?? '');
}
