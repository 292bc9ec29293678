// Finds the statements that changed the objects of a lineage: calls whose result is discarded, and assignments.
import { findBinding, walk, type NodeOfType, type Path } from '@backtrail/compiler';
import type { Module } from '../slice/project.ts';
import type { Slice } from '../slice/slice.ts';
import { getChild, getInner, getLastName, getUnit } from '../slice/syntax.ts';
import type { Node, Value } from '../slice/values.ts';
import {
  findOuterCall,
  getCallee,
  getCalleeName,
  getSubject,
  listArguments,
  listChain,
  type CallPath,
} from './library-calls.ts';
import type { Lineage } from './lineage.ts';
import type { BuildStep, Role } from './steps.ts';
import { followsFailure, precedesFailure } from './precedence.ts';

/** A change can add an object, or a file, that has changes of its own. */
const MAX_ROUNDS = 4;
/** Up to this length, every statement of a module is checked, whatever its receiver is named. */
const SMALL_MODULE_LENGTH = 10_000;
const ADDS_LISTENER = /^(?:on|once|add(?:Event)?Listener)$/;

/** A statement that may change an object. */
interface Candidate {
  readonly path: Path;
  /** The expressions that may be that object, in order of evaluation. */
  readonly targets: readonly Path[];
  /** Its result is awaited or kept, so it may only use the object. */
  readonly isUse: boolean;
}

/** What identifies an object among all of a program's. */
export function getObjectKey(value: Value): Node | string | undefined {
  if (value.producer) return value.producer.specifier ?? value.producer.site.node;
  if (value.kind === 'object') return (value.classValue ?? value).site.node;
  return value.kind === 'closure' ? value.site.node : undefined;
}

/** @param failingMethod Another call of this method is another use of the object. */
export function addChanges(slice: Slice, lineage: Lineage, failingMethod: string): void {
  const candidatesByModule = new Map<Module, Set<Candidate>>();
  const getSize = (): number => lineage.objects.size + slice.project.parsedModules.length;
  for (let round = 0, size = 0; round < MAX_ROUNDS && getSize() > size; round++) {
    size = getSize();
    loadUsers(slice, lineage.objectNames);
    for (const module of slice.project.parsedModules) {
      const candidates = candidatesByModule.getOrInsertComputed(module, listCandidates);
      for (const candidate of [...candidates].reverse()) {
        const isLikely = (target: Path): boolean =>
          module.text.length <= SMALL_MODULE_LENGTH ||
          lineage.objectNames.has(getLastName(target.node) ?? '');
        if (candidate.targets.some(isLikely) && addIfChange(slice, lineage, candidate, failingMethod))
          candidates.delete(candidate);
      }
    }
    lineage.complete();
  }
}

/** Parses the files that call a method of, or pass on, a variable with one of `names`. */
export function loadUsers({ project }: Slice, names: ReadonlySet<string>): void {
  const alternatives = [...names].filter(Boolean).map((name) => RegExp.escape(name));
  if (alternatives.length > 0)
    project.searchModules(
      new RegExp(String.raw`^\s*(?:await )?(?:[\w$#]+[.(])*(?:${alternatives.join('|')})\s*[.,)]`, 'm'),
    );
}

function addIfChange(slice: Slice, lineage: Lineage, candidate: Candidate, failingMethod: string): boolean {
  const { path, targets, isUse } = candidate;
  if (followsFailure(slice, path)) return false;
  for (const target of targets) {
    const values = slice.runSideQuery(() => slice.evaluateMerged(target));
    const key = values.map(getObjectKey).find((each) => each !== undefined && lineage.objects.has(each));
    if (key === undefined) {
      if (values.some(({ kind }) => kind === 'opaque')) return false;
      continue;
    }
    const { activation: objectActivation, ...role } = lineage.objects.get(key)!;
    const isPackage = typeof key === 'string';
    const activation = slice.getActivation(getUnit(path), objectActivation);
    const getRole = (kind: BuildStep['kind']): Role => ({
      step: role.step,
      isIndirect: kind === 'use' || isPackage || role.isSetting,
    });
    let kind: BuildStep['kind'] =
      isUse || role.isIndirect || !precedesFailure(slice, path, true) ? 'use' : 'change';
    if (path.node.type === 'AssignmentExpression')
      lineage.addAssignment(path as never, activation, getRole(kind), kind);
    else {
      const call = path as CallPath;
      // What a package's function returns does not depend on what its other functions returned.
      if (isPackage && path.parent!.node.type === 'VariableDeclarator') return false;
      const callees = slice.runSideQuery(() => slice.evaluate(getCallee(call), activation));
      if (!callees.some(({ kind }) => kind === 'opaque')) continue;
      const method = getCalleeName(call);
      if ((method === failingMethod && listArguments(call).length > 0) || ADDS_LISTENER.test(method))
        kind = 'use';
      lineage.addCall(call, activation, getRole(kind), kind);
    }
    return true;
  }
  loadCallee(slice, lineage, path);
  return false;
}

/** Parses the user's function that a statement passes one of the objects to, since it may change that. */
function loadCallee(slice: Slice, lineage: Lineage, path: Path): void {
  if (path.node.type !== 'CallExpression') return;
  const call = path as CallPath;
  if (listArguments(call).some(({ node }) => lineage.objectNames.has(getLastName(node) ?? '.')))
    slice.runSideQuery(() => slice.evaluateMerged(getCallee(call)));
}

function listCandidates({ root }: Module): Set<Candidate> {
  const candidates = new Set<Candidate>();
  const addCall = (expression: Path, isKept: boolean): void => {
    const call = findOuterCall(expression);
    if (!call) return;
    const targets = listChain(call).map(getSubject);
    const isUse = isKept || getInner(expression.parent!, expression.node).node.type === 'AwaitExpression';
    if (!isGlobal(targets[0]!)) candidates.add({ path: call, targets, isUse });
  };
  walk(root, (path) => {
    const { node } = path;
    // A definition at the top level, such as a model's, may register itself with the object that creates it.
    if (
      node.type === 'VariableDeclarator' &&
      node.init &&
      node.init.type !== 'AwaitExpression' &&
      !getUnit(path).parent
    )
      addCall(getChild(path, node.init), true);
    // The result of an iteration's callback is discarded too.
    if (
      node.type === 'ArrowFunctionExpression' &&
      node.expression &&
      getLastName((path.parent!.node as NodeOfType<'CallExpression'>).callee ?? node) === 'forEach'
    )
      addCall(getChild(path, node.body), false);
    if (node.type !== 'ExpressionStatement') return;
    const expression = getInner(path, node.expression);
    if (expression.node.type !== 'AssignmentExpression') return addCall(expression, false);
    const { left } = expression.node;
    if (left.type === 'MemberExpression' && left.object.type !== 'ThisExpression')
      candidates.add({
        path: expression,
        targets: [getInner(getChild(expression, left), left.object)],
        isUse: false,
      });
  });
  return candidates;
}

function isGlobal(path: Path): boolean {
  return path.node.type === 'Identifier' && !findBinding(path.node.name, path);
}
