/** The fields of React's node that the search for error boundaries reads. */
export interface TreeFiber {
  readonly type: unknown;
  readonly stateNode: unknown;
  readonly memoizedState: unknown;
  readonly child: TreeFiber | null;
  readonly sibling: TreeFiber | null;
  /** The same node in the previous commit. */
  readonly alternate: TreeFiber | null;
}

/** Yields each error in the state of an error boundary, with its instance. It skips subtrees that did not render. */
export function* listBoundaryErrors(root: TreeFiber): Generator<[error: Error, boundary: object]> {
  const pending = [root];
  for (let fiber; (fiber = pending.pop());) {
    if (isErrorBoundary(fiber)) {
      for (const value of Object.values(fiber.memoizedState ?? {}))
        if (value instanceof Error) yield [value, fiber.stateNode as object];
    }
    if (fiber.sibling) pending.push(fiber.sibling);
    if (fiber.child && fiber.child !== fiber.alternate?.child) pending.push(fiber.child);
  }
}

function isErrorBoundary({ type, stateNode }: TreeFiber): boolean {
  if (typeof type !== 'function' || !stateNode) return false;
  return 'getDerivedStateFromError' in type || 'componentDidCatch' in (stateNode as object);
}
