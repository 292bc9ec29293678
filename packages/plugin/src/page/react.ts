/// <reference lib="dom" />
import { addExplainer, type Explainer } from '@backtrail/errors';
import type { Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { discardUnfinishedCall } from '@backtrail/origins/internal';
import { listBoundaryErrors } from './react-boundaries.ts';
import { createEffectLoopDetector, findInvalidEffect, UPDATE_LOOP_MESSAGE } from './react-effects.ts';
import {
  captureFailure,
  explainEffect,
  explainElement,
  explainLazy,
  explainRenderLoop,
  listOwnerOrigins,
  type Fiber,
  type FiberFailure,
} from './react-explain.ts';
import { observeRenders, type Renderer } from './react-renders.ts';

interface ReactOptions {
  /** Called for each error that a boundary catches or receives from a router, and for one that React only logs. */
  readonly onError: (error: Error, kind: 'handled' | 'logged') => void;
  /** Returns the location of the function whose compiled text is `code`. */
  readonly findFunction: (code: string) => Frame | null | undefined;
}

interface FiberRoot {
  readonly current: Fiber;
  readonly pendingLanes: number;
  onCaughtError?: (error: unknown, info?: { errorBoundary?: object | null }) => void;
}

type HookMethod = (...args: never[]) => unknown;

/**
 * Adds the JSX element to the report of an error that React raises from its own code. It connects through the global
 * hook of React DevTools, so it must run before React loads.
 *
 * @returns An explainer that lists the owners of a component that failed in user code.
 */
export function observeReact({ onError, findFunction }: ReactOptions): Explainer {
  const renderers: Renderer<Fiber>[] = [];
  const observedRoots = new WeakSet<FiberRoot>();
  const failures = new WeakMap<object, FiberFailure>();
  const handledErrors = new WeakSet<Error>();
  /** The boundaries that have caught an error in the current commit. */
  const catchingBoundaries = new Set<unknown>();
  const updateStacks = new WeakMap<Fiber, Error>();
  const invalidEffects = new WeakMap<object, () => unknown>();

  /** While React reports an error, its current fiber is the one that failed. */
  function recordFiber(error: unknown): void {
    const fiber = renderers.map((renderer) => renderer.getCurrentFiber?.()).find(Boolean);
    if (!fiber) return;
    // To build a component stack, React calls each component again so that its first hook throws.
    discardUnfinishedCall();
    if (error instanceof Error) failures.set(error, captureFailure(fiber));
  }

  function observeRoot(root: FiberRoot): void {
    const original = root.onCaughtError;
    if (!original || observedRoots.has(root)) return;
    observedRoots.add(root);
    root.onCaughtError = (error, info) => {
      tryCall(() => recordFiber(error));
      // Routers throw other values for control flow, such as a redirect.
      if (error instanceof Error) {
        handledErrors.add(error);
        onError(error, 'handled');
      }
      catchingBoundaries.add(info?.errorBoundary);
      original(error, info);
    };
  }

  /** A router catches a loader's error itself, and passes it to a boundary without throwing it during a render. */
  function onCommit(_rendererId: number, root: FiberRoot): void {
    observeRoot(root);
    for (const [error, boundary] of listBoundaryErrors(root.current)) {
      // A boundary that caught a value may store another error instead.
      if (!handledErrors.has(error) && !catchingBoundaries.has(boundary)) onError(error, 'handled');
      handledErrors.add(error);
    }
    catchingBoundaries.clear();
  }

  /** A hydrated root is not announced before its first commit, so it is found from its components. */
  function onMount(fiber: Fiber): void {
    while (fiber.return) fiber = fiber.return;
    if (fiber.stateNode) observeRoot(fiber.stateNode as FiberRoot);
  }

  /** A component that fails is unmounted before its error is reported, which clears its effects. */
  function onUnmount(_rendererId: number, fiber: Fiber): void {
    const effect = findInvalidEffect(fiber);
    if (effect) invalidEffects.set(fiber, effect).set(fiber.alternate ?? fiber, effect);
  }

  const detectEffectLoop = createEffectLoopDetector((error) => {
    recordFiber(error);
    // Without a current fiber the call is outside the loop, as in a timer. React logs the error again later.
    if (failures.has(error)) onError(error, 'logged');
  });

  observeHook('inject', (renderer: Renderer<Fiber>) => {
    renderers.push(renderer);
    observeRenders(renderer, { onMount, onLoopUpdate: (fiber, stack) => updateStacks.set(fiber, stack) });
  });
  observeHook('onScheduleFiberRoot', (_rendererId: number, root: FiberRoot) => observeRoot(root));
  observeHook('onCommitFiberRoot', onCommit);
  observeHook('onPostCommitFiberRoot', (_rendererId: number, root: FiberRoot) => detectEffectLoop(root));
  observeHook('onCommitFiberUnmount', onUnmount);
  globalThis.addEventListener('error', ({ error }) => tryCall(() => recordFiber(error)));
  addExplainer((error, context) => {
    const failure = failures.get(error as object);
    if (!failure) return undefined;
    if (context.frames.some(({ user }) => user)) {
      // Evidence stops the search for a lineage, which for a loop would list unrelated effects.
      const isLoop = context.message.startsWith(UPDATE_LOOP_MESSAGE);
      return isLoop ? { evidence: { reason: 'This call sets state in a loop.' } } : undefined;
    }
    const { fiber } = failure;
    const updateStack = context.message.includes('re-renders') && updateStacks.get(fiber);
    if (updateStack) return explainRenderLoop(failure, updateStack);
    const effect = context.message.startsWith('destroy is not a function') && invalidEffects.get(fiber);
    const effectFrame = effect && findFunction(String(effect));
    if (effectFrame) return explainEffect(failure, effectFrame);
    return explainLazy(failure) ?? explainElement(failure, context);
  });
  return (error, { frames, isStack }) => {
    const failure = failures.get(error as object);
    if (!failure || isStack || !frames.some(({ user }) => user)) return undefined;
    return { origins: listOwnerOrigins(failure) };
  };
}

/** Calls `listener` before the hook's method `name`. Without React DevTools or Fast Refresh, it creates the hook. */
function observeHook(name: string, listener: HookMethod): void {
  let rendererCount = 0;
  const scope = globalThis as { __REACT_DEVTOOLS_GLOBAL_HOOK__?: object };
  const hook = (scope.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
    renderers: new Map(),
    supportsFiber: true,
    inject: () => ++rendererCount,
  }) as Record<string, HookMethod | undefined>;
  const original = hook[name];
  Reflect.set(hook, name, function (this: unknown, ...args: never[]) {
    tryCall(() => listener(...args));
    return original?.apply(this, args);
  });
}
