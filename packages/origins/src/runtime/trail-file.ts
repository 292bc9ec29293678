import { tryCall } from '@backtrail/frame/internal';
import { SiteFlags } from '@backtrail/frame/site-table';
import { createSiteTable, getMethodName, type FileArguments, type SiteData } from '../compiled-site.ts';
import { isObject } from '../host.ts';
import { runningCall } from '../running.ts';
import { selectBranch } from '../trail-branches.ts';
import { extendTrail, startTrail } from '../trail.ts';
import { createAwait, type TaskFile } from './task.ts';

/** Creates the object that a compiled file calls, with the members for `await` and `throw`. */
export function createTrailFile(...args: FileArguments): object {
  return createTrailMembers(args, { getSite: createSiteTable(...args), onRejection: extendBranch });
}

/** The members' prefix distinguishes the object from a global that has the same minified name. */
export function createTrailMembers([, , , asyncFunction]: FileArguments, hooks: TaskFile): object {
  return {
    _btAwait: createAwait(asyncFunction, hooks),
    _btThrown(error: unknown, id: number): unknown {
      runningCall.site = runningCall.unfinished = undefined;
      tryCall(() => {
        const { frame, flags } = hooks.getSite(id);
        (flags & SiteFlags.throwsConstant || !isObject(error) ? startTrail : extendTrail)(error, frame);
      });
      return error;
    },
  };
}

function extendBranch(error: unknown, awaited: unknown, site: SiteData): void {
  if (isObject(error)) selectBranch(error, awaited as object, getMethodName(site));
  extendTrail(error, site.frame);
}
