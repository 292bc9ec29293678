import type { StackRewriter } from '@backtrail/errors/stack';
import { sharedState, type Frame } from '@backtrail/frame';
import type { HiddenMap } from '@backtrail/frame/internal';
import type { ConditionListener } from './conditions.ts';
import type { Culprit } from './culprit.ts';
import type { Candidate } from './candidates.ts';
import type { Host } from './host.ts';
import type { HistoryStore } from './records.ts';
import type { RunningCall } from './running.ts';
import type { Site } from './site.ts';
import type { Tags } from './tags.ts';
import type { TensorCalls } from './tensor-calls.ts';
import type { ThrownPrimitive } from './trail.ts';
import type { BranchState } from './trail-branches.ts';
import type { WarningState } from './warning-listeners.ts';

/** `wrapCall` creates one site per user call, named after the wrapped API. */
export interface WrappedCalls {
  /** The call that a library is executing. Undefined outside the library, and in user callbacks. */
  current: Site | undefined;
  /** The calls whose promises have not settled. */
  readonly pending: Set<Site>;
  /** Whether a stack capture has found a user function call that is not instrumented. */
  hasUncompiled: boolean;
}

/** The module that owns a field initializes it, so importing the state adds no other module to a bundle. */
interface OriginsState {
  /** The history of each object. */
  histories?: HistoryStore;
  /** The trail of each error, innermost location first. A location is always the same frame object. */
  trails?: HiddenMap<Frame[]>;
  /** The trails of errors that several tasks received. */
  branches?: BranchState;
  /** The latest thrown primitive, which has no identity and so cannot be a key of `trails`. */
  primitive?: ThrownPrimitive;
  /** By error, a call that it may have come out of. */
  candidates?: HiddenMap<Candidate>;
  /** The calls that returned each promise, thenable and emitter. */
  tags?: Tags;
  /** The recorded calls with tensor operands that have not returned. */
  tensorCalls?: TensorCalls;
  /** Whether `wrapCall` or `onCondition` has been called. */
  hasPreset?: boolean;
  /** The line that a preset blames for each error. */
  culprits?: WeakMap<object, Culprit>;
  /** The call that compiled code has just started. */
  runningCall?: RunningCall;
  /** The calls in progress in functions that `wrapCall` returned. */
  wrappedCalls?: WrappedCalls;
  /** The platform-dependent operations. */
  host?: Host;
  /** The highest-ranked formatter of `error.stack` that is loaded. */
  stackWriter?: { readonly write: StackRewriter; readonly rank: number };
  /** Whether the explainer is registered with `@backtrail/errors`. */
  hasExplainer?: boolean;
  /** The listeners that `onCondition` added. */
  conditionListeners?: Set<ConditionListener>;
  /** The warning listeners, and the warnings already printed. */
  warnings?: WarningState;
}

/** Shared by every installed copy of this package in a thread. Compiled code reads `origins.v2`, a separate slot. */
export const state: OriginsState = sharedState('origins-state.v2', () => ({}));
