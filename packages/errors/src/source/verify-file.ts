// Checks that a local file can be the one that ran. A file of the same name, or another build, would show a wrong
// line.
import type { Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { clearPosition, type ResolvedFrame } from '../core/resolved-frame.ts';
import type { SourceText } from '../source-map/source-text.ts';
import { isInDefinition } from './definitions.ts';
import type { SourceLoader } from './source-loader.ts';

/** A dotted name may come from any property that referenced the function, so it cannot be verified. */
const PLAIN_NAME = /^(?!(?:eval|anonymous|default|global)$)[\w$]{1,200}$/;

export function isValidPosition(text: SourceText, { line, column }: Frame): boolean {
  const code = text.getLine(line ?? 0);
  if (code === undefined || !column || column === 1) return code !== undefined;
  // Engines report the start of a token, or in Safari and Bun its end, but never the middle of a word.
  return column <= code.length + 1 && !/^(?:\w\w|\s\s)$/.test(code.slice(column - 2, column));
}

/**
 * A dev server may evaluate compiled code under its source's name, without a map. V8 then names a frame `eval`, and
 * one invalid position in that file invalidates all of the file's positions.
 */
export function invalidateEvalPositions(resolvedFrames: ResolvedFrame[]): ResolvedFrame[] {
  const evaluatedFiles = new Set(
    resolvedFrames.filter(({ frame }) => frame.name === 'eval').map(({ frame }) => frame.file),
  );
  const isInvalid = ({ frame, text }: ResolvedFrame): boolean =>
    !!text && !frame.original && evaluatedFiles.has(frame.file) && !isValidPosition(text, frame);
  const files = new Set(resolvedFrames.filter(isInvalid).map(({ frame }) => frame.file));
  const reason = 'other code ran under this name, with no source map available';
  return resolvedFrames.map((resolved) =>
    files.has(resolved.frame.file) ? clearPosition(resolved.frame, reason) : resolved,
  );
}

/**
 * One logged frame that mismatches a file invalidates all frames in that file. Since a log may span two builds, a
 * later stack is trusted again if one of its function names is verified.
 */
export function invalidateChangedFiles(
  resolvedFrames: ResolvedFrame[],
  { changedFiles }: SourceLoader,
): ResolvedFrame[] {
  const checks = resolvedFrames.flatMap((resolved) =>
    resolved.logged ? { path: resolved.logged.script.path, ...verifyLoggedFrame(resolved) } : [],
  );
  for (const { path, isVerified } of checks) if (isVerified) changedFiles.delete(path);
  for (const { path, mismatch } of checks) if (mismatch) changedFiles.set(path, mismatch);
  return resolvedFrames.map((resolved) => {
    const mismatch = resolved.logged && changedFiles.get(resolved.logged.script.path);
    if (!mismatch) return resolved;
    const { frame, script } = resolved.logged;
    const reason = `the file here is not the one that ran: ${mismatch}`;
    // A position in another machine's file is still valid for that file.
    return script.isInexactMatch || frame.source
      ? { frame: { ...frame, unmapped: reason } }
      : clearPosition(frame, reason);
  });
}

function verifyLoggedFrame({ logged, frame: mapped }: ResolvedFrame): {
  mismatch?: string;
  isVerified?: boolean;
} {
  const { frame, script } = logged!;
  const { text } = script;
  const { line, column, name, source } = frame;
  if (line === null) return {};
  if (source !== undefined) {
    return text.getLine(line)?.trim() === source
      ? { isVerified: true }
      : { mismatch: `its line ${line} differs` };
  }
  const position = column ? `${line}:${column}` : `line ${line}`;
  if (!isValidPosition(text, frame)) return { mismatch: `no code starts at ${position}` };
  // Libraries rename their functions at run time.
  if (!column || !mapped.user || !PLAIN_NAME.test(name ?? '')) return {};
  const offset = text.getOffset(line, column)!;
  if (tryCall(() => isInDefinition(text, name!, offset)) !== false) return { isVerified: true };
  // In a source file, `name` may be a minifier's or a caller's, so only its declaration elsewhere is a mismatch.
  const isMismatch = mapped.generated
    ? contradictsName(text, name!, offset)
    : text.text.includes(`function ${name}(`);
  return isMismatch ? { mismatch: `${position} is not in a function named ${name}` } : {};
}

/**
 * Whether a build has `name` elsewhere or another function at `offset`, and no string that could rename that
 * function.
 */
function contradictsName(text: SourceText, name: string, offset: number): boolean {
  const code = text.text;
  const escapedName = name.replaceAll('$', '\\$');
  if (new RegExp(`["'\` ]${escapedName}["'\`]`).test(code)) return false;
  if (new RegExp(`(?<![\\w$.])${escapedName}\\s*[(=]`).test(code)) return true;
  const nearestName = /^function[\s*]+([\w$]+)/.exec(
    code.slice(code.lastIndexOf('function', offset), offset),
  )?.[1];
  return nearestName !== undefined && isInDefinition(text, nearestName, offset);
}
