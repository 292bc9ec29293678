import type { Frame } from '@backtrail/frame';

/**
 * What happened to a value. `built` marks a line of the failing object's lineage. Any other past participle is valid
 * too, such as `disposed`.
 */
export type OriginEvent = 'made' | 'changed' | 'passed' | 'closed' | 'built' | (string & {});

/** A location that is relevant to a failure but is not on its stack. */
export interface Origin {
  /** The stack at that location, outermost first, such as a `StackTrace`. Its innermost user frame is reported. */
  readonly trace: Iterable<Frame>;
  /** The value concerned: `receiver`, `argument 1` or `argument 1.x`. */
  readonly subject?: string;
  readonly event?: OriginEvent;
  /** The API that caused `event`, such as `tf.relu`. */
  readonly api?: string;
  /** The index, in the same list, of the origin that this one came from. */
  readonly from?: number;
  /** Custom text to print before "at file:line". The default is built from `subject`, `event` and `api`. */
  readonly label?: string;
}

/** The library call that failed. */
export interface FailedCall {
  /** Such as `tf.matMul`. */
  readonly api: string;
  /** The receiver and the arguments, each with a label (`argument 1`) and a description that holds no data. */
  readonly values: readonly { readonly label: string; readonly description: string }[];
}

/** Why the line in `builtAt` is blamed. */
export interface Evidence {
  /** One sentence. */
  readonly reason: string;
  /** How many characters to underline from the frame's column. The default is the expression there. */
  readonly length?: number;
}

/** A location on a bad value's route. */
export interface ValueStep<StepFrame extends Frame = Frame> {
  readonly frame: StepFrame;
  /** How many characters to underline from the frame's column. */
  readonly length?: number;
  /** Why the value is bad there, in a sentence or two. */
  readonly reason?: string;
}

/** Where the value that caused a failure came from, as `@backtrail/analysis` finds it. */
export interface BadValue<StepFrame extends Frame = Frame> {
  /** One sentence on what is wrong, such as "`plan` is undefined." */
  readonly summary: string;
  /**
   * With `origin`, the first step is where the value came into being, and is blamed. With `lastKnown`, it is where the
   * value could be followed no further. The other steps lead on to the failing line. With `candidates`, each step is
   * one possible origin.
   */
  readonly certainty: 'origin' | 'lastKnown' | 'candidates';
  readonly steps: readonly ValueStep<StepFrame>[];
  /** Related findings, such as why a lookup's key was undefined, or where external data was read. */
  readonly notes: readonly ValueStep<StepFrame>[];
}

/** What is known about a failure beyond its stack. Each trace runs outermost first. */
export interface ErrorData {
  /** Where the failing object was built. Its innermost user frame is blamed. */
  readonly builtAt?: Iterable<Frame>;
  /** Ignored without `builtAt`. */
  readonly evidence?: Evidence;
  /** Where the user started the operation, in case the error's own stack lacks that frame. */
  readonly ranAt?: Iterable<Frame>;
  /** The user frames that the error propagated through, such as each `await` that it rejected. */
  readonly trail?: Iterable<Frame>;
  /** Each `await` at which another task received the same rejection. A report omits that task's async frames. */
  readonly otherAwaits?: readonly Frame[];
  readonly origins?: readonly Origin[];
  readonly call?: FailedCall;
  /** Ignored with `builtAt`. */
  readonly badValue?: BadValue | undefined;
  readonly suggestions?: readonly string[];
}

/** All {@link ErrorData} about one error, merged. */
export interface MergedErrorData extends Omit<ErrorData, 'ranAt'> {
  /** Each `ranAt`, innermost first. */
  readonly ranAtTraces?: readonly Iterable<Frame>[];
}

/** The text of an error, or of one of its causes. */
export interface ErrorText {
  readonly name: string;
  readonly message: string;
  /** Its own properties. One that is not a string has an empty value. */
  readonly fields: Readonly<Record<string, string>>;
}

export interface ExplainerContext {
  readonly message: string;
  /** The engine's frames at their original positions, outermost first. */
  readonly frames: readonly (Frame & { readonly user: boolean })[];
  /** `frames`, merged with the trail and each `ranAt` of `data`. */
  mergeFrames(data: MergedErrorData): ExplainerContext['frames'];
  /** The error and the errors that it wraps, outermost first. It calls no getter. */
  listErrors(): readonly ErrorText[];
  /** True if another error in the report wraps this one. */
  readonly isCause?: boolean;
  /** The text of one of the user's files, named as in a frame, if it can be read. */
  readSource(file: string): string | undefined;
  /** True if the data is for `error.stack`, which shows only locations. The explainer must then call no getter. */
  readonly isStack?: boolean;
}

/**
 * Computes data about a thrown value, which may be a primitive. Called only when a report or stack is requested.
 *
 * @param earlier The attached data, merged with the results of the explainers that were added before this one.
 */
export type Explainer = (
  error: unknown,
  context: ExplainerContext,
  earlier: MergedErrorData,
) => ErrorData | undefined;
