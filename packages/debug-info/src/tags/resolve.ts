import type { Frame, StackTrace } from '@backtrail/frame';
import { userFrameFinder, type UserFrameFinder } from '../user-frames.ts';
import { CallGraph, type FunctionSet } from './call-graph.ts';
import { parseNodeTags, splitInlinedName, type NodeTag } from './parse.ts';
import { SavedFunctions, type SavedFunction, type SavedNode } from './saved-functions.ts';

/** A node that an error message names, and the location that created it. */
export interface ResolvedNode {
  /** As written in the tag. */
  readonly node: string;
  /** The saved nodes that match. Empty if there are none, as when the debug info is from another model. */
  readonly candidates: readonly SavedNode[];
  /**
   * The user frame that created the node, if all candidates have the same one. Also null if the message comes from
   * a function that was not saved, since ops such as `MatMul` are in every model.
   */
  readonly blame: Frame | null;
}

/** The names of the wrappers that `tf.saved_model.load` creates around saved functions. */
const LOADER_FUNCTION = /^__inference_(?:restored_function_body|pruned)_\d+$/;

/**
 * Resolves the nodes in the `{{node …}}` and `{{function_node …}}` tags of TensorFlow's error messages, also
 * where functions were renumbered, wrapped or inlined after the model was saved.
 */
export class TagResolver {
  readonly #functions: SavedFunctions;
  readonly #findUserFrame: UserFrameFinder;
  #cachedCallGraph: CallGraph | undefined;

  /** @param traces The result of `loadTracesFromDebugInfo`. */
  constructor(traces: ReadonlyMap<string, StackTrace>) {
    this.#functions = new SavedFunctions(traces);
    this.#findUserFrame = userFrameFinder(traces);
  }

  /** One result for each distinct node tag in the message of one error, in order. */
  resolve(message: string): ResolvedNode[] {
    return parseNodeTags(message).map((tag) => {
      const candidates = this.#findCandidates(tag);
      const [first, ...others] = candidates.map(({ trace }) => this.#findUserFrame(trace));
      const isUnambiguous = others.every(
        (frame) => frame?.file === first?.file && frame?.line === first?.line,
      );
      return { node: tag.node, candidates, blame: (isUnambiguous && !this.#isUnsaved(tag) && first) || null };
    });
  }

  get #callGraph(): CallGraph {
    return (this.#cachedCallGraph ??= new CallGraph(this.#functions));
  }

  /** Whether the nearest function that the message names is absent from the debug info. */
  #isUnsaved({ owner, entry }: NodeTag): boolean {
    const name = owner ?? entry;
    return (
      name !== undefined &&
      !LOADER_FUNCTION.test(name) &&
      this.#functions.findByRuntimeName(name).length === 0
    );
  }

  #findCandidates(tag: NodeTag): SavedNode[] {
    const direct = this.#findDirectOwners(tag);
    if (direct.length > 0) return direct.map(({ nodes }) => nodes.get(tag.node)!);
    const { calls, op } = splitInlinedName(tag.node);
    const inlined = calls.length > 0 ? this.#findInlinedOwners(tag, calls, op) : [];
    return inlined.map(({ nodes }) => nodes.get(op)!);
  }

  /** The functions that may contain the node under the exact name in `tag`. */
  #findDirectOwners(tag: NodeTag): readonly SavedFunction[] {
    const { node, owner, entry, isInEntry, isInDataset } = tag;
    const entries = entry === undefined ? [] : this.#functions.findByRuntimeName(entry);
    let owners: readonly SavedFunction[] = this.#functions.findByOp(node);
    if (owner !== undefined)
      owners = owners.filter(createMembershipTest(this.#functions.findByRuntimeName(owner)));
    else if (isInDataset) owners = preferFunctions(owners, ({ name }) => name.includes('_Dataset_'));
    else if (isInEntry) {
      if (this.#isUnsaved(tag)) return [];
      const allowed = owners.some(createMembershipTest(entries))
        ? entries
        : this.#callGraph.findReachable(entries);
      if (allowed) owners = owners.filter(createMembershipTest(allowed));
    }

    if (owners.length > 1)
      owners = preferFunctions(owners, createMembershipTest(this.#callGraph.findReachable(entries)));
    // Last, because a renumbered function can have the number of another saved one by chance.
    const exactName = owner ?? (isInEntry ? entry : '');
    return preferFunctions(owners, ({ name }) => name === exactName);
  }

  /** The functions that may contain `op`, at the end of a chain of inlined `calls`. */
  #findInlinedOwners(
    { owner, entry, isInEntry }: NodeTag,
    calls: string[],
    op: string,
  ): readonly SavedFunction[] {
    const owners = this.#functions.findByOp(op);
    if (owners.length < 2) return owners;
    const start = owner ?? (isInEntry ? entry : undefined);
    let reached: FunctionSet = start === undefined ? undefined : this.#functions.findByRuntimeName(start);
    // With no function named, this is a served graph, which is not in the file. Its first call runs a signature.
    const isServed = (owner ?? entry) === undefined && calls[0]!.includes('PartitionedCall');
    if (isServed) reached = this.#callGraph.signatures;
    for (const call of calls.slice(isServed ? 1 : 0)) reached = this.#callGraph.findCallees(reached, call);
    return preferFunctions(owners, createMembershipTest(reached));
  }
}

type FunctionTest = (saved: SavedFunction) => boolean;

function createMembershipTest(members: FunctionSet): FunctionTest {
  const memberSet = new Set(members);
  return (saved) => memberSet.has(saved);
}

/** Returns the `functions` that pass `test`, or all of them if none does. */
function preferFunctions(functions: readonly SavedFunction[], test: FunctionTest): readonly SavedFunction[] {
  return functions.some(test) ? functions.filter(test) : functions;
}
