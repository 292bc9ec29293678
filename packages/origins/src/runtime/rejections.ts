import { SiteFlags } from '@backtrail/frame/site-table';
import { addCandidate, claimUnfinishedCall } from '../candidates.ts';
import { getMethodName, type SiteData } from '../compiled-site.ts';
import { host, isObject } from '../host.ts';
import { runningCall } from '../running.ts';
import { getTag } from '../tags.ts';
import { attachTensorCalls, getTensorCalls, tensorCalls } from '../tensor-calls.ts';
import { selectBranch } from '../trail-branches.ts';
import { extendTrail } from '../trail.ts';

/**
 * Adds the call that returned `rejected`, a promise or a thenable, to the trail of `error`.
 *
 * @param awaitSite The `await` that received the rejection, if any. It is added too.
 */
export function noteRejection(error: unknown, rejected: unknown, awaitSite?: SiteData): void {
  const tag = getTag(rejected);
  const isPromise = isObject(rejected) && host.isPromise(rejected);
  const namingSite = tag ?? awaitSite;
  if (isPromise && isObject(error))
    selectBranch(error, rejected, namingSite ? getMethodName(namingSite) : '');
  attachTensorCalls(error, getTensorCalls(rejected));
  attachTensorCalls(error, tensorCalls.unfinished.splice(0));
  claimUnfinishedCall(error);
  // A callback that has returned a promise may have rejected the chain, instead of its first promise.
  const mayBeCallback =
    !!tag && tag.flags & SiteFlags.hasUnwatchedCallback && tag.returnCount !== runningCall.returnCount;
  if (tag?.promiseFrame && !mayBeCallback && isObject(error)) addCandidate(error, tag.promiseFrame);
  // A lazy thenable runs at its `await`.
  if (tag && (isPromise || !awaitSite)) extendTrail(error, tag.frame);
  if (awaitSite) extendTrail(error, awaitSite.frame);
}

/** Called by a `catch` in user code, with no argument if it has no plain binding. */
export function noteCaught(...args: [error?: unknown]): void {
  const error = args.length > 0 ? args[0] : {};
  if (tensorCalls.unfinished.length > 0) attachTensorCalls(error, tensorCalls.unfinished.splice(0));
  claimUnfinishedCall(error, false);
}
