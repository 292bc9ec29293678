// What the text of a library's error says: which names it singles out, and what kind of fault it reports.

/** The text of an error, or of one of its causes. */
export interface ErrorText {
  readonly name: string;
  readonly message: string;
  /** Its own properties. One that is not a string has an empty value. */
  readonly fields?: Readonly<Record<string, string>>;
}

export interface Clue {
  readonly word: string;
  /**
   * `subject` is said to be unknown, missing or invalid. `context` only says where, as `users` does in
   * `column "x" of relation "users"`. Any other name is a `mention`.
   */
  readonly role: 'subject' | 'mention' | 'context';
  /** It may be an ordinary word of the sentence, so it matches only a literal that equals it. */
  readonly isWeak: boolean;
}

export interface Clues {
  /** Quoted subjects first, then other subjects, mentions and contexts. */
  readonly names: readonly Clue[];
  /** Every word of the messages. */
  readonly words: readonly string[];
  /** The method that an object lacks. */
  readonly missingMethod: string | undefined;
  /** The functions that the messages quote. */
  readonly quotedCode: readonly string[];
  /** The fault is in values, as with a violated constraint, whose message names a valid column. */
  readonly isAboutData: boolean;
  /** A value is missing, which is a fault of the data if the failing call is given any. */
  readonly isAboutMissingValue: boolean;
  /** Something is unknown, or not of the required kind. */
  readonly isAboutDefinition: boolean;
  /** A name has been used twice. */
  readonly isAboutDuplicate: boolean;
  /** Something has been closed or consumed. */
  readonly isAboutClosed: boolean;
}

const MAX_MESSAGE_LENGTH = 4000;
/** With more quoted words than this, a message repeats a statement before it says what is wrong. */
const MAX_QUOTED_WORDS = 3;
const ROLES = ['subject', 'mention', 'context'];

const QUOTED = /(?<![\w'"`])(?:"([^"\n]*)"|'([^'\n]*)'|`([^`\n]+)`|“([^”\n]+)”)(?![\w])/g;
const QUOTED_FUNCTION = /['"`]((?:async )?(?:function\b|\().{12,}?)(?:['"`]|\.\.\.| --|$)/gm;
const WORD = /(?:\/[\w/:.-]*|[\p{L}_$@#][\p{L}\d_$@#./-]*)[\p{L}\d_$#]/gu;
const IDENTIFIER_SYNTAX = /[_$#./\d]|[a-z][A-Z]/;
const TYPE_NAME = /^(?:undefined|null|true|false|object|string|number|function|NaN|\[object \w+\])$/;

const PRECEDES_SUBJECT =
  /\b(?:no|unknown|missing|unrecogni[sz]ed|unsupported|unregistered|undefined|invalid|ambiguous|duplicated?|find|found|resolve|locate|lookup|named)\b(?: (?!in\b|of\b|from\b|on\b)[a-z]+){0,4}:? *$/i;
/** What is said to lack something, as in "has no column", is only that thing's owner. */
const FOLLOWS_SUBJECT =
  /^ (?!has no |does(?: not|n't) (?:have|contain|support))(?:\w+ )?(?:is |was |does ?|has |could |can)?(?:not|n't|already|ambiguous|undefined|unknown|missing|invalid)\b/i;
const PRECEDES_CONTEXT = /\b(?:of|in|from|on|for|at|by|to|into|near|with)(?: [a-z]+){0,2}:? *$/i;

const DATA =
  /\b(?:constraint\b|violat|permission|denied|authenticat|forbidden|duplicate (?:key|entry)|is required|required (?:field|property|option|argument)|validation (?:failed|error)|out of range|too (?:long|short|big|small|large|many)|invalid (?:input|date|value)\b|could not be cast|(?:is not|not) defined in\b|received\b|time(?:d ?)?out (?:of|exceeded))/i;
const DATA_ERROR_NAME = /Valid|Constraint|Assertion|Cast|Parse|Struct|Vali|Zod/;
const DATA_FIELDS = ['issues', 'constraint', 'failures', 'actual'];
/** Overrides an error's name and fields, since an unknown name is never a fault of the data. */
const UNKNOWN = /\b(?:unknown|no such|unrecogni[sz]ed|does not exist)\b/i;
const MISSING_VALUE =
  /\b(?:missing|undefined|no|unknown|required)\b[^.\n]{0,24}\b(?:variable|value|field|property|key|param(?:eter)?|argument|option|attribute|fact|input|data|binding parameter)s?\b|\bnot (?:defined|provided|given|supplied|set)\b|\bis (?:missing|undefined)\b|\b(?:variable|value|property|key|param(?:eter)?|attribute) \S+ (?:does(?: not|n't) exist|(?:is |was )?not found)|^Cannot (?:read|set|destructure) propert/im;
const MISSING_METHOD = /\.([\w$]+) is not a function\b/;
const DEFINITION =
  /\b(?:no|not|cannot|unable|failed to|unknown|missing|unrecogni[sz]ed|unsupported|unregistered|undefined|invalid|ambiguous|duplicated?|already|must|expect\w*|syntax|circular|reference|conflicts?)\b|n't\b/i;
const CLOSED =
  /\b(?<!not )(?:closed|closing|draining|used already|destroy(?:ed)?|ended|(?:after|calling) end|dispos\w+|freed|finali[sz]ed|released|revoked|consumed|moved|unusable|terminated|disconnected|not (?:open|connected|running)|already (?:been )?(?:read|used|sent|complete|committed|rolled|finished|called)|after they are sent|ERR_\w*(?:CLOSED|DESTROYED|AFTER_END|FINALIZED))/i;

/** @param errors An error and its causes, outermost first. */
export function parseClues(errors: readonly ErrorText[]): Clues {
  // A wrapper's message often repeats the whole statement, and its cause says what is wrong with it.
  const innermostFirst = errors.toReversed();
  const messages = innermostFirst.map(({ message }) => truncateMessage(message));
  const complaints = messages.map(extractComplaint);
  const complaint = complaints.join('\n');
  const clueLists = innermostFirst.map((error, index) => findClues(complaints[index]!, error));
  const names =
    clueLists.find((list) => list.some(({ role }) => role === 'subject')) ??
    clueLists.find((list) => list.length > 0) ??
    [];
  const getRank = ({ role, word }: Clue): number =>
    2 * ROLES.indexOf(role) +
    Number(role === 'subject' && !new RegExp(`['"\`]${RegExp.escape(word)}`).test(complaint));
  const isDataError = ({ name, fields = {} }: ErrorText): boolean =>
    DATA_ERROR_NAME.test(name) || DATA_FIELDS.some((key) => key in fields);
  return {
    names: names.toSorted((a, b) => getRank(a) - getRank(b)),
    words: [...new Set(complaint.match(/[\p{L}_$][\p{L}\d_$]+/gu))],
    missingMethod: MISSING_METHOD.exec(complaint)?.[1],
    quotedCode: Array.from(messages.join('\n').matchAll(QUOTED_FUNCTION), ([, code]) => code!),
    isAboutData: DATA.test(complaint) || (errors.some(isDataError) && !UNKNOWN.test(complaint)),
    isAboutMissingValue: MISSING_VALUE.test(complaint),
    isAboutDefinition: DEFINITION.test(complaint),
    isAboutDuplicate: /\b(?:already|duplicate|conflict)/i.test(complaint),
    isAboutClosed: CLOSED.test(complaint),
  };
}

function truncateMessage(message: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  return message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)}\n${message.slice(-half)}` : message;
}

/** The part of a message that says what is wrong, without a statement or an excerpt that it repeats. */
function extractComplaint(message: string): string {
  const lines = message
    .replace(/\W*\bdid you mean\b.*/gi, '')
    .split('\n')
    .filter((line) => line.trim() && !/^\s*(?:>>?\s*)?\d+\s*\||^\s+at |^[\s|^~-]+$/.test(line));
  const parts = lines.flatMap((line) => line.split(' - '));
  const whole = parts.join('\n');
  const repeatsStatement =
    (whole.match(QUOTED)?.length ?? 0) > MAX_QUOTED_WORDS || parts.length > lines.length;
  if (!repeatsStatement) return whole;
  return parts.findLast((part) => DEFINITION.test(part) || DATA.test(part)) ?? parts.at(-1)!;
}

/** The names in `complaint`, in order. */
function findClues(complaint: string, { fields = {} }: ErrorText): Clue[] {
  const { code: _code, syscall: _syscall, ...namingFields } = fields;
  const fieldValues = new Set(Object.values(namingFields));
  const cluesByOffset = new Map<number, Clue>();
  const addClue = (word: string, start: number, end: number, isMarked: boolean): void => {
    const before = complaint.slice(complaint.lastIndexOf('\n', start) + 1, start);
    const after = complaint.slice(end);
    const isIntroduced = PRECEDES_SUBJECT.test(before);
    const isLast = /^[.!:]?(?:\n|$)/.test(after);
    const isWeak = !isMarked && !(isLast && (isIntroduced || before.endsWith(': ')));
    const isContext = !isIntroduced && PRECEDES_CONTEXT.test(before);
    const isSubject = isIntroduced || (!isContext && FOLLOWS_SUBJECT.test(after));
    if (TYPE_NAME.test(word) || (isWeak && (isIntroduced || !isSubject))) return;
    cluesByOffset.set(start, {
      word,
      isWeak,
      role: isSubject ? 'subject' : isContext ? 'context' : 'mention',
    });
  };
  let unquoted = complaint;
  for (const { 0: quoted, index } of complaint.matchAll(QUOTED)) {
    const end = index + quoted.length;
    // A quoted call, such as `texture( value )`, names its function.
    const isJsonKey = /^:["{[\dtfn]/.test(complaint.slice(end));
    if (!isJsonKey && quoted.length > 2)
      addClue(quoted.slice(1, -1).replace(/^Symbol\((.+)\)$|^([\w$.]+)\s*\(.*\)$/, '$1$2'), index, end, true);
    unquoted = unquoted.slice(0, index) + ' '.repeat(quoted.length) + unquoted.slice(end);
  }
  for (const { 0: word, index } of unquoted.matchAll(WORD)) {
    const isIdentifier = IDENTIFIER_SYNTAX.test(word) && !/^[A-Z\d_]+$|^\w*Error$|^https?$|^\/\//.test(word);
    // A function is often named with its arguments, as in "strftime(date) does not exist".
    const signature = /^\([^()]*\)(?= )/.exec(unquoted.slice(index + word.length))?.[0] ?? '';
    const end = index + word.length + signature.length;
    const isHyphenated = word.includes('-') && FOLLOWS_SUBJECT.test(complaint.slice(end));
    addClue(word, index, end, isIdentifier || isHyphenated || !!signature || fieldValues.has(word));
  }
  const sorted = [...cluesByOffset].sort(([a], [b]) => a - b);
  // A later sentence is often advice, which names the library's own functions.
  const isInLaterSentence = (offset: number): boolean =>
    /\n|[.?!] /.test(unquoted.slice(sorted[0]![0], offset));
  return sorted.map(([offset, clue]) =>
    clue.role === 'mention' && isInLaterSentence(offset) ? { ...clue, role: 'context' } : clue,
  );
}
