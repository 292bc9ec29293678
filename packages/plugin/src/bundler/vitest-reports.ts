import defer * as errors from '@backtrail/errors';
import { addExplainer } from '@backtrail/errors/data';
import { createAnalyzer } from '@backtrail/loader/analysis';
import { createExplainer } from '@backtrail/loader/explainer';
import { setStackWriter } from '@backtrail/origins';
import '@backtrail/origins/register';

export { shareGlobals } from './share-globals.ts';

/** Vitest's plain copy of an error. Vitest prints `frame`, if it is set, instead of the stack. */
interface SerializedError {
  readonly name?: unknown;
  readonly message?: unknown;
  readonly stack?: unknown;
  frame?: string;
}

const MAX_RECENT_ERRORS = 100;

/** The most recent errors by stack text, which is the only link from a serialized error to its original. */
const recentErrors = new Map<unknown, Error>();

addExplainer(createExplainer(createAnalyzer({ root: process.cwd() })));

setStackWriter((error, stack) => {
  // An assertion fails at its own line, so Vitest's own output is complete.
  if ('actual' in error && 'expected' in error) return stack;
  const text = errors.translateStack(error, stack);
  recentErrors.delete(text);
  recentErrors.set(text, error);
  if (recentErrors.size > MAX_RECENT_ERRORS) recentErrors.delete(recentErrors.keys().next().value);
  return text;
});

/** Makes Vitest print the error's report, if that has more information than the translated stack. */
export function addReport(serialized: SerializedError): void {
  if (serialized.frame || ('actual' in serialized && 'expected' in serialized)) return;
  const original = recentErrors.get(serialized.stack);
  // An error with no trail was never rewritten, so only its text is left.
  const { name, message, stack } = serialized;
  const report = errors.translateError(original ?? Object.assign(new Error(), { name, message, stack }));
  const findings = [
    report.badValue?.steps ?? [],
    ...(original ? [report.builtAt, report.origins, report.suggestions] : []),
  ];
  if (findings.every(({ length }) => length === 0)) return;
  // Vitest prints the causes itself.
  serialized.frame = errors.formatReport({
    ...report,
    causes: report.causes.filter(({ isMember }) => isMember),
  });
}
