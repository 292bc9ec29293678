/** Whether all of `text` matches `pattern`, in which `*` matches any characters. It never backtracks. */
export function matchesWildcard(text: string, pattern: string): boolean {
  if (!pattern.includes('*')) return text === pattern;
  const literals = pattern.split('*');
  let end = 0;
  for (const literal of literals.slice(0, -1)) {
    const start = text.indexOf(literal, end);
    if (start < 0) return false;
    end = start + literal.length;
  }
  return text.startsWith(literals[0]!) && text.slice(end).endsWith(literals.at(-1)!);
}
