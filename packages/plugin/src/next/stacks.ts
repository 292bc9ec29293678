// Extends stacks in `next dev`. The engine's frames stay as they are, since Next maps them itself.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { readText } from '@backtrail/config';
import { addExplainer, attachErrorData, type Explainer } from '@backtrail/errors/data';
import { extendStack } from '@backtrail/errors/stack';
import { parseStack, type Frame } from '@backtrail/frame';
import { tryCall } from '@backtrail/frame/internal';
import { createAnalyzer } from '@backtrail/loader/analysis';
import { createExplainer } from '@backtrail/loader/explainer';
import { getUserFile } from '../bundler/passes.ts';
import { getFrameKey, mayBeUserFrame, type SourcePosition, type StackRequest } from './protocol.ts';
import { mapServerFrame, registerIdentityMap } from './source-maps.ts';

interface Directories {
  /** The directory that trails are relative to. */
  readonly root: string;
  /** The directory of the Next.js project. */
  readonly directory: string;
}

interface StackSources {
  readonly root: string;
  readonly mapFrame: (frame: Frame) => SourcePosition | undefined;
  readonly mayRead: (file: string) => boolean;
}

const MAX_REQUEST_BYTES = 2 ** 20;
/** Next and React discard this frame and all that follow it. */
const BOTTOM_FRAME = /\n[^\n]*react.stack.bottom.frame/;
const BLAMED_FRAME = /\[as (?:built|originated) here\]/;
const CACHE_TTL_MS = 1000;

let explainer: Explainer | undefined;

export function extendServerStack(error: Error, stack: string, { root, directory }: Directories): string {
  const mapFrame = (frame: Frame): SourcePosition | undefined =>
    mayBeUserFrame(frame) ? tryCall(() => mapServerFrame(frame, directory)) : undefined;
  return extendNextStack(error, stack, { root, mapFrame, mayRead: () => true });
}

/** Answers a page's {@link StackRequest}. A page can name any path, so only files under the root are read. */
export async function handleRequest(
  request: IncomingMessage,
  response: ServerResponse,
  { root, directory }: Directories,
): Promise<void> {
  const { origin, host, 'content-length': length } = request.headers;
  const isAllowed = origin?.replace(/^https?:\/\//, '') === host && Number(length) <= MAX_REQUEST_BYTES;
  if (!isAllowed) return void response.writeHead(403).end();
  const { name, message, stack, trail, positions } = (await json(request)) as StackRequest;
  const error = Object.assign(new Error(message), { name });
  attachErrorData(error, { trail });
  const text = extendNextStack(error, stack, {
    root,
    mapFrame(frame) {
      const position = positions[getFrameKey(frame)];
      return position && { ...position, file: resolve(directory, position.file) };
    },
    mayRead: (file) => resolve(file).startsWith(join(root, '/')),
  });
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(text));
}

function extendNextStack(error: Error, stack: string, { root, mapFrame, mayRead }: StackSources): string {
  const readSource = (file: string): string | undefined =>
    getUserFile(file) && mayRead(file) ? tryCall(() => readText(file)) : undefined;
  const resolveFrame = (frame: Frame): Frame & { user: boolean } => {
    const position = frame.original ? { file: resolve(root, frame.file!) } : mapFrame(frame);
    return { ...frame, ...position, user: !!position && !!getUserFile(position.file) };
  };
  const end = BOTTOM_FRAME.exec(stack)?.index ?? stack.length;
  // One failure's stack is extended several times. Any file may change, so the analyses are reused only briefly.
  if (!explainer) setTimeout(() => (explainer = undefined), CACHE_TTL_MS).unref();
  explainer ??= createExplainer(createAnalyzer({ root }));
  const removeExplainer = addExplainer(explainer);
  let text: string;
  try {
    text = extendStack(error, stack.slice(0, end), {
      resolve: (trace) => Array.from(trace, resolveFrame),
      readSource,
    });
  } finally {
    removeExplainer();
  }
  const printed = new Set(Array.from(parseStack({ stack, message: error.message }), ({ file }) => file));
  for (const { file } of parseStack({ stack: text, message: error.message })) {
    const source = file && !printed.has(file) ? readSource(file) : undefined;
    if (source !== undefined) registerIdentityMap(file!, source);
  }
  return moveBlameFirst(text, error.message) + stack.slice(end);
}

/** Next shows the code of the first user frame only. */
function moveBlameFirst(stack: string, message: string): string {
  const headerEnd = stack.indexOf('\n    at ', stack.indexOf(message) + message.length);
  const start = headerEnd + 1;
  const lines = stack.slice(start).split('\n');
  const index = lines.findIndex((line) => BLAMED_FRAME.test(line));
  if (index < 0) return stack;
  return stack.slice(0, start) + [lines[index], ...lines.toSpliced(index, 1)].join('\n');
}
