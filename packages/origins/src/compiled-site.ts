import { StackTrace, type Frame } from '@backtrail/frame';
import type { SiteRow } from '@backtrail/frame/site-table';
import type { Site } from './site.ts';

// Captured at load time, since the program may replace them.
const { parse } = JSON;
const { freeze } = Object;

/** One row of a compiled file's table. */
export interface SiteData {
  readonly row: SiteRow;
  /** Always the same object, so that trails compare frames with `===`. */
  readonly frame: Frame;
  readonly flags: number;
  readonly api: string;
}

/** The arguments with which a compiled file registers itself. */
export type FileArguments = [
  path: string,
  siteCount: number,
  table: string,
  asyncFunction: () => Promise<void>,
  isGenerated?: boolean,
];

/** Returns a function that gets a site by its number. The table is parsed on first use. */
export function createSiteTable(...[file, , table, , isGenerated]: FileArguments): (id: number) => SiteData {
  const sites: SiteData[] = [];
  let rows: SiteRow[] | undefined;
  return (id) => {
    if (sites[id]) return sites[id];
    const row = (rows ??= parse(table) as SiteRow[])[id - 1]!;
    const [line, column, name, flags = 0, api = ''] = row;
    const frame = freeze({
      file,
      line,
      column,
      name: name || null,
      ...(flags === 0 && { isAsync: true }),
      ...(!isGenerated && { original: true }),
    });
    return (sites[id] = { row, frame, flags, api });
  };
}

/** The form of a site that presets see. */
export function toSite({ api, frame }: SiteData): Site {
  return { api, trace: new StackTrace([frame]) };
}

/** The last name in the callee of `site`. */
export function getMethodName({ api }: SiteData): string {
  return api.slice(api.lastIndexOf('.') + 1);
}
