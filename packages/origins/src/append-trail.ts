import { trailOf } from './trail.ts';

/**
 * Appends the frames of an error's trail to its stack. It parses and maps nothing, to keep a production bundle small.
 * So the engine's frames refer to the bundle, and the trail's to the source.
 */
export function appendTrail(error: Error, stack: string): string {
  // Firefox and Safari write `name@location`, with no header.
  const isGecko = /^[^\n]*@[^\n]*:\d+(?:\n|$)/.test(stack) && !/^\s+at /m.test(stack);
  if (!isGecko && !/^\s+at /m.test(stack) && !stack.includes(error.name)) return stack;
  let text = stack.trimEnd();
  for (const { file, line, column, name, isAsync } of trailOf(error).toReversed()) {
    if (text.includes(`${file}:${line}:`)) continue;
    const location = `${file}:${line}:${column}`;
    text += isGecko
      ? `\n${name ?? ''}@${location}`
      : `\n    at ${isAsync ? 'async ' : ''}${name ? `${name} (${location})` : location}`;
  }
  return text + stack.slice(stack.trimEnd().length);
}
