import { TagResolver, userFrameFinder, type ResolvedNode } from '@backtrail/debug-info';
import type { Failure, Origin } from '@backtrail/errors';
import { StackTrace } from '@backtrail/frame';
import { loadDebugInfo } from '../io/debug-info-file.ts';

/** Resolves the node tags in a log, for `explain --debug-info`. */
export interface NodeLocator {
  /** A message that matches is a failure even with no stack trace, as in the log of a model server. */
  readonly mentions: RegExp;
  /** Adds the creation traces of the nodes that `failure` names. */
  addNodeOrigins(failure: Failure): Failure;
}

export async function loadNodeLocator(path: string): Promise<NodeLocator> {
  const traces = await loadDebugInfo(path);
  const resolver = new TagResolver(traces);
  const findUserFrame = userFrameFinder(traces);
  // A trace with no user frame that created the node is emptied, so that none of its frames is blamed.
  const clearLibraryTraces = (node: ResolvedNode): ResolvedNode => ({
    ...node,
    candidates: node.candidates.map(({ key, trace }) => ({
      key,
      trace: findUserFrame(trace) ? trace : StackTrace.from([]),
    })),
  });
  const addNodeOrigins = (failure: Failure): Failure => ({
    ...attachNodes(failure, resolveNodes(failure, resolver).map(clearLibraryTraces)),
    causes: failure.causes?.map(addNodeOrigins),
  });
  return { mentions: /\{\{(?!function_node )\w+ [^\s{}]+\}\}/, addNodeOrigins };
}

/** A Python session re-raises its error without the function tags, which the cause still has. */
function resolveNodes({ message, causes = [] }: Failure, resolver: TagResolver): ResolvedNode[] {
  const causeNodes = causes.flatMap((cause) => (cause.isMember ? [] : resolver.resolve(cause.message)));
  const blamedNodesByName = new Map(
    causeNodes.filter(({ blame }) => blame).map((resolved) => [resolved.node, resolved]),
  );
  return resolver
    .resolve(message)
    .map((resolved) => (resolved.blame ? resolved : (blamedNodesByName.get(resolved.node) ?? resolved)));
}

/** The first node decides the blame. TensorFlow lists others when several fail at once. */
function attachNodes(failure: Failure, nodes: readonly ResolvedNode[]): Failure {
  const [first, ...others] = nodes;
  if (!first) return failure;
  return {
    ...failure,
    ...(first.blame ? { builtAt: first.candidates[0]!.trace } : { candidates: getNodeOrigins(first) }),
    origins: [...(failure.origins ?? []), ...others.flatMap(getNodeOrigins)],
    suggestions: [...(failure.suggestions ?? []), ...nodes.flatMap(explainMissingBlame)],
  };
}

function getNodeOrigins({ node, candidates, blame }: ResolvedNode): Origin[] {
  if (blame) return [{ label: `node ${node} was made`, trace: candidates[0]!.trace }];
  return candidates.map(({ key, trace }) => ({ label: `candidate ${key} was made`, trace }));
}

function explainMissingBlame({ node, candidates, blame }: ResolvedNode): string[] {
  if (blame) return [];
  if (candidates.length === 0) {
    return [`The debug info has no node ${node} in that function. Check that it is from the model that ran.`];
  }
  return candidates.some(({ trace }) => trace.lastUserFrame())
    ? [`The message does not determine which saved node ${node} is, so no line is blamed.`]
    : [`Node ${node} was made by library code alone. In a Keras model, its name starts with its layer's.`];
}
