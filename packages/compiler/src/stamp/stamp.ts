import { isAbsolute, relative, resolve, sep } from 'node:path';
import { toPath } from '@backtrail/frame';
import { findSourceMapUrl } from '@backtrail/frame/map-comment';
import { hasForeignDirective } from '../syntax/other-tools.ts';
import { walk, type Path } from '../syntax/path.ts';
import { findBinding } from '../syntax/scope.ts';
import { SourceFile, type OriginalPosition, type Output } from '../syntax/source-file.ts';
import { Writer, type Edit, type Wrapper } from '../syntax/writer.ts';
import { getLinks, getPreviousLink, type Invocation } from './chain.ts';
import { StampHelper, type StampedFile } from './helper.ts';
import { planChain, planNew, type PlanContext, type Step } from './plan.ts';
import { Rewriter } from './rewrite.ts';
import { getCallOffset } from './site.ts';
import { TemporaryPool } from './temporaries.ts';
import { mentionsTracked, type Track } from './track.ts';
import { createTrackPredicate } from './tracked.ts';
import { isTopLevel, StampResets } from './resets.ts';

export interface StampOptions {
  readonly track?: Track;
  /**
   * The directory to which stamps make an absolute `filename` relative. Default: the working directory. Null keeps
   * `filename` unchanged, for code that runs only on this machine.
   */
  readonly root?: string | null;
  /** For input that is another tool's output. A call with no original position gets no stamp. */
  readonly originalPosition?: OriginalPosition | undefined;
  /** Whether the input has a source map that is to be applied to its stamps. Default: if a comment names one. */
  readonly isGenerated?: boolean | undefined;
  /** Whether a bundler reads the output. Its `define` may name any global, so their method calls stay as written. */
  readonly isBundled?: boolean | undefined;
}

/**
 * Writes its position into each tracked call, so that `callSite` in the callee needs no capture.
 *
 * @throws TransformError for syntax errors.
 */
export function stampCallSites(code: string, options: StampOptions & { readonly filename: string }): Output {
  if (!mentionsTracked(code, options.track)) return { code, map: null };
  const source = new SourceFile(code, options.filename, options.originalPosition);
  insertStamps(source, options);
  return source.finish();
}

/**
 * Stamps each tracked call of `source`. docs/stamps.md lists the exceptions.
 *
 * @param wrappers Another pass's insertions, outermost first, to write together with the stamps.
 * @returns False if there is no call to stamp. Nothing is written then.
 */
export function insertStamps(
  source: SourceFile,
  options: StampOptions,
  wrappers: readonly Wrapper[] = [],
): boolean {
  if (findBinding('globalThis', source.root)) return false;
  const writer = new Writer(source);
  const helper = new StampHelper(source, getStampedFile(source, options));
  const rewriter = new Rewriter(source, writer, helper);
  const pool = new TemporaryPool(source, writer);
  const resets = new StampResets(source, writer, helper);
  const matchesTrack = createTrackPredicate(source, options.track ?? {});
  const context: PlanContext = {
    source,
    isBundled: options.isBundled ?? false,
    isTracked: (call) =>
      matchesTrack(call) &&
      (resets.canReset(call) || isTopLevel(call)) &&
      source.getOriginalPosition(getCallOffset(source.code, call.node)) !== undefined,
    isAnnotated: ({ node }) => writer.getAnnotatedStart(node) < node.start,
    allocateTemporaries: (paths) => pool.allocate(paths),
    planReset: (call) => resets.planReset(call),
  };

  const chains: Edit[] = [];
  walk(source.root, (path) => {
    const steps = planSteps(path, context);
    if (steps?.length) chains.push(...rewriter.createEdits(path, steps));
    return !hasForeignDirective(path.node);
  });
  if (chains.length === 0) return false;
  const wrapperEdits = wrappers.map((wrapper) => writer.toEdit(wrapper));
  const declarations = pool.createDeclarationEdits((body) => resets.isWrapped(body) || writer.isBlock(body));
  writer.writeAll([...declarations, ...resets.createEdits(), ...wrapperEdits, ...chains]);
  return true;
}

function planSteps(path: Path, context: PlanContext): Step[] | undefined {
  const { node, parent } = path;
  if (node.type === 'NewExpression') return planNew(path as Path<Invocation>, context);
  const endsChain = getPreviousLink(node) && getPreviousLink(parent!.node) !== node;
  return endsChain && parent!.node.type !== 'Decorator' ? planChain(getLinks(path), context) : undefined;
}

/** Whether positions in `code` must still be mapped through its own source map. */
export function isGeneratedInput(code: string, { isGenerated, originalPosition }: StampOptions): boolean {
  return isGenerated ?? (!originalPosition && findSourceMapUrl(code) !== undefined);
}

export function getStampedFile(source: SourceFile, { root, isGenerated }: StampOptions): StampedFile {
  const { code, filename, originalPosition } = source;
  const file = toPath(filename);
  const path =
    root === null
      ? filename
      : (isAbsolute(file) ? relative(resolve(root ?? '.'), file) : file).replaceAll(sep, '/');
  return isGeneratedInput(code, { isGenerated, originalPosition }) ? { path, generated: true } : { path };
}
