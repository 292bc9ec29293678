// The call that returned a promise, a thenable or an emitter.
import type { Frame } from '@backtrail/frame';
import { createHiddenMap, type HiddenMap } from '@backtrail/frame/internal';
import { addCandidate } from './candidates.ts';
import { getMethodName, type SiteData } from './compiled-site.ts';
import { findDescriptor, host, isObject } from './host.ts';
import { state } from './state.ts';

export interface TagSite extends SiteData {
  /** For a call of `then`, the call that made the first promise of its chain. */
  readonly promiseFrame: Frame | undefined;
  /** For such a call, `runningCall.returnCount` when it returned. */
  readonly returnCount?: number;
}

export interface Tags {
  readonly byThenable: HiddenMap<TagSite>;
  /** The call that created the emitter, if it is known, and then the calls that returned it again. */
  readonly byEmitter: WeakMap<object, (TagSite | undefined)[]>;
}

const MAX_EMITTER_SITES = 8;

const { byThenable, byEmitter } = (state.tags ??= {
  byThenable: createHiddenMap(),
  byEmitter: new WeakMap(),
});

export function getTag(thenable: unknown): TagSite | undefined {
  return byThenable.get(thenable);
}

/** Whether any call has returned `value`, a thenable or an emitter. */
export function hasTag(value: object): boolean {
  return !!byThenable.get(value) || byEmitter.has(value);
}

/** A promise keeps its first tag, which is nearest to the failure. */
export function tagPromise(promise: object, site: TagSite): void {
  if (!byThenable.get(promise)) byThenable.set(promise, site);
}

/**
 * Tags a lazy thenable or an emitter, and returns false for any other `value`.
 *
 * @param isReceiver Whether the call was made on `value`, and so did not create it.
 */
export function tagObject(value: object, site: TagSite, isReceiver: boolean): boolean {
  const isThenable = !!findDescriptor(value, 'then');
  if (isThenable) byThenable.set(value, site);
  if (!host.isEmitter?.(value)) return isThenable;
  const sites = byEmitter.get(value);
  if (!sites) byEmitter.set(value, isReceiver ? [undefined, site] : [site]);
  else if (sites.length < MAX_EMITTER_SITES && !sites.includes(site)) sites.push(site);
  return true;
}

/** Attributes an `error` event to the method that a system error names, or to the emitter's creation. */
export function noteEmitted(error: unknown, emitter: object): void {
  const sites = byEmitter.get(emitter);
  if (!sites || !isObject(error)) return;
  const syscall: unknown = findDescriptor(error, 'syscall')?.value;
  const site = sites.findLast((each) => each && getMethodName(each) === syscall) ?? sites[0];
  if (site) addCandidate(error, site.frame);
}
