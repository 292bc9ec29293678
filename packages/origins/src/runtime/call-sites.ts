// The sites at which results are tagged. Compiled code calls `sites[id](id)(result, receiver)`.
import { logSuppressedError, tryCall } from '@backtrail/frame/internal';
import { SiteFlags } from '@backtrail/frame/site-table';
import type { SiteData } from '../compiled-site.ts';
import { host, isObject } from '../host.ts';
import { runningCall } from '../running.ts';
import { getTag, hasTag, tagObject, tagPromise, type TagSite } from '../tags.ts';

type Leave = (result: unknown, receiver?: unknown) => unknown;
type Enter = (id: number) => Leave;

/**
 * How many results with nothing to tag disable a site. V8 starts to collect feedback at a function's eighth
 * invocation, so a site that may be hot is disabled before that, and its calls stay monomorphic.
 */
const MAX_HOT_MISSES = 6;
const MAX_MISSES = 1000;

/** A site that tags `BATCH_SIZE` results in less than `minBatchMs` is disabled for `pauseMs`. */
interface RateLimit {
  readonly minBatchMs: number;
  readonly pauseMs: number;
}

const BATCH_SIZE = 2000;
const RESULT_LIMIT: RateLimit = { minBatchMs: 20, pauseMs: 1000 };
/** For calls that only return their receiver, an object that a library created, such as a server's response. */
const RECEIVER_LIMIT: RateLimit = { minBatchMs: 20_000, pauseMs: 60_000 };

// Captured at load time, since fake timers replace them.
const { now } = Date;
const { setTimeout } = globalThis;

const returnResult: Leave = (result) => result;
const enterDisabled: Enter = () => returnResult;

export interface CallSites {
  readonly sites: Enter[];
  /** By site, whether every result so far has been a promise. Undefined before the first. */
  readonly returnsPromises: (boolean | undefined)[];
}

export function createCallSites(siteCount: number, getSite: (id: number) => SiteData): CallSites {
  const returnsPromises: CallSites['returnsPromises'] = [];
  const sites: Enter[] = [];
  const enterFirst: Enter = (id) => (sites[id] = tryCall(() => createEnter(id)) ?? enterDisabled)(id);
  for (let id = 0; id <= siteCount; id++) sites.push(enterFirst);

  function createEnter(id: number): Enter {
    const data = getSite(id);
    const site: TagSite = { ...data, promiseFrame: data.row[5] ? getSite(data.row[5]).frame : undefined };
    let remainingMisses = site.flags & SiteFlags.mayBeHot ? MAX_HOT_MISSES : MAX_MISSES;
    let enclosing: SiteData | undefined;
    let tagCount = 0;
    let batchStart = 0;
    /** That of the current batch. */
    let rateLimit = RECEIVER_LIMIT;

    function enter(): Leave {
      enclosing = site.flags & SiteFlags.isNested ? runningCall.unfinished : undefined;
      runningCall.unfinished = site;
      runningCall.returned = undefined;
      return leave;
    }

    function leave(result: unknown, receiver?: unknown): unknown {
      const { returned } = runningCall;
      runningCall.unfinished = enclosing === site ? undefined : enclosing;
      try {
        const isPromise = isObject(result) && host.isPromise(result);
        returnsPromises[id] = isPromise && returnsPromises[id] !== false;
        if (isPromise) tagPromise(result, site.promiseFrame ? createChainTag(site, returned) : site);
        const isReceiver = isObject(result) && result === receiver;
        if (!isReceiver || hasTag(result)) rateLimit = RESULT_LIMIT;
        const isTagged = isPromise || (isObject(result) && tagObject(result, site, isReceiver));
        runningCall.returned =
          isTagged && site.flags & SiteFlags.isReturned && getTag(result) ? (returned ?? site) : undefined;
        // The caller of a `return` may have no other line for the thenable.
        if (runningCall.returned) rateLimit = RESULT_LIMIT;
        if (runningCall.returned === site && !site.promiseFrame) runningCall.returnCount++;
        if (isTagged) countTag();
        else if (--remainingMisses <= 0) sites[id] = enterDisabled;
      } catch (error) {
        logSuppressedError(error);
      }
      return result;
    }

    function countTag(): void {
      remainingMisses = MAX_MISSES;
      if (tagCount++ % BATCH_SIZE !== 0) return;
      const { minBatchMs, pauseMs } = rateLimit;
      const isHot = now() - batchStart < minBatchMs;
      rateLimit = RECEIVER_LIMIT;
      batchStart = now();
      if (!isHot) return;
      sites[id] = enterDisabled;
      setTimeout(() => (sites[id] = enter), pauseMs).unref?.();
    }

    return enter;
  }

  return { sites, returnsPromises };
}

/** In `load().then(…)`, the first promise is the one that a call in `load` has just `returned`. */
function createChainTag(site: TagSite, returned: SiteData | undefined): TagSite {
  return {
    ...site,
    promiseFrame: returned?.frame ?? site.promiseFrame,
    returnCount: runningCall.returnCount,
  };
}
