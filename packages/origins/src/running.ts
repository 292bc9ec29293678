import type { SiteData } from './compiled-site.ts';
import type { Site } from './site.ts';
import { state } from './state.ts';

export interface RunningCall {
  /** The recorded call that has just started. */
  site: Site | undefined;
  /** The last tagged call to start, until it returns or a task awaits. If it throws, it stays. */
  unfinished: SiteData | undefined;
  /** The last tagged call to finish, if it is a `return` of a promise or a thenable. */
  returned: SiteData | undefined;
  /** How many new promises and thenables the user's functions have returned. */
  returnCount: number;
}

export const runningCall: RunningCall = (state.runningCall ??= {
  site: undefined,
  unfinished: undefined,
  returned: undefined,
  returnCount: 0,
});

/**
 * The call that the user's compiled code has just started, without a stack capture. Undefined once that call, or a
 * compiled call within it, has ended, and in a file without records.
 */
export function runningSite(): Site | undefined {
  return runningCall.site;
}

/** Whether a preset is in use, so that files which are compiled from now on need records. */
export function needsRecords(): boolean {
  return !!state.hasPreset;
}
