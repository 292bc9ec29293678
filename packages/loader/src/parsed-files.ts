// The planner, the type eraser and the passes share one AST for each file.
import { parse } from '@backtrail/compiler';

export type Parsed = ReturnType<typeof parse>;

/** In UTF-16 code units of source. An AST takes about 30 times the memory of its source. */
const MAX_CACHED_LENGTH = 4_000_000;

// Captured at load time, since fake timers replace it.
const { queueMicrotask } = globalThis;
const cache = new Map<string, { source: string; parsed: Parsed }>();
let cachedLength = 0;

/** The result is cached until {@link takeParsedFile} is called, or the current module graph has loaded. */
export function peekParsedFile(file: string, source: string): Parsed {
  const cached = cache.get(file);
  if (cached?.source === source) return cached.parsed;
  if (cachedLength > MAX_CACHED_LENGTH) clearCache();
  if (cachedLength === 0) queueMicrotask(clearCache);
  cachedLength += source.length + 1;
  const parsed = parse(source, file);
  cache.set(file, { source, parsed });
  return parsed;
}

export function takeParsedFile(file: string, source: string): Parsed {
  const parsed = peekParsedFile(file, source);
  cache.delete(file);
  return parsed;
}

function clearCache(): void {
  cache.clear();
  cachedLength = 0;
}
