import type { Frame } from '@backtrail/frame';

export const ENDPOINT = '/__backtrail/extend-stack';

/** A position in the user's source. `file` is absolute, or relative to the Next.js project. */
export interface SourcePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** An error of a page. The response is its extended stack. */
export interface StackRequest {
  readonly name: string;
  readonly message: string;
  readonly stack: string;
  readonly trail: readonly Frame[];
  /** By the {@link getFrameKey} of each user frame of `stack`. */
  readonly positions: Readonly<Record<string, SourcePosition | undefined>>;
}

export function getFrameKey({ file, line, column }: Frame): string {
  return `${file}:${line}:${column}`;
}

/** False for installed code, and for a frame that React copied from another environment, which has explained it. */
export function mayBeUserFrame({ file, line }: Frame): boolean {
  return !!file && line !== null && !/^(?:node|about|rsc):|node_modules/.test(file);
}

/** Next implements `redirect`, `notFound` and dynamic rendering with errors, which have a constant as `digest`. */
export function isControlFlow(error: Error): boolean {
  const digest: unknown = Object.getOwnPropertyDescriptor(error, 'digest')?.value;
  return typeof digest === 'string' && /^[A-Z]+_[A-Z]/.test(digest);
}
