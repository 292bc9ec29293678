/** An entry of a function component's list of hooks. */
interface Hook {
  readonly queue?: { pending?: unknown } | null;
  readonly next?: Hook | null;
}

export interface Renderer<Fiber> {
  readonly getCurrentFiber?: () => Fiber | null;
  /** `H` is the dispatcher that implements the hooks. */
  readonly currentDispatcherRef?: { H?: unknown };
}

/** React throws after 25 consecutive renders of one component. Stacks are captured from this render on. */
const CAPTURE_THRESHOLD = 20;

interface RenderListeners<Fiber> {
  /** Called during the first render of a function component. */
  readonly onMount: (fiber: Fiber) => void;
  /** Receives the stack of each `setState` call in a render loop, which has returned by the time that React throws. */
  readonly onLoopUpdate: (fiber: Fiber, stack: Error) => void;
}

/**
 * React assigns a dispatcher before each render of a function component, and the same one before a repeated render.
 * It assigns `queue.pending` for each update.
 */
export function observeRenders<
  Fiber extends { readonly memoizedState: unknown; readonly alternate: unknown },
>(
  { getCurrentFiber, currentDispatcherRef: internals }: Renderer<Fiber>,
  { onMount, onLoopUpdate }: RenderListeners<Fiber>,
): void {
  if (!internals || !getCurrentFiber) return;
  let lastFiber: object | null = null;
  let mountedFiber: Fiber | undefined;
  let renderCount = 0;
  observeProperty(internals, 'H', (dispatcher, previous) => {
    const fiber = getCurrentFiber();
    if (fiber && !fiber.alternate && fiber !== mountedFiber) onMount((mountedFiber = fiber));
    if (dispatcher !== previous) return;
    renderCount = fiber === lastFiber ? renderCount + 1 : 1;
    lastFiber = fiber;
    if (!fiber || renderCount !== CAPTURE_THRESHOLD) return;
    for (let hook = fiber.memoizedState as Hook | null | undefined; hook; hook = hook.next) {
      if (hook.queue)
        observeProperty(hook.queue, 'pending', (update) => update && onLoopUpdate(fiber, new Error()));
    }
  });
}

/** Calls `listener` on each assignment to `key`, if that is a configurable data property of `target`. */
function observeProperty(
  target: object,
  key: string,
  listener: (value: unknown, previous: unknown) => void,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(target, key);
  if (!descriptor?.writable) return;
  let current: unknown = descriptor.value;
  Reflect.defineProperty(target, key, {
    get: () => current,
    set(value) {
      const previous = current;
      current = value;
      listener(value, previous);
    },
  });
}
