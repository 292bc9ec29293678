// A demand-driven abstract interpreter. It starts at one expression and evaluates only what that depends on. The
// other files of this directory each hold the rules for one kind of syntax, and recurse through this class.
import type { Path } from '@backtrail/compiler';
import { callFunction, createLostTarget, listCallTargets, type CallTarget } from './calls.ts';
import { getItems, iterateValues } from './collections.ts';
import { evaluateExpression } from './expressions.ts';
import { findInvocations } from './callers.ts';
import { readImport } from './modules.ts';
import { evaluatePattern } from './patterns.ts';
import type { Project } from './project.ts';
import { readProperty, type PropertyRead } from './properties.ts';
import { Solver } from './solver.ts';
import { getUnit } from './syntax.ts';
import {
  createLost,
  deduplicate,
  type Activation,
  type Closure,
  type Invocation,
  type Node,
  type ObjectValue,
  type Producer,
  type Value,
} from './values.ts';

const MAX_VALUES = 500;
const MAX_CALL_DEPTH = 12;

export class Slice extends Solver {
  readonly project: Project;
  /** The user's frames of the failure's stack, innermost first. */
  readonly stackPaths: readonly Path[];
  /** Whether a timer started the failure's stack. */
  readonly isInTimer: boolean;
  readonly #activations = new Map<object, Map<unknown, Activation[]>>();
  readonly #producers = new Map<Node, Map<unknown, Producer>>();

  constructor(project: Project, stackPaths: readonly Path[], isInTimer: boolean) {
    super();
    this.project = project;
    this.stackPaths = stackPaths;
    this.isInTimer = isInTimer;
  }

  /** The values of an expression. */
  evaluate(path: Path, activation: Activation): Value[] {
    return this.memoizeValues(activation, path.node, path, () => evaluateExpression(this, path, activation));
  }

  /** The values of an expression over all calls of its function. */
  evaluateMerged(path: Path, known?: Activation): Value[] {
    return this.evaluate(path, this.getActivation(getUnit(path), known));
  }

  /** The values that are assigned to a pattern, such as a declared name or a parameter. */
  evaluatePattern(path: Path, activation: Activation): Value[] {
    return this.memoizeValues(path.node, activation, path, () => evaluatePattern(this, path, activation));
  }

  readProperty(objects: readonly Value[], read: PropertyRead): Value[] {
    return deduplicate(
      objects.flatMap(
        (object) => this.runStep(() => readProperty(this, object, read)) ?? createLost(read.site),
      ),
    );
  }

  /** @param name Undefined for the module's namespace. */
  readImport(specifier: string, name: string | undefined, site: Path): Value[] {
    return readImport(this, specifier, name, site);
  }

  getItems(collection: ObjectValue): Value[] {
    return this.memoizeValues(collection.getItems ?? collection, collection.site.node, collection.site, () =>
      getItems(this, collection),
    );
  }

  iterate(values: readonly Value[], site: Path): Value[] {
    return deduplicate(this.runStep(() => iterateValues(this, values, site)) ?? [createLost(site)]);
  }

  listCallTargets(call: Path, activation: Activation): CallTarget[] {
    return (
      this.memoize(call.node, activation, () => listCallTargets(this, call, activation)) ?? [
        createLostTarget(this, call, activation),
      ]
    );
  }

  callFunction(callee: Closure, invocation: Invocation): Value[] {
    return callFunction(this, callee, invocation);
  }

  /** Every call of a function or a class in the program. */
  findInvocations(fn: Path): Invocation[] {
    return (
      this.memoize(fn.node, 'invocations', () => findInvocations(this, fn)) ?? findInvocations(this, fn, true)
    );
  }

  /** The activation of `unit` that `known` is nested in, or else the one that merges all of its calls. */
  getActivation(unit: Path, known?: Activation): Activation {
    for (let each = known; each; each = each.parent) if (each.unit.node === unit.node) return each;
    const parent = unit.parent && this.getActivation(getUnit(unit), known);
    const activations = this.#listActivations(parent ?? this, unit.node);
    return (activations[0] ??= {
      unit,
      parent,
      isMerged: true,
      getInvocations: () => (parent ? this.findInvocations(unit) : []),
    });
  }

  /** The activation of one call. A recursive or very deep call gets the merged activation. */
  enterFunction(
    unit: Path,
    parent: Activation,
    invocation: Invocation,
    key: unknown = invocation.site.node,
  ): Activation {
    let depth = 0;
    for (let each: Activation | undefined = invocation.caller; each; each = each.invocation?.caller) {
      if (each.unit.node === unit.node || ++depth > MAX_CALL_DEPTH) return this.getActivation(unit, parent);
    }
    const activations = this.#listActivations(invocation.caller, key);
    const receiver = invocation.getThis()[0]?.site.node;
    let activation = activations.find(
      (each) =>
        each.unit.node === unit.node &&
        each.parent === parent &&
        each.invocation?.getThis()[0]?.site.node === receiver,
    );
    if (!activation)
      activations.push((activation = { unit, parent, invocation, getInvocations: () => [invocation] }));
    return activation;
  }

  /** The one object that equals `producer`. */
  internProducer(producer: Producer): Producer {
    return this.#producers
      .getOrInsertComputed(producer.site.node, () => new Map())
      .getOrInsert(producer.registration ?? producer.activation, producer);
  }

  #listActivations(owner: object, key: unknown): Activation[] {
    return this.#activations.getOrInsertComputed(owner, () => new Map()).getOrInsertComputed(key, () => []);
  }

  /** Like {@link memoize}. Beyond the limits, the value is lost at `site`. */
  memoizeValues(owner: object, key: Node | Activation | string, site: Path, compute: () => Value[]): Value[] {
    const values = this.memoize(owner, key, () => deduplicate(compute()));
    return values && values.length <= MAX_VALUES ? values : [createLost(site)];
  }
}
