// V8 captures more frames than a stack shows, so that user code below a deep library is not lost.
import { memoize } from '@backtrail/config';
import { isUserFile } from '@backtrail/frame';

const DEFAULT_FRAME_LIMIT = 10;
/** A program is unlikely to choose the same value. */
const RAISED_FRAME_LIMIT = 199;

const isUserFileName = memoize((file) => file !== '' && isUserFile(file));

let owner: 'node' | 'loader' | 'program' = 'node';

/**
 * Call it with the source of each user file, before the file runs. V8 reads `Error.stackTraceLimit` only from a data
 * property, so the raised value cannot be hidden: a program that names the property gets Node's value instead.
 */
export function updateFrameLimit(source: string): void {
  if (owner === 'program') return;
  const isNamed = source.includes('stackTraceLimit');
  if (isNamed) replaceFrameLimit(RAISED_FRAME_LIMIT, DEFAULT_FRAME_LIMIT);
  else if (owner === 'node') replaceFrameLimit(DEFAULT_FRAME_LIMIT, RAISED_FRAME_LIMIT);
  owner = isNamed ? 'program' : 'loader';
}

function replaceFrameLimit(expected: number, limit: number): void {
  if (Error.stackTraceLimit === expected) Reflect.set(Error, 'stackTraceLimit', limit);
}

/**
 * Keeps the frames that Node would have captured and, for an error that a library created, the user's beyond them.
 * Each call of a site's method enters the engine, so the frames beyond Node's limit are read only in that case.
 *
 * @param isHiddenFile Selects the frames to omit, other than the innermost. They do not count towards the limit.
 */
export function trimSites(
  sites: NodeJS.CallSite[],
  isHiddenFile: (file: string) => boolean = () => false,
): NodeJS.CallSite[] {
  const isRaised = Error.stackTraceLimit === RAISED_FRAME_LIMIT && sites.length <= RAISED_FRAME_LIMIT;
  const kept: NodeJS.CallSite[] = [];
  let innermostFile = '';
  let userCount = 0;
  for (const site of sites) {
    const isBeyondLimit = isRaised && kept.length >= DEFAULT_FRAME_LIMIT;
    if (isBeyondLimit && (userCount >= DEFAULT_FRAME_LIMIT || isUserFileName(innermostFile))) break;
    const file = site.getFileName() ?? '';
    const isUser = isUserFileName(file);
    if ((isBeyondLimit && !isUser) || (kept.length > 0 && isHiddenFile(file))) continue;
    kept.push(site);
    if (isUser) userCount++;
    if (!isBeyondLimit) innermostFile ||= file;
  }
  return kept;
}
