// What a lineage consists of.
import type { Path } from '@backtrail/compiler';
import type { Node } from '../slice/values.ts';
import { getCalleeName, isCallOrTag, type CallPath } from './library-calls.ts';

/** A call or an assignment that had a part in building the failing object. */
export interface BuildStep {
  readonly path: Path;
  /** The step that used this one's result, or the object that it changed. Undefined for the failing call. */
  readonly consumer: BuildStep | undefined;
  /** A `change` ran before the failure and has no result. A `use` may only have read the object, or may not have run. */
  readonly kind: 'call' | 'change' | 'use';
  /** It built an argument of another step, or a part of one. */
  readonly isArgument?: boolean;
  /** It may have had no part in the failure, so it is shown only if the error names something in it. */
  readonly isIndirect: boolean;
}

/** A name or a text that reaches the library. */
export interface Term {
  /**
   * A `value` is a literal that the library takes as data. A `reference` is a variable that is passed. `composed` is
   * the value of a template, a concatenation or a token. A `promise` is passed without an `await`.
   * A `missing-property` has a similar key in its object.
   */
  readonly kind:
    | 'literal'
    | 'value'
    | 'composed'
    | 'key'
    | 'callee'
    | 'reference'
    | 'function'
    | 'promise'
    | 'missing-property';
  readonly path: Path;
  /** The source text at `path`, unless it is composed. */
  readonly text: string;
  readonly step: BuildStep;
  readonly isIndirect: boolean;
}

/** How a value is related to the failing call. */
export interface Role {
  readonly step: BuildStep;
  readonly isIndirect?: boolean;
  readonly isArgument?: boolean;
  /** The library takes it as data, not as a name. */
  readonly isBound?: boolean;
  /** It configures the connection or the engine, so only a document that is loaded into it can bring a name. */
  readonly isSetting?: boolean;
  /** A handler returns it, so it is the handler's data unless it is passed to a library call. */
  readonly isResponse?: boolean;
  /** It is converted to a string. */
  readonly isText?: boolean;
  /** The innermost function that the library calls. Its parameters are the library's own objects. */
  readonly callback?: Node;
}

/** The name of the method that a step calls. */
export function getStepName({ path }: BuildStep): string | undefined {
  return isCallOrTag(path.node) ? getCalleeName(path as CallPath) : undefined;
}
