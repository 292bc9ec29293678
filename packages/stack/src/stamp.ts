import { sharedState, StackTrace } from '@backtrail/frame';
import { getOrCompute, readBooleanEnv } from '@backtrail/frame/internal';
import { analyzeCallee, type CalleeAnalysis } from './callee/analyze-callee.ts';
import type { Callee } from './engine.ts';
import { applyScopes, getActiveScopes } from './scopes.ts';

/** What stamped code writes just before a call. docs/stamps.md is the contract. */
interface Stamp {
  callee: unknown;
  file: StampedFile | null;
  /** Negated for `new`. */
  line: number;
  column: number;
  name: string | null;
}

interface StampedFile {
  readonly path: string;
  /** Set if the file has a source map of its own, so that its positions are not the original ones. */
  readonly generated?: boolean;
  /** Set if the writer resets `callee` to null when the callee throws. */
  readonly withdraws?: boolean;
  /** This reader's cache, indexed by line and column. */
  [CALL_SITE_CACHE]?: CachedCallSite[][];
}

interface CachedCallSite {
  readonly trace: StackTrace;
  /** The last function for which this stamp was validated. */
  callee?: Callee;
}

const CALL_SITE_CACHE = Symbol('callSiteCache');
const stamp = sharedState<Stamp>('stamp.v1', () => ({
  callee: null,
  file: null,
  line: 0,
  column: 0,
  name: null,
}));
const analyses = new WeakMap<Callee, CalleeAnalysis | undefined>();

/** Like `callSite`, but returns undefined instead of capturing the stack. */
export function stampedCallSite(callee: Callee): StackTrace | undefined {
  const isForCallee = callee && stamp.callee === callee;
  stamp.callee = null;
  if (!isForCallee) return undefined;

  const file = stamp.file!;
  const line = Math.abs(stamp.line);
  const lineCache = ((file[CALL_SITE_CACHE] ??= [])[line] ??= []);
  const cached = (lineCache[stamp.column] ??= createCachedCallSite(file, line));
  if (cached.callee !== callee) {
    if (!isFromThisCall(callee, file)) return undefined;
    cached.callee = callee;
  }
  const scopes = getActiveScopes();
  if (!scopes) return cached.trace;
  const frames = applyScopes([...cached.trace], scopes);
  return frames.length > 0 ? new StackTrace(frames) : undefined;
}

function createCachedCallSite({ path, generated }: StampedFile, line: number): CachedCallSite {
  const frame = { file: path, line, column: stamp.column, name: stamp.name };
  return { trace: StackTrace.from([generated ? frame : { ...frame, original: true }]) };
}

/** Whether a stamp for `callee` can only have been written for its current invocation. */
function isFromThisCall(callee: Callee, { withdraws }: StampedFile): boolean {
  const analysis = getOrCompute(analyses, callee, () => analyzeAndLogFailure(callee));
  if (!analysis || (analysis.mayThrow && !withdraws)) return false;
  return stamp.line < 0 ? analysis.isConstructor : analysis.isCallable;
}

function analyzeAndLogFailure(callee: Callee): CalleeAnalysis | undefined {
  const analysis = analyzeCallee(callee);
  if (!analysis && readBooleanEnv('BACKTRAIL_DEBUG')) {
    const name = callee.name || 'a function';
    console.error(
      `backtrail: ${name} may run other code before it calls callSite, so each call costs a stack capture.`,
    );
  }
  return analysis;
}
