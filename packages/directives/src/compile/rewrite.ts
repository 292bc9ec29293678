import {
  findClosest,
  contains,
  findIndexAt,
  isCodeUnit,
  isLoop,
  getLabels,
  findPathAt,
  walk,
  Writer,
  type LoopNode,
  type Path,
  type SourceFile,
} from '@backtrail/compiler';
import type { Node } from 'oxc-parser';
import type { Part } from '../editor.ts';
import { erase, getPlaceholder, getSiblings } from './erase.ts';
import type { ResolvedDirective } from './read.ts';

interface Wrap {
  readonly node: Node;
  readonly before: string;
  readonly after: string;
}

/** The edits that the lowering of one directive call requested. */
export interface Plan {
  readonly resolved: ResolvedDirective;
  readonly inPlace: Part[];
  readonly beforeLoop: Part[];
  /** The nodes among the parts, in source order. The rest of the call is erased. */
  readonly kept: Node[];
  readonly afterEachIteration: string[];
  readonly wraps: Wrap[];
}

/** Erases each directive call and applies its plan. `plans` are in source order. */
export function rewrite(source: SourceFile, plans: readonly Plan[]): void {
  const { code, edits, root } = source;
  const writer = new Writer(source);
  const byLoop = Map.groupBy(
    plans.filter(({ resolved }) => isLoop(resolved.target.node)),
    ({ resolved }) => resolved.target.node,
  );
  const statements = plans.map(({ resolved }) => resolved.statement.node);
  const isRetained = ({ node }: Wrap): boolean => {
    const index = findIndexAt(statements, node.start);
    const enclosing = statements[index];
    return (
      !enclosing ||
      enclosing === node ||
      !contains(enclosing, node) ||
      plans[index]!.kept.some((part) => contains(part, node))
    );
  };
  const wraps = [
    ...plans.flatMap((plan) => plan.wraps).filter(isRetained),
    ...[...byLoop.values()].flatMap(createLoopWraps),
  ];
  // Innermost first, since a later insertion at one offset encloses an earlier one.
  const steps = [
    ...plans.map((plan) => ({ node: plan.resolved.statement.node, run: () => replaceStatement(plan) })),
    ...wraps.map((wrap) => ({ node: wrap.node, run: () => applyWrap(wrap) })),
  ];
  const getLength = ({ start, end }: Node): number => end - start;
  for (const { run } of steps.sort((a, b) => getLength(a.node) - getLength(b.node))) run();

  function applyWrap({ node, before, after }: Wrap): void {
    const start = writer.getAnnotatedStart(node);
    if (/^\s*[([`+/-]/.test(before)) writer.guardStatement(findPathAt(root, node.start));
    // Minified code has `of[1]`, where a name would join the keyword.
    if (/\w/.test(code[start - 1] ?? '')) before = ` ${before}`;
    // An identifier has no children, so existing edits at its ends belong to an enclosing node.
    if (node.type === 'Identifier') edits.appendRight(start, before).prependLeft(node.end, after);
    else edits.prependRight(start, before).appendLeft(node.end, after);
  }

  /**
   * Inserted text has no mapping of its own. So generated code overwrites one character of the directive call: the
   * first for `inPlace`, and the second for `beforeLoop`. The arguments that it uses are moved after it.
   */
  function replaceStatement({ resolved: { statement, target }, inPlace, beforeLoop, kept }: Plan): void {
    const { start, end } = statement.node;
    const placeholder = getPlaceholder(source, statement);
    if (inPlace.length + beforeLoop.length === 0) return erase(source, statement.node, placeholder);

    let from = start + 2;
    for (const node of kept) {
      erase(source, { start: from, end: writer.getAnnotatedStart(node) });
      from = node.end;
    }
    erase(source, { start: from, end });
    writeParts(
      start,
      getSiblings(statement) ? [placeholder, ...inPlace] : ['{ ', ...inPlace, ' }'],
      start + 1,
    );
    if (beforeLoop.length > 0) writeParts(start + 1, beforeLoop, getLabeledStatement(target).start);
    else erase(source, { start: start + 1, end: start + 2 });
  }

  /** Writes `parts` at `offset`, starting with the character at `anchor`. */
  function writeParts(anchor: number, parts: readonly Part[], offset: number): void {
    const firstNode = parts.findIndex((part) => typeof part !== 'string');
    const leadingCode = parts.slice(0, firstNode < 0 ? undefined : firstNode) as string[];
    erase(source, { start: anchor, end: anchor + 1 }, leadingCode.join(''));
    if (offset !== anchor + 1) edits.move(anchor, anchor + 1, offset);
    let end = anchor + 1;
    for (const part of parts.slice(leadingCode.length)) {
      if (typeof part === 'string') edits.appendLeft(end, part);
      else edits.move(writer.getAnnotatedStart(part), (end = part.end), offset);
    }
  }

  /** The blocks that the directives of one loop need around it and around its body. */
  function createLoopWraps(plans: readonly Plan[]): Wrap[] {
    const loop = plans[0]!.resolved.target as Path<LoopNode>;
    const wraps: Wrap[] = [];
    const epilogue = plans.flatMap(({ afterEachIteration }) => afterEachIteration).join(' ');
    if (epilogue) {
      const label = rewriteContinues(loop);
      wraps.push({ node: loop.node.body, before: label ? `{ ${label}: ` : '{ ', after: ` ${epilogue} }` });
    }
    const preamble = plans.find(({ beforeLoop }) => beforeLoop.length > 0)?.beforeLoop;
    if (preamble) {
      // The block opens in the moved code, which precedes any text that a wrap inserts.
      preamble.unshift('{ ');
      wraps.push({ node: getLabeledStatement(loop), before: '', after: ' }' });
    }
    return wraps;
  }

  /** Rewrites each `continue` of `loop` as a `break` out of its body. Returns the label that the body then needs. */
  function rewriteContinues(loop: Path<LoopNode>): string | undefined {
    const { body } = loop.node;
    if (!source.getText(body).includes('continue')) return undefined;
    const labels = getLabels(loop).map(({ label }) => label.name);
    let exitLabel: string | undefined;
    walk({ node: body, parent: loop }, (path) => {
      const { node } = path;
      if (node.type !== 'ContinueStatement') return !isCodeUnit(node);
      if (node.label ? labels.includes(node.label.name) : findClosest(path, isLoop)!.node === loop.node) {
        exitLabel ??= source.createUniqueName('body');
        edits.update(node.start, node.end, `break ${exitLabel};`);
      }
      return false;
    });
    return exitLabel;
  }
}

/** A statement with its labels, which must stay right before a loop. */
export function getLabeledStatement(statement: Path): Node {
  return getLabels(statement).at(-1) ?? statement.node;
}
