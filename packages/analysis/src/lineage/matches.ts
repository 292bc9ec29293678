// Where the terms of a lineage contain a word that an error names.
import { findClosest, type Path } from '@backtrail/compiler';
import type { Frame } from '@backtrail/frame';
import type { Position } from '@backtrail/frame/line-table';
import type { Clue } from '../clues.ts';
import type { Project } from '../slice/project.ts';
import { countTypingErrors } from '../slice/reasons.ts';
import { getKey, getLastName, isCall } from '../slice/syntax.ts';
import type { Node } from '../slice/values.ts';
import type { Term } from './steps.ts';

export interface Match {
  readonly term: Term;
  readonly word: string;
  readonly start: number;
  readonly end: number;
  /** The file and the line of `start`. */
  readonly lineKey: string;
}

const MAX_TYPING_ERRORS = 2;
const FILE_EXTENSION = /\.(?:[cm]?[jt]sx?|json|html?|ya?ml|sql|txt|ejs|njk|hbs|pug)$/;
const DOCUMENTATION = /^(?:description|describe|title|summary|message|label|help|comment|example)s?$/;
const SENTENCE =
  /^.?(?!(?:select|insert|update|delete|create|with)\b)\p{L}+(?:[ ,.'!?-]+\p{L}+){2,}[ .!?]*.?$/iu;
const TEMPLATE_TAG = /\{\{.*?\}\}|\{%.*?%\}|<%.*?%>/gs;

/** One match for each line that has the clue as a name, in its most exact form and among the most direct terms. */
export function findMatches(project: Project, { word, isWeak }: Clue, terms: readonly Term[]): Match[] {
  const forms = listForms(word);
  for (const isIndirect of [false, true]) {
    for (const pattern of forms) {
      const matches = terms
        .filter(
          (term) =>
            term.isIndirect === isIndirect &&
            (!isWeak || term.kind === 'literal' || term.kind === 'composed'),
        )
        .flatMap((term) => matchTerm(project, term, pattern, isWeak));
      const written = matches.filter(({ term }) => term.kind !== 'composed');
      // A composed text counts only where no one of its parts has the word.
      const selected = matches.filter(
        ({ term }) => term.kind !== 'composed' || !written.some((match) => match.term.step === term.step),
      );
      const byLine = new Map<string, Match>();
      for (const match of selected)
        if ((byLine.get(match.lineKey)?.term.kind ?? 'reference') === 'reference')
          byLine.set(match.lineKey, match);
      if (byLine.size > 0) return [...byLine.values()];
    }
  }
  return [];
}

/** The names in `terms` that differ from `word` only by a typing error or in case. */
export function findSimilarNames(project: Project, word: string, terms: readonly Term[]): Match[] {
  const maxDistance = Math.min(MAX_TYPING_ERRORS, Math.floor(word.length / 4));
  return terms.flatMap((term) => {
    if (term.kind !== 'key' && term.kind !== 'literal') return [];
    const similar = term.text
      .matchAll(/[@#]?[\w$]+(?:-[\w$]+)*/g)
      .find(
        ({ 0: name, index }) =>
          name !== word && countTypingErrors(name, word) <= maxDistance && !isInProse(term.text, index),
      );
    const start = term.path.node.start + (similar?.index ?? 0);
    return similar ? createMatch(project, term, similar[0], { start, end: start + similar[0].length }) : [];
  });
}

/** Whether a match is all of its literal or key, as a registered name is. */
export function isWholeTerm({ term, word }: Match): boolean {
  return term.text.replace(/^["'`]|["'`]$/g, '') === word;
}

export function createMatch(
  project: Project,
  term: Term,
  word: string,
  { start, end }: Pick<Node, 'start' | 'end'> = term.path.node,
): Match {
  return { term, word, start, end, lineKey: formatLineKey(locateOffset(project, term.path, start)) };
}

export function locateOffset(project: Project, path: Path, offset: number): Position & { file: string } {
  const { file, lines } = project.getModule(path);
  return { file, ...lines.getPosition(offset) };
}

export function formatLineKey({ file, line }: Pick<Frame, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

/** A library may qualify a name, make a path absolute, or convert a name's case. */
function listForms(word: string): RegExp[] {
  const base = word.replace(/.*[\\/]/, '');
  const isFile = base !== word || FILE_EXTENSION.test(word);
  const forms = [
    ...new Set([word, base, isFile ? base.replace(/\.\w+$/, '') : base.replace(/.*[.:]/, '')]),
  ].filter((form) => form.length > 1);
  const toPattern = (source: string, flags: string): RegExp =>
    new RegExp(String.raw`(?<![\p{L}\d_$]|\p{L}-)${source}(?![\p{L}\d_$]|-\p{L})`, flags);
  const patterns = forms.map((form) => toPattern(RegExp.escape(form), 'gu'));
  const last = forms.at(-1);
  const isFolded = last && (last === last.toLowerCase() || last === last.toUpperCase());
  return isFolded
    ? [
        ...patterns,
        toPattern(
          last
            .split('_')
            .map((part) => RegExp.escape(part))
            .join('_?'),
          'giu',
        ),
      ]
    : patterns;
}

function matchTerm(project: Project, term: Term, pattern: RegExp, mustEqual: boolean): Match[] {
  const { kind, text, path } = term;
  if (kind === 'function' || kind === 'value' || kind === 'promise' || kind === 'missing-property') return [];
  const isQuoted = /^["'`]/.test(text) && path.node.type !== 'TemplateElement';
  return [...text.matchAll(pattern)].flatMap(({ 0: word, index }) => {
    const isWhole = text.length === word.length + (isQuoted ? 2 : 0);
    if (kind === 'literal' && isDocumentation(path)) return [];
    if (isWhole) return createMatch(project, term, word);
    if (mustEqual || (kind !== 'literal' && kind !== 'composed' && !isQuoted) || isInProse(text, index))
      return [];
    const start = path.node.start + index;
    return createMatch(
      project,
      term,
      word,
      kind === 'composed' ? path.node : { start, end: start + word.length },
    );
  });
}

function isDocumentation({ parent }: Path): boolean {
  const owner = findClosest(parent, (node): node is Node => node.type === 'Property' || isCall(node))?.node;
  return !!owner && DOCUMENTATION.test((isCall(owner) ? getLastName(owner.callee) : getKey(owner)) ?? '');
}

/** Whether `index` is in a sentence, in a template's text outside its tags, or in a value that a query quotes. */
function isInProse(text: string, index: number): boolean {
  const tags = [...text.matchAll(TEMPLATE_TAG)];
  if (tags.length > 0) return !tags.some((tag) => tag.index < index && index < tag.index + tag[0].length);
  return (
    (SENTENCE.test(text) && /^.?\p{Lu}\p{Ll}* /u.test(text)) ||
    /(?:[=<>]|like) *\\?'[^']*$/i.test(text.slice(1, index))
  );
}
