import { formatReport, supportsColor, type Failure, type Report } from '@backtrail/errors';
import { printable } from '@backtrail/frame';

type FailureTranslator = (failures: readonly Failure[]) => Report[];
/** Formats the next batch of failures from a log. */
export type BatchFormatter = (failures: readonly Failure[]) => string;

/** The limit on the total length of the keys that detect repeated failures. */
const MAX_CACHED_CHARACTERS = 2 ** 24;
const MAX_SUMMARY_LENGTH = 100;

/** Formats reports as the elements of a JSON array. The caller writes the closing bracket. */
export function createJsonFormatter(translate: FailureTranslator): BatchFormatter {
  let batchCount = 0;
  return (failures) =>
    (batchCount++ === 0 ? '[' : ',') + formatReport(translate(failures), { format: 'json' }).slice(1, -2);
}

/** Formats a report for each new failure, and one line for each repeat, which is not translated again. */
export function createTextFormatter(translate: FailureTranslator, file = '-'): BatchFormatter {
  const color = supportsColor(process.stdout);
  const formatTitle = (text: string): string =>
    color ? `\x1b[2m${printable(text)}\x1b[0m` : printable(text);
  /** The text to print for a repeat, keyed by the serialized failure. */
  const repeatMessages = new Map<string, string>();
  let cachedCharacterCount = 0;
  /** Precedes each item, except between consecutive repeats. */
  let separator = '';
  let isAfterRepeat = false;

  function formatFailure(key: string, logLine: number | undefined, report: Report | undefined): string {
    const location = file === '-' ? `line ${logLine}` : `${file}:${logLine}`;
    const prefix = !report && isAfterRepeat ? '' : separator;
    [separator, isAfterRepeat] = ['\n', !report];
    if (!report) return `${prefix}${formatTitle(`── ${location} ${repeatMessages.get(key)}`)}\n`;
    repeatMessages.set(key, `repeats line ${logLine}: ${summarizeReport(report)}`);
    cachedCharacterCount += key.length;
    return `${prefix}${formatTitle(`── ${location} `.padEnd(72, '─'))}\n${formatReport(report, { color })}\n`;
  }

  return (failures) => {
    if (cachedCharacterCount > MAX_CACHED_CHARACTERS) {
      repeatMessages.clear();
      cachedCharacterCount = 0;
    }
    const keys = failures.map((failure) =>
      JSON.stringify({ ...failure, logLine: undefined, logEndLine: undefined }),
    );
    const isNew = keys.map((key) => !repeatMessages.has(key) && !!repeatMessages.set(key, ''));
    const reports = translate(failures.filter((_, index) => isNew[index])).values();
    return keys
      .map((key, index) =>
        formatFailure(key, failures[index]!.logLine, isNew[index] ? reports.next().value : undefined),
      )
      .join('');
  };
}

function summarizeReport({ name, message }: Report): string {
  const [text = ''] = (message ? `${name}: ${message}` : name).split('\n', 1);
  return text.length > MAX_SUMMARY_LENGTH ? `${text.slice(0, MAX_SUMMARY_LENGTH).toWellFormed()}…` : text;
}
