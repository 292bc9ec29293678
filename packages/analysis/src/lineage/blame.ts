// The blame rule: the failing line keeps the blame, unless the error singles out one other line of the lineage.
import { contains } from '@backtrail/compiler';
import type { Clue, Clues } from '../clues.ts';
import type { Project } from '../slice/project.ts';
import type { StackFrame } from '../stack.ts';
import type { FailingCall } from './failing-call.ts';
import type { Lineage } from './lineage.ts';
import { findObjectsWithout } from './missing-member.ts';
import { getStepName, type Term } from './steps.ts';
import { createMatch, findMatches, findSimilarNames, isWholeTerm, type Match } from './matches.ts';

export interface Evidence {
  /** The one line that the error singles out, and why. */
  readonly culprit?: Match & { readonly reason: string };
  /** The lines that have the name which the message is about. */
  readonly leadMatches: readonly Match[];
  /** The lines that register that name, or have a similar one. */
  readonly alternatives: readonly Match[];
  /** Every line that has something which the error names, likeliest first. */
  readonly otherMatches: readonly Match[];
}

interface MatchedClue {
  readonly clue: Clue;
  readonly matches: readonly Match[];
}

/** How many of the library's innermost frames may name the function at fault. */
const NEAR_FRAME_COUNT = 3;
const MIN_QUOTED_LENGTH = 12;

export function weighEvidence(
  project: Project,
  clues: Clues,
  lineage: Lineage,
  frames: readonly StackFrame[],
  failing: FailingCall | undefined,
): Evidence {
  const hasData = !!failing?.hasData;
  const { missingMethod } = clues;
  const terms = lineage.terms.filter(({ kind, text }) => kind !== 'key' || text !== missingMethod);
  const matchClues = (list: readonly Clue[]): MatchedClue[] =>
    list
      .map((clue) => ({ clue, matches: findMatches(project, clue, terms) }))
      .filter(({ clue, matches }) => !clue.isWeak || matches.length > 0);
  let matchedClues = matchClues(clues.names);
  // Where no data can have supplied it, a plain word of the message that equals a literal is a name too.
  if (!hasData && matchedClues.every(({ clue, matches }) => clue.role === 'mention' && matches.length === 0))
    matchedClues = matchClues(
      clues.words
        .filter((word) => !clues.names.some((clue) => clue.word.includes(word)))
        .map((word) => ({ word, role: 'mention', isWeak: true })),
    );
  const named = matchedClues.flatMap(({ matches }) => matches);
  const quoted = findQuotedFunctions(project, clues, terms);
  const running = findRunningFunctions(project, frames, terms);
  // A message may mention names of the library's own, which no line has. But its subject must be found.
  const lead = matchedClues.find(({ clue, matches }) => matches.length > 0 || clue.role !== 'mention');
  const isLeading = lead && (lead.clue.role !== 'context' || lead === matchedClues[0]);
  const leadMatches = isLeading ? lead.matches : [];
  // A registration by the same name, or by nearly the same, may be at fault instead of a reference.
  const registeredTerms = terms.filter(({ isIndirect, step }) => isIndirect && step.kind === 'change');
  const registered = isLeading
    ? findMatches(project, lead.clue, registeredTerms).filter(
        (match) => isWholeTerm(match) && lead.clue.word.includes(match.word),
      )
    : [];
  const similar =
    isLeading && !clues.isAboutData
      ? findSimilarNames(project, leadMatches[0]?.word ?? lead.clue.word, terms)
      : [];
  const incomplete = (missingMethod ? findObjectsWithout(missingMethod, lineage.terms) : []).map((term) =>
    createMatch(project, term, term.text),
  );
  const evidence = {
    leadMatches,
    alternatives: [...incomplete, ...registered, ...similar],
    otherMatches: [...quoted, ...named, ...running],
  };
  const blame = (match: Match, reason: string): Evidence => ({ ...evidence, culprit: { ...match, reason } });
  if (quoted.length === 1) return blame(quoted[0]!, 'The error quotes the function on this line.');
  if (incomplete.length === 1)
    return blame(incomplete[0]!, `The library calls \`${missingMethod}\`, which this object does not have.`);
  const promise = clues.words.includes('Promise') && findOnlyTerm(terms, 'promise');
  if (promise)
    return blame(
      createMatch(project, promise, ''),
      `${project.quote(promise.path)} is a promise, and it reaches the call without an \`await\`.`,
    );
  // A duplicate takes two uses of a name, so no one line is singled out.
  if (clues.isAboutData || clues.isAboutClosed || clues.isAboutDuplicate) return evidence;
  const missing = clues.words.includes('undefined') && findOnlyTerm(terms, 'missing-property');
  if (missing)
    return blame(
      createMatch(project, missing, ''),
      `${project.quote(missing.path)} is undefined, and its object has a similar key.`,
    );

  const match = isLeading && selectMatch(lead, matchedClues, lineage);
  const mayBeData = hasData && (clues.isAboutMissingValue || !clues.isAboutDefinition);
  // Data cannot lack a name that it has brought itself.
  const isOnlyData = ({ step }: Term): boolean => !!failing?.hasOnlyListOrText && !step.consumer;
  if (match) {
    // Where the failing call's own data has nearly the name, that is what was mistyped.
    const isMistyped =
      similar.length > 0 &&
      similar.every(({ term }) => term === match.term || (term.step.consumer && match.term.step.consumer));
    const hasRival =
      registered.some(({ lineKey }) => lineKey !== match.lineKey) ||
      terms.some(({ kind, step, text }) => kind === 'value' && !step.consumer && text.includes(match.word));
    if (lineage.hasUnresolvedName || hasRival || (mayBeData && !isMistyped && !isOnlyData(match.term)))
      return evidence;
    return blame(
      match,
      `The error names \`${match.word}\`, and no other line that built this has that name.`,
    );
  }
  const hasName = named.length > 0 || matchedClues.some(({ clue }) => clue.role === 'subject');
  if (hasName || mayBeData || running.length !== 1 || !clues.isAboutDefinition) return evidence;
  return blame(
    running[0]!,
    `The error came from inside \`${running[0]!.word}\`, which no other line that built this calls.`,
  );
}

function findOnlyTerm(terms: readonly Term[], kind: Term['kind']): Term | undefined {
  const [only, other] = terms.filter((term) => term.kind === kind && !term.isIndirect);
  return other ? undefined : only;
}

/** The leading clue decides. The others can break a tie, or, if they have the same role, contradict it. */
function selectMatch(
  lead: MatchedClue,
  matchedClues: readonly MatchedClue[],
  { undefinedSites }: Lineage,
): Match | undefined {
  const isReference = ({ term }: Match): boolean => term.kind === 'reference';
  let remaining = lead.matches;
  // Two entries of one registry that the message both names conflict, and neither is wrong alone.
  const isRival = ({ role }: Clue, { term: { step } }: Match): boolean =>
    (role === lead.clue.role && role !== 'context') ||
    (step.kind === 'change' &&
      remaining.some(
        ({ term }) =>
          term.step !== step && term.step.kind === 'change' && getStepName(term.step) === getStepName(step),
      ));
  for (const { clue, matches } of matchedClues.slice(matchedClues.indexOf(lead) + 1)) {
    const shared = remaining.flatMap((match) => {
      const other = matches.find((each) => each.lineKey === match.lineKey && !isEnumeration(match, each));
      return other ? (isReference(match) ? other : match) : [];
    });
    if (shared.length > 0) remaining = shared;
    else if (matches.some((match) => !isReference(match) && isRival(clue, match))) return undefined;
  }
  const hasUndefinedValue = ({ term }: Match): boolean =>
    undefinedSites.some(({ node }) => contains(term.path.parent!.node, node) && term.kind === 'key');
  if (remaining.some(hasUndefinedValue)) remaining = remaining.filter(hasUndefinedValue);
  const [only, other] = remaining.filter((match) => !isReference(match) || remaining.length === 1);
  // An indirect step can be blamed only for what the message calls wrong.
  const isExcluded =
    !only ||
    other ||
    isReference(only) ||
    (only.term.isIndirect && lead.clue.role !== 'subject' && lead !== matchedClues[0]);
  return isExcluded ? undefined : only;
}

/** Whether two names are different items of one list, which says nothing about their combination. */
function isEnumeration({ term: { path: first } }: Match, { term: { path: second } }: Match): boolean {
  const list = first.parent!.node;
  return list.type === 'ArrayExpression' && list === second.parent!.node && first.node !== second.node;
}

/** The functions whose text the message quotes. Type annotations make their source differ. */
function findQuotedFunctions(project: Project, { quotedCode }: Clues, terms: readonly Term[]): Match[] {
  const normalize = (code: string): string =>
    code.replace(/: *[\w.<>[\]]+(?=[,)])/g, '').replace(/[^\w$]/g, '');
  const quoted = quotedCode.map(normalize).filter(({ length }) => length >= MIN_QUOTED_LENGTH);
  return terms
    .filter(
      ({ kind, text }) => kind === 'function' && quoted.some((code) => normalize(text).startsWith(code)),
    )
    .map((term) => createMatch(project, term, ''));
}

/** The calls of a function in whose own file the error was created, as with an operator of a pipeline. */
function findRunningFunctions(
  project: Project,
  frames: readonly StackFrame[],
  terms: readonly Term[],
): Match[] {
  for (const { file, user } of frames.slice(-NEAR_FRAME_COUNT).reverse()) {
    const name = !user && /([\w$]+)\.[cm]?[jt]s$/.exec(file ?? '')?.[1];
    const callees = terms.filter(
      ({ kind, text, path, step }) =>
        step.isArgument &&
        kind === 'callee' &&
        text === name &&
        path.parent!.node.type !== 'MemberExpression',
    );
    if (callees.length > 0) return callees.map((term) => createMatch(project, term, term.text));
  }
  return [];
}
