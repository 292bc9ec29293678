import { isObject } from '@backtrail/frame/internal';
import { closest, distance } from 'fastest-levenshtein';
import {
  validateApiList,
  groupByModule,
  type ApiConfig,
  type ApiEntry,
  type ApiGroup,
  type ApiList,
} from '../config/api-list.ts';
import { host, type LoadedModule } from '../runtime/host.ts';
import type { Property, Undo } from '../runtime/property.ts';
import { getErrorSummary, dedupeWarnings } from '../runtime/warn.ts';
import { findApis, matchesPattern, type ResolvedApi } from './find.ts';
import type { Observer } from './observer.ts';
import { getOriginal, readProperty } from './replace.ts';
import type { Subscriber } from './state.ts';
import { subscribeToCalls, runUnobserved } from './wrap.ts';

export interface InterceptOptions {
  /** Objects to trace, keyed by the first part of a name. They take precedence over `modules` and packages. */
  readonly roots?: Readonly<Record<string, object>>;
  /** The directory to resolve packages from, before the list's, the main script's and the working directory. */
  readonly from?: string;
  /**
   * Set if the caller awaits `ready` before the program continues. The tracer then uses `import` for ES modules
   * that `require` cannot load identically: those with top-level `await`, and the program's own, which may need a
   * loader.
   */
  readonly canWait?: boolean;
  /** Called once per distinct problem, such as a name that is not found. Default: `console.warn`. */
  readonly warn?: (message: string) => void;
}

export interface Interception {
  /** The names being traced, with wildcards expanded. */
  readonly apis: readonly string[];
  /** Resolves when every name is traced or reported. Without `canWait`, that happens synchronously. */
  readonly ready: Promise<void>;
  /** Restores the replaced properties. A wrapper that the program still references only forwards calls. */
  stop(): void;
}

const READ_ONLY_ADVICE = 'Trace a copy of its owner, and call that.';
const IMPORTED_EARLY_WARNING =
  'was imported before tracing began, so calls through those named and namespace imports are not seen. ' +
  'Start the tracer first, as `node --import` does, and list a module before those that import it.';

/**
 * Wraps the functions, methods and classes in `config`, the path of a YAML file or an object, and notifies
 * `observer` of each call. Loads the listed modules immediately. Throws only for a malformed list.
 */
export function interceptApis<State>(
  config: string | ApiConfig,
  observer: Observer<State>,
  options: InterceptOptions = {},
): Interception {
  return interceptList(toApiList(config), observer, options);
}

export function toApiList(config: string | ApiConfig): ApiList {
  return typeof config === 'string' ? host.readApiList(config) : validateApiList(config);
}

export function interceptList(list: ApiList, observer: Observer, options: InterceptOptions): Interception {
  const warn = dedupeWarnings(options.warn);
  let hasFailed = false;
  const onError = (error: unknown): void => {
    // A stack overflow is the program's own failure, and its next call will throw it too.
    if (hasFailed || error instanceof RangeError) return;
    hasFailed = true;
    warn(`A call could not be recorded: ${getErrorSummary(error)}`);
  };
  const subscriber: Subscriber = { observer, onError, depth: 0, isStopped: false };
  const modules: LoadedModule[] = [];
  const apis: string[] = [];
  const undos: Undo[] = [];

  function traceModule({ rootName, entries }: ApiGroup, module: LoadedModule | string): void {
    if (subscriber.isStopped) return;
    const roots = typeof module === 'string' ? [] : module.properties.flatMap(includeDefaultExport);
    for (const entry of entries) {
      const parts = entry.name.replace(/\(\)$/, '').split('.').slice(1);
      const found = typeof module === 'string' ? module : findApis(roots, rootName, parts);
      if (typeof found === 'string') warn(`${entry.location}: ${entry.name} ${found}`);
      else {
        for (const resolvedApi of found) traceApi(entry, resolvedApi);
        const hasStaleBindings =
          (module as LoadedModule).wasImported && found.some(({ property }) => isRebound(property));
        if (hasStaleBindings) warn(`${rootName} ${IMPORTED_EARLY_WARNING}`);
      }
    }
    if (typeof module === 'string') return;
    modules.push(module);
    module.publishExports?.();
  }

  function traceApi({ name, location }: ApiEntry, { property, api }: ResolvedApi): void {
    if (list.except.some((pattern) => matchesPattern(api.name, pattern))) return;
    const returned = name.endsWith('()') ? { name: `${api.name}.returned`, isMethod: false } : undefined;
    const undo = subscribeToCalls(property, { ...api, returned }, subscriber);
    if (!undo) return warn(`${location}: ${name} is read-only, so it is skipped. ${READ_ONLY_ADVICE}`);
    undos.push(undo);
    apis.push(api.name);
  }

  // Each module is wrapped before the next is loaded, since that one may import it.
  async function traceAllModules(): Promise<void> {
    for (const group of groupByModule(list)) {
      const loading = runUnobserved(() => loadGroup(group, list, options));
      const module = loading instanceof Promise ? await loading : loading;
      runUnobserved(() => traceModule(group, module));
    }
  }

  return {
    ready: traceAllModules().catch((error: unknown) =>
      warn(`Tracing could not start: ${getErrorSummary(error)}`),
    ),
    get apis() {
      return [...new Set(apis)];
    },
    stop: () =>
      runUnobserved(() => {
        subscriber.isStopped = true;
        for (const undo of undos.splice(0).reverse()) undo();
        for (const module of modules) module.publishExports?.();
      }),
  };
}

/** Loads the module or root object of a group. Returns an error message on failure. */
function loadGroup(
  { rootName, specifier }: ApiGroup,
  list: ApiList,
  { roots = {}, from, canWait = false }: InterceptOptions,
): LoadedModule | string | Promise<LoadedModule | string> {
  if (Object.hasOwn(roots, rootName)) {
    // Frozen, since the program would never read a substitute that was installed here.
    const owner = Object.freeze({ root: roots[rootName] });
    return { properties: [{ owner, key: 'root' }] };
  }
  const formatLoadError = (error: unknown): string => {
    const aliases = [...Object.keys(roots), ...list.modules.keys()];
    const nearest = aliases.length > 0 && closest(rootName, aliases);
    const isTypo = nearest && nearest !== rootName && distance(rootName, nearest) <= 2;
    const hint = isTypo ? ` Did you mean ${nearest}?` : '';
    return `is not traced, since ${specifier} was not loaded. ${getErrorSummary(error)}${hint}`;
  };
  try {
    const directories = [from, list.directory].filter((directory) => directory !== undefined);
    const module = host.loadModule(specifier, directories, canWait);
    return module instanceof Promise ? module.catch(formatLoadError) : module;
  } catch (error) {
    return formatLoadError(error);
  }
}

/** Whether the module export that is or contains `property` has been replaced. */
function isRebound(property: Property): boolean {
  if (property.parent?.parent) return isRebound(property.parent);
  const value = property.parent && readProperty(property);
  return isObject(value) && getOriginal(value) !== value;
}

/** Adds the default export as a root, so that `lib.add` also matches `add` on `import lib from 'lib'`. */
function includeDefaultExport(parent: Property): Property[] {
  const exports = readProperty(parent);
  const hasDefault = isObject(exports) && Object.hasOwn(exports, 'default');
  return hasDefault ? [parent, { owner: getOriginal(exports), key: 'default', parent }] : [parent];
}
