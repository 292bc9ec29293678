import { isObject } from './host.ts';
import type { Site } from './site.ts';
import { state } from './state.ts';

/** The recorded calls of one object. It refers only to other histories and to sites, so it retains no values. */
export interface History {
  /** The call that created it. Undefined for an object that user code received from elsewhere. */
  readonly made: Site | undefined;
  /** The histories of what it was made from. */
  readonly from: readonly History[];
  /** An upper bound on the number of histories reachable through `from`, including this one. */
  readonly size: number;
  /** The last call that it was the receiver or an argument of. */
  passed: Site | undefined;
  /** The call that a preset saw close or free it. */
  closed: Site | undefined;
}

/** Bounds a history in a loop that passes each result to the next call. */
const MAX_HISTORY_SIZE = 2048;
const NO_HISTORIES: readonly History[] = [];

/** The constructor returns its argument, so a subclass adds its private field to that object. */
class PrivateFieldBase {
  constructor(target: object) {
    return target;
  }
}

export interface HistoryStore {
  get(value: object): History | undefined;
  /** Stores `history` in a WeakMap. */
  set(value: object, history: History): void;
  isAttached(value: object): boolean;
  /** Stores `history` in a private field of `value`. */
  attach(value: object, history: History): void;
}

/**
 * A WeakMap and a private field are both invisible to the program. The field is several times cheaper, but changes
 * the object's hidden class, which slows a library down unless every instance of the class has it.
 */
function createHistoryStore(): HistoryStore {
  const histories = new WeakMap<object, History>();
  return class Store extends PrivateFieldBase {
    #history: History | undefined;

    static get(this: void, value: object): History | undefined {
      return #history in value ? value.#history : histories.get(value);
    }

    static set(this: void, value: object, history: History): void {
      histories.set(value, history);
    }

    static isAttached(this: void, value: object): boolean {
      return #history in value;
    }

    static attach(this: void, value: object, history: History): void {
      new Store(value).#history = history;
    }
  };
}

const store = (state.histories ??= createHistoryStore());

export function historyOf(value: unknown): History | undefined {
  return isObject(value) ? store.get(value) : undefined;
}

/** Whether a preset has recorded the creation of `value`. */
export function isKnownToPreset(value: object): boolean {
  return store.isAttached(value);
}

/** For a preset that observes every instance of a class. `value` must not be frozen. Only the first call counts. */
export function noteMade(value: object, site: Site, from: readonly History[] = NO_HISTORIES): void {
  if (!store.isAttached(value)) store.attach(value, createHistory(site, from));
}

/** Records the call that closed or freed `value`. Only the first call counts, and an undefined `site` clears it. */
export function noteClosed(value: object, site: Site | undefined): void {
  const history = historyOf(value) ?? startHistory(value, undefined);
  history.closed = site && (history.closed ?? site);
}

/** Creates the history of an object that has none. */
export function startHistory(
  value: object,
  site: Site | undefined,
  from: readonly History[] = NO_HISTORIES,
): History {
  const history = createHistory(site, from);
  store.set(value, history);
  return history;
}

function createHistory(made: Site | undefined, inputs: readonly History[]): History {
  const from =
    sumSizes(inputs) > MAX_HISTORY_SIZE
      ? inputs.map((input) => ({ ...input, from: NO_HISTORIES, size: 1 }))
      : inputs;
  return { made, from, size: sumSizes(from) + 1, passed: undefined, closed: undefined };
}

function sumSizes(histories: readonly History[]): number {
  let size = 0;
  for (const history of histories) size += history.size;
  return size;
}
