// Evidence from the other calls on the failing call's objects: one that closed them, and one that succeeded.
import { getStaticString, walk, type Path } from '@backtrail/compiler';
import { mayHaveRun } from '../slice/order.ts';
import type { Slice } from '../slice/slice.ts';
import { getLastName, getUnit } from '../slice/syntax.ts';
import { getObjectKey, loadUsers } from './changes.ts';
import {
  getCalleeName,
  getSubject,
  isCallOrTag,
  isLibraryCall,
  isReadFromParameter,
  listArguments,
  type CallPath,
} from './library-calls.ts';
import { Lineage } from './lineage.ts';
import type { Term } from './steps.ts';
import { followsFailure, precedesFailure } from './precedence.ts';

export interface Closer {
  readonly event: 'closed' | 'last used';
  readonly call: CallPath;
}

const MAX_CALLS = 60;
const CLOSES = /^(?:close|destroy|dispose|free|release|quit|disconnect|terminate|finalize|shutdown)/;
/** These have other meanings too, as `request.end()` sends a request. */
const MAY_CLOSE = /^(?:end|abort|commit|rollback|stop|unsubscribe|cancel|drain|delete)/;

/**
 * The call that closed or consumed an object which the failing call then used.
 *
 * @param isAboutClosed Whether the message says that something is closed or consumed.
 */
export function findCloser(slice: Slice, lineage: Lineage, isAboutClosed: boolean): Closer | undefined {
  const own = new Set(lineage.steps.flatMap(({ path, kind }) => (kind === 'call' ? path.node : [])));
  const isLineageObject = (path: Path): boolean => isInLineage(slice, lineage, path, isAboutClosed);
  // An earlier call of the failing function may have closed an object that it was passed.
  const mayBeFromEarlierCall = (call: CallPath): boolean =>
    isAboutClosed && !!getUnit(call).parent && isReadFromParameter(call, getUnit(call).node);
  const findCalls = (isCandidate: (call: CallPath) => boolean): CallPath[] =>
    listCalls(
      slice,
      (call) =>
        !own.has(call.node) &&
        isCandidate(call) &&
        (!followsFailure(slice, call) || mayBeFromEarlierCall(call)),
    );
  const isExternal = (call: CallPath): boolean =>
    isLibraryCall(slice, call, slice.getActivation(getUnit(call)));

  if (isAboutClosed) loadUsers(slice, lineage.objectNames);
  const closers = findCalls((call) => {
    const name = getCalleeName(call);
    return CLOSES.test(name) || (isAboutClosed && MAY_CLOSE.test(name));
  }).filter((call) => isLineageObject(getSubject(call)) && isExternal(call));
  const earlier = closers.findLast((call) => precedesFailure(slice, call, isAboutClosed));
  // A method with no known caller may be called through a container.
  const possible = isAboutClosed
    ? closers.filter((call) => mayHaveRun(slice, call) || slice.findInvocations(getUnit(call)).length === 0)
    : [];
  const closer = earlier ?? (possible.length === 1 ? possible[0] : undefined);
  if (closer || !isAboutClosed) return closer && { event: 'closed', call: closer };
  // Reading a body, or passing an object on, can consume it too.
  const user = findCalls(() => true).findLast(
    (call) =>
      (listArguments(call).length > 0 ? listArguments(call) : [getSubject(call)]).some(isLineageObject) &&
      isExternal(call) &&
      precedesFailure(slice, call, true),
  );
  return user && { event: 'last used', call: user };
}

/** The other calls on the failing call's objects that pass one of the literals `names`. */
export function findCallsWithName(slice: Slice, lineage: Lineage, names: readonly Term[]): CallPath[] {
  const values = new Set(names.map(({ path }) => getStaticString(path.node) ?? ''));
  values.delete('');
  for (const value of values) slice.project.searchModules(value);
  return listCalls(
    slice,
    (call) =>
      listArguments(call).some(({ node }) => values.has(getStaticString(node) ?? '')) &&
      isInLineage(slice, lineage, getSubject(call), false) &&
      precedesFailure(slice, call, true),
  );
}

/** Whether `term` also reached an earlier call of the same method, which did not fail. */
export function hasSucceededBefore(slice: Slice, term: Term, failing: CallPath): boolean {
  const method = getCalleeName(failing);
  // A registry that has returned one entry by name may still have a broken one.
  const isLookup = listArguments(failing)[0]?.node.type === 'Literal';
  return listCalls(slice, (call) => call.node !== failing.node && getCalleeName(call) === method).some(
    (call) => {
      if (!precedesFailure(slice, call, false)) return false;
      const earlier = new Lineage(slice);
      const activation = slice.getActivation(getUnit(call));
      const step = { path: call, consumer: undefined, kind: 'call', isIndirect: false } as const;
      for (const part of [...(isLookup ? [] : [getSubject(call)]), ...listArguments(call)])
        earlier.addExpression(part, activation, { step, isArgument: true });
      earlier.complete();
      // A term under a condition, or in one of several candidates, may not have reached it.
      return earlier.terms.some(
        ({ path, step: each }) => path.node === term.path.node && precedesFailure(slice, each.path, false),
      );
    },
  );
}

/** @param matchesName Whether an injected object counts if it has the name of one in the lineage. */
function isInLineage(slice: Slice, lineage: Lineage, path: Path, matchesName: boolean): boolean {
  return slice
    .runSideQuery(() => slice.evaluateMerged(path))
    .some((value) => {
      // Nothing identifies an injected object but its name.
      if (
        value.kind === 'opaque' &&
        (value.isLost || value.producer?.registration) &&
        path.node.type === 'MemberExpression'
      )
        return matchesName && lineage.objectNames.has(getLastName(path.node) ?? '.');
      const key = getObjectKey(value);
      return typeof key === 'object' && lineage.objects.has(key) && !lineage.objects.get(key)!.isIndirect;
    });
}

/** The last few calls in the parsed files that satisfy `predicate`. */
function listCalls({ project }: Slice, predicate: (call: CallPath) => boolean): CallPath[] {
  const calls: CallPath[] = [];
  for (const { root } of project.parsedModules.toReversed())
    walk(root, (path) => {
      if (isCallOrTag(path.node) && predicate(path as CallPath)) calls.push(path as CallPath);
    });
  return calls.slice(-MAX_CALLS);
}
