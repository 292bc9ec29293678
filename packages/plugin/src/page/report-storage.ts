/// <reference lib="dom" />
import type { Report } from '@backtrail/errors';
import { tryCall } from '@backtrail/frame/internal';
import { isOverlayShown } from './overlay.ts';

interface SavedReport {
  readonly report: Report;
  /** When it was shown, in milliseconds since the epoch. */
  readonly time: number;
}

const STORAGE_KEY = 'backtrail:reports';
const MAX_SAVED_REPORTS = 10;
/** A report that was shown earlier than this before a navigation started is not restored. */
const MAX_AGE_MS = 1000;

/**
 * Restores the reports that a navigation removed before they could be read, as when a form's handler throws before
 * `preventDefault`.
 *
 * @param onRestore Receives each such report of the tab's previous page, once this page has loaded.
 * @returns The function to call with each report that this page shows.
 */
export function persistReports(onRestore: (report: Report) => void): (report: Report) => void {
  let savedReports: SavedReport[] = [];

  function restoreReports(): void {
    const previous: SavedReport[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
    sessionStorage.removeItem(STORAGE_KEY);
    const navigationTime = Date.now() - performance.now();
    for (const { report, time } of previous) if (time > navigationTime - MAX_AGE_MS) onRestore(report);
  }

  // `sessionStorage` throws in a sandboxed frame, and when it is full.
  if (document.readyState === 'complete') setTimeout(() => tryCall(restoreReports));
  else addEventListener('load', () => tryCall(restoreReports));
  addEventListener('pagehide', () => {
    if (isOverlayShown()) tryCall(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(savedReports)));
  });

  return (report) => {
    const earlier = isOverlayShown() ? savedReports : [];
    savedReports = [...earlier, { report, time: Date.now() }].slice(-MAX_SAVED_REPORTS);
  };
}
