/** A 64-bit id: a number if it fits in 32 bits, otherwise a bigint, so that each id has one exact form. */
export type Id = number | bigint;

/** A map keyed by id. Builders assign sequential ids from 0, for which an array is several times faster. */
export class IdMap<Value> {
  readonly #denseValues: (Value | undefined)[] = [];
  readonly #sparseValues = new Map<Id, Value>();

  /** Allocates array storage for the ids below `count`. */
  constructor(count: number) {
    this.#denseValues.length = count;
  }

  get(id: Id): Value | undefined {
    return typeof id === 'number' && id < this.#denseValues.length
      ? this.#denseValues[id]
      : this.#sparseValues.get(id);
  }

  set(id: Id, value: Value): void {
    if (typeof id === 'number' && id < this.#denseValues.length) this.#denseValues[id] = value;
    else this.#sparseValues.set(id, value);
  }
}
