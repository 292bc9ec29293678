import { userFrameFinder } from '@backtrail/debug-info';
import { formatFrame, isUserFrame, printable, type StackTrace } from '@backtrail/frame';
import { matchesWildcard } from '@backtrail/frame/internal';
import { loadDebugInfo } from '../io/debug-info-file.ts';
import { formatInputName, writeStdout, printWarning } from '../io/streams.ts';

/** A longer key overflows its own row, and does not widen the column. */
const MAX_KEY_WIDTH = 64;
const CHARACTERS_PER_WRITE = 2 ** 16;

type Traces = ReadonlyMap<string, StackTrace>;

/** Lists the nodes of a GraphDebugInfo file or a SavedModel, each with the user line that made it. */
export async function inspectDebugInfo(
  path: string,
  pattern: string | undefined,
  flags: { json?: boolean },
): Promise<void> {
  const traces = await loadDebugInfo(path);
  // `pattern` matches any substring of a key, case-insensitively.
  const keyPattern = `*${pattern ?? ''}*`.toLowerCase();
  const keys = [...traces.keys()].filter((key) => matchesWildcard(key.toLowerCase(), keyPattern)).sort();
  if (traces.size === 0) printWarning(`There is no node in ${formatInputName(path)}.`);
  else if (keys.length === 0) printWarning(`None of the ${traces.size} nodes matches ${pattern}.`);

  let buffer = '';
  for (const chunk of flags.json ? formatAsJson(keys, traces) : formatAsText(keys, traces)) {
    buffer += chunk;
    if (buffer.length < CHARACTERS_PER_WRITE) continue;
    await writeStdout(buffer);
    buffer = '';
  }
  await writeStdout(buffer);
}

function* formatAsText(keys: readonly string[], traces: Traces): Generator<string> {
  const width = keys.reduce(
    (maxLength, { length }) => (length > MAX_KEY_WIDTH ? maxLength : Math.max(maxLength, length)),
    0,
  );
  const findUserFrame = userFrameFinder(traces);
  for (const key of keys) {
    const frame = findUserFrame(traces.get(key)!);
    yield `${printable(key).padEnd(width)}  ${frame ? formatFrame(frame) : '(no user line)'}\n`;
  }
}

/** Yields one node per line, so that a large file never becomes a single string. */
function* formatAsJson(keys: readonly string[], traces: Traces): Generator<string> {
  const findUserFrame = userFrameFinder(traces);
  yield '{"version":1,"nodes":[';
  for (const [index, key] of keys.entries()) {
    const frames = Array.from(traces.get(key)!, (frame) => {
      const { file, line, column, name } = frame;
      return { file, line, column, name, user: isUserFrame(frame) };
    });
    const userFrame = findUserFrame(traces.get(key)!) ? frames.findLast(({ user }) => user) : null;
    yield `${index === 0 ? '' : ','}\n${JSON.stringify({ key, userFrame, frames })}`;
  }
  yield '\n]}\n';
}
