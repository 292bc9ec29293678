// Which lines of a lineage a report lists under "Built from".
import { contains } from '@backtrail/compiler';
import type { Clues } from '../clues.ts';
import type { Slice } from '../slice/slice.ts';
import { isCall } from '../slice/syntax.ts';
import type { Evidence } from './blame.ts';
import type { Lineage } from './lineage.ts';
import { createMatch, findMatches, formatLineKey, locateOffset, type Match } from './matches.ts';
import { findCallsWithName } from './other-calls.ts';
import { getStepName, type BuildStep } from './steps.ts';

/** A shorter word of a message is too common to say anything about a line. */
const MIN_WORD_LENGTH = 4;
/** The first few of more lines than this would be an arbitrary sample, so only the receiver's chain is listed. */
const MAX_CANDIDATE_LINES = 16;

/**
 * The lines to list, likeliest first.
 *
 * @param isExplained Whether the failing line or a closing call accounts for the error.
 */
export function selectLines(
  slice: Slice,
  lineage: Lineage,
  clues: Clues,
  { culprit, leadMatches, alternatives, otherMatches }: Evidence,
  isExplained: boolean,
): (Match | Pick<BuildStep, 'path'>)[] {
  const { project } = slice;
  const { steps, terms, undefinedSites } = lineage;
  const likeliest = [...leadMatches, ...alternatives].flatMap((match) => [match, match.term.step]);
  if (culprit) return likeliest;
  const duplicates = clues.isAboutDuplicate ? findDuplicates(slice, lineage, clues) : [];
  if (isExplained) return [...likeliest, ...duplicates];
  const words = new Set(
    clues.words
      .filter((word) => word.length >= MIN_WORD_LENGTH && word !== clues.missingMethod)
      .map((word) => word.toLowerCase()),
  );
  const mentions = terms
    .filter(
      ({ kind, text, isIndirect }) =>
        kind !== 'reference' && !isIndirect && words.has(unquote(text).toLowerCase()),
    )
    .map((term) => createMatch(project, term, term.text));
  // The failing call may select an entry by its method's name, or by a name that it passes.
  const [failing] = steps;
  const selectors = terms.filter(({ kind, step }) => step === failing && /^(?:callee|literal)$/.test(kind));
  const selected = terms
    .filter(
      ({ kind, step, text }) =>
        kind === 'literal' &&
        step !== failing &&
        step.kind !== 'use' &&
        selectors.some((each) => unquote(each.text) === unquote(text)),
    )
    .map((term) => createMatch(project, term, term.text));
  const isNamedEntry = [...leadMatches, ...alternatives, ...otherMatches].some(
    ({ term }) => isInChange(term.step) && !(term.isIndirect && !term.step.isIndirect),
  );
  const isRelevant = (step: BuildStep): boolean => {
    if (step.isIndirect && getChainKind(step) !== 'change') return false;
    if (!isInChange(step)) return true;
    // A call that is given no data works on what its receiver was given.
    if (clues.isAboutData)
      return step.kind === 'change' && !hasArguments(failing!) && step.consumer?.consumer === failing;
    // Of a registry's many entries, only those that the error names have a part in the failure.
    return !isNamedEntry || (step.kind === 'change' && !hasArguments(step));
  };
  const relevant = steps.filter(isRelevant);
  const lineCount = new Set(
    relevant.map(({ path }) => formatLineKey(locateOffset(project, path, path.node.end))),
  ).size;
  return [
    ...likeliest,
    ...duplicates,
    ...otherMatches,
    ...(words.has('undefined') ? undefinedSites.map((path) => ({ path })) : []),
    ...mentions,
    ...selected,
    ...(lineCount > MAX_CANDIDATE_LINES
      ? relevant.filter(({ kind, isArgument }) => kind === 'call' && !isArgument)
      : relevant),
  ];
}

/** The earlier calls that may have taken the name which the failing call uses. */
function findDuplicates(slice: Slice, lineage: Lineage, clues: Clues): (Match | Pick<BuildStep, 'path'>)[] {
  const { steps, terms } = lineage;
  const siblings = terms.filter(
    ({ step }) => step.kind === 'use' && getStepName(step) === getStepName(steps[0]!),
  );
  const names = terms.filter(({ step, text }) => !step.consumer && clues.words.includes(unquote(text)));
  const sameNames = [
    ...clues.names.flatMap((clue) => findMatches(slice.project, clue, siblings)),
    ...findCallsWithName(slice, lineage, names).map((path) => ({ path })),
  ];
  return sameNames.length > 0 ? sameNames : siblings.map(({ step }) => step);
}

function unquote(text: string): string {
  return text.replace(/["'`]/g, '');
}

/** The kind of the last call of the chain that `step` is a link of. */
function getChainKind(step: BuildStep): BuildStep['kind'] {
  const { kind, consumer, isArgument, path } = step;
  const isLink = kind === 'call' && consumer && !isArgument && contains(consumer.path.node, path.node);
  return isLink ? getChainKind(consumer) : kind;
}

function isInChange(step: BuildStep | undefined): boolean {
  return !!step && (step.kind !== 'call' || isInChange(step.consumer));
}

function hasArguments({ path }: BuildStep): boolean {
  return !isCall(path.node) || path.node.arguments.length > 0;
}
