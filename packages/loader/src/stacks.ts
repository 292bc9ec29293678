// Every formatter of a stack receives source positions, as it would under Node.
// Node's own source map support would read the map of every module, which is megabytes for some libraries.
import { types } from 'node:util';
import { toPath } from '@backtrail/frame';
import { memoize } from '@backtrail/config';
import { isBacktrailFile, tryCall } from '@backtrail/frame/internal';
import { addLoadedSources, addLoaderMapper } from '@backtrail/frame/loader';

import { OriginalSite } from './call-sites.ts';
import { trimSites } from './frame-limit.ts';
import type { LoadedFiles } from './loaded-files.ts';
import defer * as mapComment from '@backtrail/frame/map-comment';
import defer * as assertMessage from './assert-message.ts';

type StackHook = (this: unknown, error: Error, sites: NodeJS.CallSite[]) => unknown;

/** The loader's own frames are no part of the program's stack. */
const isOwnFile = memoize(isBacktrailFile);

const KEY = 'prepareStackTrace';

let formatDepth = 0;

export function isFormattingStack(): boolean {
  return formatDepth > 0;
}

/**
 * @param extend Adds to each stack that has the default format.
 * @param listeners Are called with each error whose stack is formatted.
 * @returns A function that returns whether the hook is still installed.
 */
export function hookStackTraces(
  files: LoadedFiles,
  extend: (error: Error, stack: string) => string,
  listeners: readonly ((error: Error) => void)[],
): () => boolean {
  const notifyListeners = (error: Error): void => {
    if (listeners.length > 0 && types.isNativeError(error)) for (const listener of listeners) listener(error);
  };
  const format: StackHook = Error[KEY] ?? formatDefaultStack;
  const defaultHook: StackHook = (error, allSites) => {
    notifyListeners(error);
    const sites = OriginalSite.mapAll(trimSites(allSites, isOwnFile), files, true).filter(
      (site) => !OriginalSite.isSynthetic(site),
    );
    if (sites[0] instanceof OriginalSite && isFailedAssertion(error)) {
      tryCall(() => assertMessage.quoteSource(error, sites[0]!, files));
    }
    formatDepth++;
    try {
      const stack = format(error, sites);
      return typeof stack === 'string' ? extend(error, stack) : stack;
    } finally {
      formatDepth--;
    }
  };

  const wrappers = new WeakMap<object, StackHook>([[defaultHook, defaultHook]]);
  function wrapHook(hook: unknown): StackHook {
    // Code that temporarily replaces the hook often resets it to undefined, which must not disable mapping.
    if (typeof hook !== 'function') return defaultHook;
    if (!wrappers.has(hook)) {
      const wrapper: StackHook = function (error, sites) {
        notifyListeners(error);
        // Another holder is that of a stack capture, which may have set a limit of its own.
        const trimmed = types.isNativeError(error) ? trimSites(sites) : sites;
        return (hook as StackHook).call(this, error, OriginalSite.mapAll(trimmed, files));
      };
      wrappers.set(hook, wrapper).set(wrapper, wrapper);
    }
    return wrappers.get(hook)!;
  }

  let current: unknown;
  function set(this: object, value: unknown): void {
    if (this === Error) current = value;
    else Object.defineProperty(this, KEY, { value, configurable: true, writable: true, enumerable: true });
  }
  const get = (): StackHook => wrapHook(current);
  const install = (): void => void Object.defineProperty(Error, KEY, { get, set, configurable: true });
  install();

  // After `delete Error.prepareStackTrace`, the engine's look-up comes here.
  Object.defineProperty(Function.prototype, KEY, {
    configurable: true,
    get(this: object) {
      if (this !== Error) return undefined;
      current = undefined;
      if (Object.isExtensible(Error)) install();
      return defaultHook;
    },
    set(this: object, value: unknown) {
      if (this === Error) install();
      set.call(this, value);
    },
  });

  addLoadedSources((path) => files.getByPath(path)?.source);
  // A stamp names its file by path, and a capture of the same call must give the same frame.
  addLoaderMapper((frame) => {
    const compiled = files.byName.get(frame.file!);
    if (!compiled || compiled.code === compiled.source) return undefined;
    if (frame.line === null) return { ...frame, user: false };
    const isGenerated = compiled.options.passes?.isGenerated || mapComment.findSourceMapUrl(compiled.source);
    return { ...frame, file: toPath(frame.file!), original: isGenerated ? undefined : true };
  });

  return () => wrappers.has(Error[KEY]) && wrappers.get(Error[KEY]) === Error[KEY];
}

/** Node's `AssertionError` reads its own stack in its constructor, so this hook sees it before any user code does. */
function isFailedAssertion(error: object): boolean {
  const hasValue = (key: string, value: unknown): boolean =>
    Object.getOwnPropertyDescriptor(error, key)?.value === value;
  return hasValue('code', 'ERR_ASSERTION') && hasValue('operator', '==') && hasValue('expected', true);
}

function formatDefaultStack(error: Error, sites: { toString(): string }[]): string {
  return [Error.prototype.toString.call(error), ...sites.map(String)].join('\n    at ');
}
