import type { ErrorData, ExplainerContext } from '@backtrail/errors';
import { isUserFrame, mapLoadedFrame, parseStack, type Frame } from '@backtrail/frame';
import type { TreeFiber } from './react-boundaries.ts';
import type { EffectFiber } from './react-effects.ts';

/** The fields of React's node that are read here. Those named `_debug…` exist in development builds of React 19. */
export interface Fiber extends TreeFiber, EffectFiber {
  readonly tag: number;
  readonly elementType: unknown;
  readonly return: Fiber | null;
  /** The component whose render created the element. */
  readonly _debugOwner?: Fiber | null;
  /** Captured where the element was created. */
  readonly _debugStack?: Error | null;
}

/** The result of `lazy`. `debugStack` is captured in that call, since React 19.2. */
interface LazyType {
  readonly _payload?: { readonly _status: number; readonly _ioInfo?: { readonly debugStack?: Error } };
}

export interface FiberFailure {
  readonly fiber: Fiber;
  /** The nearest fiber that has an element. An invalid child, or an array of children, has none of its own. */
  readonly element: Fiber;
  /** The `_debugStack` of `element` and of each owner, innermost first. */
  readonly stacks: readonly Fiber['_debugStack'][];
}

/** The tag of the fiber that React substitutes for an invalid element or child. */
const THROW_TAG = 29;
/** The tag of a `lazy` element's fiber, until it resolves to a component. */
const LAZY_TAG = 16;
const LAZY_RESOLVED_STATUS = 1;
const MAX_OWNERS = 20;

/** Reads the owners of `fiber` at once, since React clears those links after it unmounts a failed tree. */
export function captureFailure(fiber: Fiber): FiberFailure {
  let element = fiber;
  while (!element._debugStack && element.return) element = element.return;
  const stacks = [];
  let owner: Fiber | null | undefined = element;
  for (; owner && stacks.length < MAX_OWNERS; owner = owner._debugOwner) stacks.push(owner._debugStack);
  return { fiber, element, stacks };
}

export function explainRenderLoop(failure: FiberFailure, updateStack: Error): ErrorData {
  return {
    builtAt: [...listOwnerFrames(failure), ...parseStack(updateStack)],
    evidence: { reason: 'This call sets state during each render, which causes another render.' },
  };
}

export function explainEffect(failure: FiberFailure, effectFrame: Frame): ErrorData {
  const reason =
    'This effect returns a value that is not a cleanup function. An async function returns a promise.';
  return { builtAt: [...listOwnerFrames(failure), effectFrame], evidence: { reason } };
}

export function explainLazy(failure: FiberFailure): ErrorData | undefined {
  const { tag, elementType } = failure.fiber;
  const payload = tag === LAZY_TAG ? (elementType as LazyType)._payload : undefined;
  const stack = payload?._ioInfo?.debugStack;
  if (!stack || !findCallerFrame(stack)) return undefined;
  const trace = parseStack(stack);
  const origins = listOwnerOrigins(failure);
  // The cause of a failed import may be in the imported module, or in the network.
  if (payload._status !== LAZY_RESOLVED_STATUS)
    return { origins: [{ label: 'The lazy component was declared', trace }, ...origins] };
  const reason = 'The module that this call loads has no component as its default export.';
  return { builtAt: trace, evidence: { reason }, origins };
}

export function explainElement(failure: FiberFailure, { readSource }: ExplainerContext): ErrorData {
  const { fiber, element, stacks } = failure;
  // A component's own failure, such as a changed order of hooks, is not the fault of the element that uses it.
  const isElementInvalid = element.tag === THROW_TAG || typeof element.type === 'string';
  const frame = isElementInvalid ? findCallerFrame(stacks[0]) : undefined;
  if (!frame) return { origins: listOwnerOrigins(failure) };

  const { file, line, column } = mapLoadedFrame(frame) ?? frame;
  const sourceLine = file && line ? readSource(file)?.split('\n')[line - 1] : undefined;
  const length = /^<[\w$.:-]*>?/.exec(sourceLine?.slice((column ?? 1) - 1) ?? '')?.[0].length;
  const subject = element === fiber ? 'this element' : 'a child of this element';
  return {
    builtAt: listOwnerFrames(failure),
    evidence: { reason: `React could not render ${subject}.`, ...(length && { length }) },
  };
}

/** The failing element and its owners' elements as related lines, innermost first. */
export function listOwnerOrigins({ element, stacks }: FiberFailure): NonNullable<ErrorData['origins']> {
  const subject = typeof element.type === 'string' ? 'The element' : 'The failing component';
  return stacks.flatMap((stack, index) => {
    const frame = findCallerFrame(stack);
    return frame ? [{ label: `${index === 0 ? subject : 'Its owner'} was rendered`, trace: [frame] }] : [];
  });
}

/** The locations of the failing element and of its owners' elements, outermost first. */
function listOwnerFrames({ stacks }: FiberFailure): Frame[] {
  return stacks.flatMap((stack) => findCallerFrame(stack) ?? []).reverse();
}

/** The caller of the React function that captured `stack`, if it is user code. */
function findCallerFrame(stack: Fiber['_debugStack']): Frame | undefined {
  const frame = stack ? [...parseStack(stack)].at(-2) : undefined;
  return frame && isUserFrame(frame) ? frame : undefined;
}
