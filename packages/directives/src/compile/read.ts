import {
  findBinding,
  isFunction,
  isLoop,
  findReferences,
  findOutermostWrapper,
  type Binding,
  type Identifier,
  type LoopNode,
  type Path,
  type SourceFile,
  ReachingDefinitions,
} from '@backtrail/compiler';
import type { Node } from 'oxc-parser';
import type { Annotation, Definition, LoopKind } from '../annotation.ts';
import type { Directive } from '../define.ts';
import { bindArguments } from './bind-arguments.ts';
import { Catalog } from './catalog.ts';
import { findCalls, type DirectiveCall } from './find-calls.ts';
import { findTarget } from './targets.ts';

/** A valid directive call, with its target and bound arguments. */
export interface ResolvedDirective extends DirectiveCall {
  readonly target: Path;
  readonly arguments: Readonly<Record<string, Node>>;
  readonly annotation: Annotation;
}

export interface ParsedDirectives {
  /** In source order. */
  readonly resolvedDirectives: readonly ResolvedDirective[];
  /** The imports and aliases that only the directive calls need. */
  readonly unused: readonly Path[];
}

/** Reads the directives of `source` without editing it, and reports each misuse through `source.report`. */
export function readDirectives(source: SourceFile, directives: readonly Directive[]): ParsedDirectives {
  const { calls, unused } = findCalls(source, new Catalog(directives));
  const byStatement = new Map(calls.map((call) => [call.statement.node, call]));
  const variables = new Map<Binding, ReachingDefinitions>();
  const resolvedDirectives = calls.flatMap((call) => {
    const target = findTarget(source, call, byStatement);
    const bound = bindArguments(source, call, target !== undefined);
    if (!target || !bound) return [];
    return { ...call, target, arguments: bound, annotation: createAnnotation(call, target, bound) };
  });
  return { resolvedDirectives, unused: resolvedDirectives.length > 0 ? unused : [] };

  function createAnnotation(
    { directive, call, statement }: DirectiveCall,
    target: Path,
    bound: Record<string, Node>,
  ): Annotation {
    const argumentEntries = Object.entries(bound).map(([name, node]) => [
      name,
      { code: source.getText(node), ...source.getSpan(node) },
    ]);
    const common = {
      directive: directive.name,
      file: source.filename,
      ...source.getSpan(call),
      arguments: Object.fromEntries(argumentEntries),
    };
    const { node } = target;
    if (isLoop(node))
      return { ...common, marks: 'loop', loop: { kind: getLoopKind(node), ...source.getSpan(node) } };
    if (isFunction(node)) {
      return {
        ...common,
        marks: 'function',
        function: { name: getFunctionName(target), ...source.getSpan(node) },
      };
    }
    const { name } = node as Identifier;
    const binding = findBinding(name, statement)!;
    const variableDefinitions = variables.getOrInsertComputed(
      binding,
      () => new ReachingDefinitions(binding, findReferences(binding, source.code)),
    );
    const definitions = variableDefinitions.findReaching(statement).map((path): Definition => {
      const { start } = path.node;
      return {
        kind: getDefinitionKind(path, binding),
        ...source.getSpan({ start, end: start + name.length }),
      };
    });
    return { ...common, marks: 'variable', variable: { name, definitions } };
  }
}

function getLoopKind(loop: LoopNode): LoopKind {
  const kinds = {
    ForStatement: 'for',
    ForInStatement: 'for-in',
    ForOfStatement: 'for-of',
    WhileStatement: 'while',
    DoWhileStatement: 'do',
  } as const;
  return 'await' in loop && loop.await ? 'for-await' : kinds[loop.type];
}

function getDefinitionKind(path: Path, { id, kind }: Binding): Definition['kind'] {
  if (path !== id) return 'assignment';
  return kind === 'parameter' ? kind : 'declaration';
}

function getFunctionName(path: Path): string | null {
  for (const node of [path.node, findOutermostWrapper(path).parent!.node]) {
    const id = 'id' in node ? node.id : 'key' in node && 'computed' in node && !node.computed && node.key;
    if (id && id.type === 'Identifier') return id.name;
  }
  return null;
}
