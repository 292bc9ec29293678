/** The APIs to trace, in the structure of the YAML file. */
export interface ApiConfig {
  /**
   * Dotted names, such as `tf.Tensor.prototype.add`. A `*` matches any characters within one part. A final
   * `()`, as in `jax.jit()`, also traces the functions that the API returns.
   */
  readonly apis: readonly string[];
  /** Names, with the same wildcards, to exclude from those that `apis` matches. */
  readonly except?: readonly string[];
  /** Maps a name's first part to a package, or to a path relative to the list's directory. */
  readonly modules?: Readonly<Record<string, string>>;
}

export interface ApiEntry {
  readonly name: string;
  /** For messages: `apis.yaml:3`, or `apis[2]`. */
  readonly location: string;
}

/** A validated {@link ApiConfig}. */
export interface ApiList {
  readonly entries: readonly ApiEntry[];
  readonly except: readonly string[];
  readonly modules: ReadonlyMap<string, string>;
  /** The directory of the list's file. */
  readonly directory?: string;
}

/** The entries whose names start with `rootName`. */
export interface ApiGroup {
  readonly rootName: string;
  readonly specifier: string;
  readonly entries: ApiEntry[];
}

const MAX_NAMES = 20_000;
const MAX_NAME_LENGTH = 500;
const EXAMPLE = 'as in { modules: { tf: "@tensorflow/tfjs" }, apis: ["tf.add"] }';

/**
 * @param source The name of `config` in error messages.
 * @param lineNumbers The line of each name in that file.
 */
export function validateApiList(
  config: unknown,
  source = 'The API list',
  lineNumbers: number[] = [],
): ApiList {
  const { apis: rawApis, except: rawExcept, modules } = (config ?? {}) as Record<string, unknown>;
  // YAML yields null for `apis` if every name is commented out, and for an item commented out after its dash.
  const apis = rawApis === null ? [] : rawApis;
  if (!Array.isArray(apis)) throw new TypeError(`${source} needs "apis", a list of names, ${EXAMPLE}.`);
  if (apis.length > MAX_NAMES) throw new RangeError(`${source} has over ${MAX_NAMES} names. Use wildcards.`);
  const except = rawExcept ?? [];
  if (!Array.isArray(except) || except.some((name) => typeof name !== 'string')) {
    throw new TypeError(`${source} needs "except" to be a list of names, such as ["tf.dispose"].`);
  }
  const aliases = Object.entries(modules ?? {});
  const isMapping = modules == null || (typeof modules === 'object' && !Array.isArray(modules));
  const [invalidAlias] = aliases.find(([, specifier]) => typeof specifier !== 'string') ?? [];
  if (!isMapping || invalidAlias !== undefined) {
    const alias = isMapping ? JSON.stringify(invalidAlias) : 'each alias';
    throw new TypeError(`${source} needs "modules" to map ${alias} to a package or a path, ${EXAMPLE}.`);
  }
  const seenNames = new Set<string>();
  const entries = apis.flatMap((name: unknown, index) => {
    const location = lineNumbers[index] ? `${source}:${lineNumbers[index]}` : `apis[${index}]`;
    if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return { name: name.trim(), location };
    if (name === null) return [];
    throw new TypeError(
      `${location}: expected a dotted name, such as tf.add, but found ${describeInvalidName(name)}.`,
    );
  });
  const isNew = ({ name }: ApiEntry): boolean => !seenNames.has(name) && !!seenNames.add(name);
  return { entries: entries.filter(isNew), except, modules: new Map(aliases as [string, string][]) };
}

/** Groups in list order, except that packages precede paths, since local modules import packages. */
export function groupByModule({ entries, modules }: ApiList): ApiGroup[] {
  const byRootName = Map.groupBy(entries, ({ name }) => name.replace(/\..*|\(\)$/s, ''));
  const groups = Array.from(byRootName, ([rootName, entries]) => ({
    rootName,
    specifier: modules.get(rootName) ?? rootName,
    entries,
  }));
  const getRank = ({ specifier }: ApiGroup): number => Number(/^[./]/.test(specifier));
  return groups.sort((a, b) => getRank(a) - getRank(b));
}

function describeInvalidName(value: unknown): string {
  if (typeof value === 'string') return `over ${MAX_NAME_LENGTH} characters`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : `a value of type ${typeof value}`;
}
