// Memoization for mutually recursive queries, within limits. A query that depends on itself sees its result of the
// previous round, and rounds repeat until no such result grows.

const MAX_STEPS = 8000;
const MAX_DEPTH = 120;
const MAX_ROUNDS = 3;
/** The steps of one side query, such as whether two objects are the same. */
const SIDE_QUERY_STEPS = 120;
/** A backstop: the step limit normally comes first, and does not depend on the machine. */
const TIMEOUT_MS = 3000;

interface Entry {
  result: unknown[];
  round: number;
  isRunning: boolean;
  isRecursive: boolean;
  /** It reached the limit of a side query, so the main query computes it again. */
  isTruncated: boolean;
}

export class Solver {
  readonly #entries = new Map<object, Map<unknown, Entry>>();
  readonly #deadline = performance.now() + TIMEOUT_MS;
  #round = 0;
  #hasGrown = false;
  #stepCount = 0;
  #stepLimit = MAX_STEPS;
  #truncationCount = 0;
  #depth = 0;

  get isInSideQuery(): boolean {
    return this.#stepLimit < MAX_STEPS;
  }

  /** Whether the running query has no steps left. */
  get isExhausted(): boolean {
    return this.#stepCount >= this.#stepLimit;
  }

  /** Runs the main query to a fixed point. */
  solve<Result>(query: () => Result): Result {
    for (;;) {
      this.#hasGrown = false;
      this.#stepCount = 0;
      const result = query();
      if (!this.#hasGrown || ++this.#round === MAX_ROUNDS || this.#stepCount > MAX_STEPS / 4) return result;
    }
  }

  /** Runs a query that may lose its values, so that it cannot use up the main query's steps. */
  runSideQuery<Result>(query: () => Result): Result {
    if (this.isInSideQuery) return query();
    const truncationCount = this.#truncationCount;
    this.#stepLimit = Math.min(MAX_STEPS - 1, this.#stepCount + SIDE_QUERY_STEPS);
    try {
      return query();
    } finally {
      this.#stepLimit = MAX_STEPS;
      this.#truncationCount = truncationCount;
    }
  }

  /** Runs one step. Undefined beyond the limits. */
  runStep<Result>(compute: () => Result): Result | undefined {
    if (this.#stepCount % 32 === 31 && performance.now() > this.#deadline) this.#stepCount = MAX_STEPS;
    if (this.isExhausted || this.#depth >= MAX_DEPTH) return this.truncate();
    this.#stepCount++;
    this.#depth++;
    const result = compute();
    this.#depth--;
    return result;
  }

  /** Marks the running queries as incomplete. */
  truncate(): undefined {
    this.#truncationCount++;
  }

  /** Computes a list once per round. Undefined beyond the limits. */
  memoize<Item>(owner: object, key: unknown, compute: () => Item[]): Item[] | undefined {
    const entries = this.#entries.getOrInsertComputed(owner, () => new Map());
    const previous = entries.get(key);
    if (previous?.round === this.#round && (!previous.isTruncated || this.isInSideQuery)) {
      previous.isRecursive ||= previous.isRunning;
      if (previous.isTruncated) this.truncate();
      return previous.result as Item[];
    }
    return this.runStep(() => {
      const assumed = previous && !previous.isTruncated ? previous.result : [];
      const entry: Entry = {
        result: assumed,
        round: this.#round,
        isRunning: true,
        isRecursive: false,
        isTruncated: false,
      };
      entries.set(key, entry);
      const truncationCount = this.#truncationCount;
      const result = (entry.result = compute());
      entry.isRunning = false;
      entry.isTruncated = this.isInSideQuery && this.#truncationCount > truncationCount;
      this.#hasGrown ||= entry.isRecursive && result.length > assumed.length;
      return result;
    });
  }
}
