import {
  findBinding,
  findClosest,
  findReferences,
  findWrite,
  ReachingDefinitions,
  type Binding,
  type Identifier,
  type Path,
} from '@backtrail/compiler';
import { applyGuards, findGuards } from './guards.ts';
import { describeNullishLiteral } from './reasons.ts';
import { blameUnawaitedWriter, isWrittenBefore, mayHaveRun, type WriteTest } from './order.ts';
import type { Slice } from './slice.ts';
import { getUnit, isUnit } from './syntax.ts';
import { selectByTag } from './tags.ts';
import {
  createLost,
  createPrimitive,
  createUndefined,
  isNullish,
  type Activation,
  type Value,
} from './values.ts';

export function evaluateVariable(slice: Slice, path: Path<Identifier>, activation: Activation): Value[] {
  const { name } = path.node;
  const binding = findBinding(name, path);
  if (!binding) return [evaluateGlobal(slice, path)];
  const guards = findGuards(path, name, binding.kind === 'const');
  const definitions = findDefinitions(slice, binding, path);
  const isLocal = (definition: Path): boolean => getUnit(definition).node === activation.unit.node;
  const writes = definitions
    .filter(({ node }) => node !== binding.id.node)
    .map((each) => findWrite(each)?.node);
  return definitions.flatMap((definition) => {
    // A guard says nothing about what was assigned after it.
    const applicable = guards.filter(
      ({ start }) =>
        !isLocal(definition) || definition.node.start < start || definition.node.start > path.node.start,
    );
    const defined = evaluateDefinition(slice, definition, activation);
    const values = applyGuards(
      writes.length === 0 ? selectByTag(slice, path, activation, defined) : defined,
      applicable,
    );
    if (writes.length === 0 || isLocal(definition) || !values.some(isNullish)) return values;
    const isWrite: WriteTest = ({ node }) => writes.includes(node);
    const isInitial = definition.node === binding.id.node;
    const isLive = isInitial
      ? !isWrittenBefore(slice, path, activation, isWrite)
      : mayHaveRun(slice, definition);
    if (!isLive) return values.filter((value) => !isNullish(value));
    return isInitial ? blameUnawaitedWriter(slice, path, activation, isWrite, values) : values;
  });
}

/** Every value that a variable holds at some time, as its importers see it. */
export function evaluateExportedVariable(slice: Slice, binding: Binding): Value[] {
  const references = findReferences(binding, slice.project.getModule(binding.id).text);
  const writes = references.filter((each) => findWrite(each));
  const isInitialized = writes.some(({ parent }) => parent!.parent!.parent!.node.type === 'Program');
  return [...(isInitialized ? [] : [binding.id]), ...writes].flatMap((definition) => {
    const values = evaluateDefinition(slice, definition, undefined);
    return values.some(isNullish) && !mayHaveRun(slice, definition) ? [] : values;
  });
}

function findDefinitions(slice: Slice, binding: Binding, path: Path): readonly Path[] {
  if (binding.kind === 'const' || binding.kind === 'import') return [binding.id];
  const { text } = slice.project.getModule(path);
  const [definitions] =
    slice.memoize(binding, 'definitions', () => [
      new ReachingDefinitions(binding, findReferences(binding, text)),
    ]) ?? [];
  // A use in a parameter list or a class field is outside the statements that the flow analysis covers.
  const body = findClosest(path.parent, isUnit)!.node;
  const isInStatement =
    body.type === 'Program' ||
    (body.type !== 'PropertyDefinition' &&
      'body' in body &&
      (body.body as Path['node']).start <= path.node.start);
  return (
    (isInStatement && definitions?.findReaching(path)) || [
      binding.id,
      ...findReferences(binding, text).filter((each) => findWrite(each)),
    ]
  );
}

function evaluateDefinition(slice: Slice, definition: Path, known: Activation | undefined): Value[] {
  const owner = definition.parent!;
  const isOwnName =
    'id' in owner.node && owner.node.id === definition.node && owner.node.type !== 'VariableDeclarator';
  if (!isOwnName) return slice.evaluatePattern(definition, slice.getActivation(getUnit(definition), known));
  return slice.evaluate(owner, slice.getActivation(getUnit(owner), known));
}

function evaluateGlobal(slice: Slice, site: Path<Identifier>): Value {
  const { name } = site.node;
  if (name === 'undefined')
    return createUndefined(site, () => describeNullishLiteral(slice, site, 'undefined'), { isCertain: true });
  if (name === 'NaN')
    return createPrimitive(site, 'number', { defect: 'NaN', reason: () => '`NaN` is written here.' });
  if (name === 'Infinity') return createPrimitive(site, 'number', { literal: Infinity });
  if (name === '__dirname' || name === '__filename') return createPrimitive(site, 'string');
  return name === 'arguments' ? createLost(site) : { kind: 'built-in', site, name };
}
