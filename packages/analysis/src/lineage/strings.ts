// Strings that a program composes, or refers to by a constant.
import { contains, type Path } from '@backtrail/compiler';
import { normalizeName } from '../slice/reasons.ts';
import type { Slice } from '../slice/slice.ts';
import { getChild, getLastName } from '../slice/syntax.ts';
import type { Activation, Value } from '../slice/values.ts';
import { getCalleeName, listArguments, type CallPath } from './library-calls.ts';

const MAX_COMPOSED_TEXTS = 20;
/** String methods that keep each word of their input. */
const PRESERVES_WORDS = /^(?:trim\w*|join|toString|stringify)$/;

/** The texts of a template or a concatenation whose parts are all literal. */
export function composeTexts(slice: Slice, path: Path, activation: Activation): string[] {
  const { node } = path;
  const listTexts = (part: Path): string[] =>
    slice.evaluate(part, activation).flatMap((value) => {
      if (value.kind === 'primitive' && value.literal !== undefined)
        return String(value.literal as string | number);
      const isNested =
        value.producer && contains(node, value.producer.site.node) && value.producer.site.node !== node;
      return isNested ? composeTexts(slice, value.producer!.site, activation) : [];
    });
  const parts =
    node.type === 'TemplateLiteral'
      ? node.quasis.flatMap((quasi, index) => [
          [quasi.value.cooked ?? ''],
          ...(quasi.tail ? [] : [listTexts(getChild(path, node.expressions[index]!))]),
        ])
      : listOperands(path).map(listTexts);
  return parts.length === 0
    ? []
    : parts.reduce((texts, part) =>
        [...new Set(texts.flatMap((text) => part.map((each) => text + each)))].slice(0, MAX_COMPOSED_TEXTS),
      );
}

export function listOperands(path: Path): Path[] {
  const { node } = path;
  return 'left' in node && 'right' in node ? [getChild(path, node.left), getChild(path, node.right)] : [];
}

export function preservesWords(call: CallPath): boolean {
  const [separator] = listArguments(call);
  return PRESERVES_WORDS.test(getCalleeName(call)) && (separator?.node as { value?: unknown })?.value !== '';
}

/** The text of a constant that only repeats its own name, as an injection token does. Choosing it is what can be wrong. */
export function findToken(
  { project }: Slice,
  { node }: Path,
  [value, other]: readonly Value[],
): string | undefined {
  if (!value || other) return undefined;
  const name = getLastName(node);
  if (value.producer && /^Symbol\b/.test(project.getText(value.producer.site))) return name;
  const text = value.kind === 'primitive' && value.literal;
  return typeof text === 'string' && name && normalizeName(text) === normalizeName(name) ? text : undefined;
}
