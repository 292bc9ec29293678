import type { Frame } from './frame.ts';
import { parseGeckoFrame, parsePythonFrame, parseV8Frame } from './parse-line.ts';
import { StackTrace } from './stack-trace.ts';
import { tryCall } from './suppressed-errors.ts';

/**
 * Parses stack text from V8, Deno, Bun, Firefox or Safari, or a Python traceback. If `textOrError` is an error, its
 * message is never parsed as frames. Skips unrecognized lines, and never throws.
 */
export function parseStack(textOrError: unknown): StackTrace {
  const text =
    typeof textOrError === 'string' ? textOrError : tryCall(() => getStackText(textOrError as Error));
  const lines = (text ?? '').split('\n');
  return new StackTrace(
    parseV8Stack(lines) ?? parsePythonTraceback(lines) ?? parseLines(lines, parseGeckoFrame).reverse(),
  );
}

/** Parses one line of stack text in any format that {@link parseStack} supports. */
export function parseFrame(line: string): Frame | undefined {
  const text = line.trim();
  const frame = text.startsWith('at ') ? parseV8Line(text) : undefined;
  return Object.freeze(frame ?? parsePythonFrame(text) ?? parseGeckoFrame(text));
}

function getStackText({ stack, message }: Error): string {
  if (typeof stack !== 'string') return '';
  const header = `: ${message}\n`;
  const headerIndex = message ? `: ${stack}\n`.indexOf(header) : -1;
  return headerIndex < 0 ? stack : stack.slice(headerIndex + header.length - 2);
}

function parseV8Stack(lines: string[]): Frame[] | undefined {
  const frames: Frame[] = [];
  let isInMessage = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const text = line.trim();
    if (!text.startsWith('at ')) {
      if (frames.length > 0 && /^(?:\[cause\]|\[errors\]|Caused by)/.test(text)) break;
      continue;
    }
    const frame = parseV8Line(text);
    if (!frame) continue;
    // Engines indent frames by four, so shallower lines above such a frame were part of the message.
    const isIndented = line.startsWith('    ');
    if (isInMessage && isIndented) frames.length = 0;
    if (frames.length === 0) isInMessage = !isIndented && index > 0;
    frames.push(Object.freeze(frame));
  }
  return frames.length > 0 ? frames.reverse() : undefined;
}

function parseV8Line(text: string): Frame | undefined {
  // `console.log` puts a brace after the last frame of an error that has properties.
  return parseV8Frame(text.slice('at '.length, text.endsWith(' {') ? -2 : undefined));
}

function parsePythonTraceback(lines: string[]): Frame[] | undefined {
  // Of chained tracebacks, the last is the one that was raised.
  const start = lines.findLastIndex((line) => line.includes('Traceback (most'));
  const frames = parseLines(lines.slice(start + 1), parsePythonFrame);
  return frames.length > 0 ? frames : undefined;
}

function parseLines(lines: string[], parseLine: (text: string) => Frame | undefined): Frame[] {
  return lines.flatMap((line) => Object.freeze(parseLine(line.trim())) ?? []);
}
