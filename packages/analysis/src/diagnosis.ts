// Turns suspects into what a report says: one origin, a list of candidates, or where the value was last known.
import { findClosest, isFunction, walk, type Path } from '@backtrail/compiler';
import type { Frame } from '@backtrail/frame';
import { describeType, findNearestKey } from './slice/reasons.ts';
import { getPrototype } from './slice/runtime.ts';
import type { Slice } from './slice/slice.ts';
import { getDeclaredName, getKey, isCall } from './slice/syntax.ts';
import { isPassedAsArgument, listRoute, type Primitive, type Value } from './slice/values.ts';
import type { Suspect } from './suspects.ts';

/** A location on a bad value's route. `length` is the number of characters to underline there. */
export interface ValueStep {
  readonly frame: Frame;
  readonly length?: number;
  readonly reason?: string;
}

export interface Diagnosis {
  /** One sentence on what is wrong, such as "`plan` is undefined." */
  readonly summary: string;
  /**
   * With `origin`, `steps` starts where the value came into being and goes on towards the failing line. With
   * `lastKnown` it starts where the slice lost the value. With `candidates`, each step is one possible origin.
   */
  readonly certainty: 'origin' | 'lastKnown' | 'candidates';
  readonly steps: readonly ValueStep[];
  /** Related findings, such as why a lookup's key was undefined, or where external data was read. */
  readonly notes: readonly ValueStep[];
}

const MAX_ROUTE_STEPS = 5;
const MAX_CANDIDATES = 8;

export function diagnose(
  slice: Slice,
  allSuspects: readonly Suspect[],
  failure: Path,
): Diagnosis | undefined {
  const getLineKey = (path: Path): string => {
    const { file, line } = locate(slice, path).frame;
    return `${file}:${line}`;
  };
  const isUnlikely = ({ value, noun }: Suspect): boolean =>
    value.kind === 'opaque' && !!value.isSeldomNullish && /null|undefined/.test(noun);
  const hasCertainSuspect = allSuspects.some(({ value }) => value.kind === 'primitive' && value.isCertain);
  const suspects = allSuspects
    .filter((suspect) => !hasCertainSuspect || !isUnlikely(suspect))
    .map((suspect) => ({
      ...suspect,
      value: relocate(slice, suspect, allSuspects),
    }));
  const groups = [
    ...Map.groupBy(suspects, ({ value, isMisused }) => getLineKey(isMisused ? failure : value.site)).values(),
  ];
  const isLost = ({ value }: Suspect): boolean =>
    (value.kind === 'opaque' && !!value.isLost) || !value.reason;
  // On one line, the most specific explanation stands for the others.
  const selected = groups.map(
    (group) => group.find(isLost) ?? group.find(({ value }) => value.kind !== 'opaque') ?? group[0]!,
  );
  const toStep = (suspect: Suspect): ValueStep => ({
    ...locate(slice, suspect.value.site),
    reason: isLost(suspect)
      ? selected.length > 1
        ? 'It could not be followed further than this.'
        : undefined
      : suspect.value.reason!(suspect.noun),
  });
  const getRank = (suspect: Suspect): number =>
    isLost(suspect)
      ? 3
      : suspect.value.kind === 'opaque'
        ? 2
        : Number(!(suspect.value as Primitive).isCertain);
  const [first] = selected;
  if (!first || selected.length > MAX_CANDIDATES) return undefined;
  const summarize = ({ operand, noun }: Suspect): string =>
    `${operand.node.type.endsWith('Pattern') ? 'The destructured value' : slice.project.quote(operand)} is ${noun}.`;
  if (selected.length > 1) {
    const summaries = new Set(selected.map(summarize));
    const hasOneOperand = selected.every(({ operand }) => operand.node === first.operand.node);
    const summary =
      summaries.size === 1
        ? summarize(first)
        : hasOneOperand
          ? summarize({
              ...first,
              noun: [...new Set(selected.flatMap(({ noun }) => noun.split(' or ')))].join(' or '),
            })
          : `An argument is ${first.noun}.`;
    return {
      summary,
      certainty: 'candidates',
      steps: selected.toSorted((a, b) => getRank(a) - getRank(b)).map(toStep),
      notes: [],
    };
  }
  if (first.isMisused)
    return first.value.kind === 'opaque' || groups[0]!.some(({ noun }) => noun !== first.noun)
      ? undefined
      : { summary: summarize(first), certainty: 'origin', steps: [], notes: [] };

  const shown = new Set([getLineKey(first.value.site), getLineKey(failure)]);
  const isOnFailingLine = shown.size === 1;
  if (isOnFailingLine && isLost(first)) return undefined;
  const notes = listNotes(slice, first.value);
  // A note shows its own line.
  for (const { frame } of notes) shown.add(`${frame.file}:${frame.line}`);
  const route = isOnFailingLine
    ? []
    : listRoute(first.value.route).filter((path) => shown.size < shown.add(getLineKey(path)).size);
  route.splice(2, route.length - MAX_ROUTE_STEPS);
  return {
    summary: summarize(first),
    certainty: isLost(first) ? 'lastKnown' : 'origin',
    steps: [toStep(first), ...route.map((path) => ({ frame: locate(slice, path).frame }))],
    notes,
  };
}

/** Moves a suspect from the read that exposed it to where the fault is, where those differ. */
function relocate(slice: Slice, { value, noun }: Suspect, all: readonly Suspect[]): Value {
  // A null is in the data itself, whereas undefined comes from reading a key that the data lacks.
  if (value.kind === 'opaque' && value.source && noun === 'null' && !value.isLost) {
    return { ...value, site: value.source.site, route: prependStep(value) };
  }
  const misspelled = all.length === 1 && findMisspelledProperty(slice, value);
  if (misspelled)
    return {
      ...value,
      site: misspelled,
      route: prependStep(value),
      reason: () =>
        `The key here is \`${getKey(misspelled.node)}\`, but the program reads \`${getKey(value.site.node)}\`.`,
    };
  // A primitive has no properties of the program's own, so the caller has passed the wrong thing.
  const receiver = value.kind === 'primitive' && value.owner;
  const key = getKey(value.site.node) ?? '0';
  if (
    receiver &&
    receiver.kind === 'primitive' &&
    isPassedAsArgument(receiver) &&
    !/^\d/.test(key) &&
    !findNearestKey(key, Object.getOwnPropertyNames(getPrototype(receiver)))
  ) {
    const site = listRoute(receiver.route).findLast(({ parent }) => isCall(parent!.node))!;
    return {
      ...value,
      site,
      route: prependStep(value),
      reason: () => `This argument is ${describeType(receiver)}, which has no property \`${key}\`.`,
    };
  }
  // A JSX element that omits an attribute is like a call that omits an argument.
  const owner = value.kind === 'primitive' && value.owner;
  if (!owner || owner.site.node.type !== 'JSXOpeningElement' || all.length > 1) return value;
  return {
    ...value,
    site: owner.site,
    route: prependStep(value),
    reason: () => `This element has no attribute \`${getKey(value.site.node)}\`.`,
  };
  function prependStep({ site, route }: Value): Value['route'] {
    return [site, ...listRoute(route)].reduce<Value['route']>(
      (previous, path) => ({ path, previous }),
      undefined,
    );
  }
}

/** A literal's key that is nearly the missing one, and that occurs nowhere else, while the missing one recurs. */
function findMisspelledProperty(slice: Slice, value: Value): Path | undefined {
  const literal = value.kind === 'primitive' ? value.owner?.site : undefined;
  const key = getKey(value.site.node);
  if (literal?.node.type !== 'ObjectExpression' || key === undefined) return undefined;
  const { properties } = literal.node;
  const nearest = findNearestKey(
    key,
    properties.flatMap((each) => getKey(each) ?? []),
  );
  const property = nearest !== undefined && properties.find((each) => getKey(each) === nearest);
  if (!property) return undefined;
  const { project } = slice;
  const countUses = (name: string): number =>
    project
      .searchModules(name)
      .modules.flatMap((module) => project.findIdentifiers(module, name))
      .filter(({ node, parent }) =>
        'key' in parent!.node
          ? parent!.node.key.start === node.start
          : 'property' in parent!.node && parent!.node.property === node,
      ).length;
  return countUses(nearest) === 1 && countUses(key) > 1 ? { node: property, parent: literal } : undefined;
}

function listNotes(slice: Slice, value: Value): ValueStep[] {
  const notes: ValueStep[] = [];
  if (value.source && value.source.site.node !== value.site.node)
    notes.push({ ...locate(slice, value.source.site), reason: `This reads ${value.source.description}.` });
  const owner = value.kind === 'primitive' ? value.owner?.site : undefined;
  if (owner?.node.type === 'ObjectExpression' && !value.lookup && value.site.parent?.node !== owner.node)
    notes.push({ ...locate(slice, owner), reason: 'The object is created here.' });
  if (!value.lookup) return notes;
  const { key, activation } = value.lookup;
  // The key is the argument itself, or a variable that a predicate compares with.
  const keys: Path[] = [];
  if (!isFunction(key.node)) keys.push(key);
  else {
    walk(key, (path) => {
      const { node, parent } = path;
      if (
        parent!.node.type === 'BinaryExpression' &&
        parent!.node.operator.startsWith('==') &&
        (node.type === 'Identifier' || node.type === 'MemberExpression')
      )
        keys.push(path);
    });
  }
  for (const path of keys) {
    const values = slice.evaluateMerged(path, activation);
    const [cause] = values;
    if (
      cause?.reason &&
      values.every(
        (each) =>
          each.kind === 'primitive' &&
          each.type === 'undefined' &&
          each.isCertain &&
          each.site.node === cause.site.node,
      )
    ) {
      notes.push({
        ...locate(slice, cause.site),
        reason: `${slice.project.quote(path)} is undefined too. ${cause.reason('undefined')}`,
      });
    }
  }
  return notes;
}

/** The position of the part of a node that a reader looks for: a call's method name, or a property's key. */
export function locate({ project }: Slice, path: Path): Pick<ValueStep, 'frame' | 'length'> {
  const { file, lines, text } = project.getModule(path);
  let { node } = path;
  if (isCall(node) && node.type === 'CallExpression' && node.callee.type === 'MemberExpression')
    node = node.callee;
  if (node.type === 'MemberExpression' && !node.computed) node = node.property;
  const fn = findClosest(path.node.type === 'FunctionDeclaration' ? path : path.parent, isFunction);
  const firstLine = /.*/y;
  firstLine.lastIndex = node.start;
  return {
    frame: {
      file,
      ...lines.getPosition(node.start),
      name: (fn && getDeclaredName(fn)) ?? null,
      original: true,
    },
    length: Math.min(node.end - node.start, firstLine.exec(text)![0].length),
  };
}
