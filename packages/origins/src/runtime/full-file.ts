import { tryCall } from '@backtrail/frame/internal';
import { createSiteTable, type FileArguments } from '../compiled-site.ts';
import { host, isObject } from '../host.ts';
import { extendTrail, hasTrail } from '../trail.ts';
import { createRecordMembers } from './call-records.ts';
import { createCallSites } from './call-sites.ts';
import { addRealm, watchAdopted, watchCombined, watchPromise } from './promises.ts';
import { noteCaught, noteRejection } from './rejections.ts';
import { createTrailMembers } from './trail-file.ts';

/** Creates the object that a file compiled with `origins: true` calls. Only that file refers to it. */
export function createFullFile(...args: FileArguments): object {
  addRealm(args[3]);
  const getSite = createSiteTable(...args);
  const { sites, returnsPromises } = createCallSites(args[1], getSite);
  return {
    _btSites: sites,
    _btCaught: noteCaught,
    _btCombine: watchCombined,
    /** @param thenId The call of `then` whose callback returns `value`. Only a promise's `then` adopts it. */
    _btAdopt: (value: unknown, thenId?: number) =>
      thenId && !returnsPromises[thenId] ? value : watchAdopted(value),
    /** `argument` is the last one of a call of `then`, `catch` or `finally` on `receiver`. */
    _btChain(argument: unknown, receiver: unknown, isHandled: boolean): unknown {
      watchPromise(receiver, isHandled);
      return argument;
    },
    /** `value` is the first argument of a callback that is written in the call `id`. */
    _btReceived(value: unknown, id: number): void {
      if (isObject(value))
        tryCall(() => host.isError(value) && !hasTrail(value) && extendTrail(value, getSite(id).frame));
    },
    ...createTrailMembers(args, { getSite, onRejection: noteRejection, onCaught: noteCaught }),
    ...createRecordMembers(getSite),
  };
}
