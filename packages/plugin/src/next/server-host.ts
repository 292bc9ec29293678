// Runs in the process of `next dev`, which loads the configuration, renders on Node.js and serves the overlay.
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { parseSymptom } from '@backtrail/analysis/symptom';
import { logSuppressedError, tryCall } from '@backtrail/frame/internal';
import { setStackWriter } from '@backtrail/origins/internal';
import '@backtrail/origins/register';
import { ENDPOINT, isControlFlow } from './protocol.ts';
import defer * as stacks from './stacks.ts';

type StackHook = (error: Error, sites: NodeJS.CallSite[]) => unknown;

const INSTALLED_KEY = Symbol.for('backtrail.next.v1');

/**
 * A second call does nothing.
 *
 * @param root The directory that trails are relative to.
 * @param directory The directory of the Next.js project.
 */
export function installServerHost(root: string, directory: string): void {
  if (INSTALLED_KEY in process) return;
  Object.defineProperty(process, INSTALLED_KEY, { value: true });
  const writeStack = (error: Error, stack: string): string =>
    isControlFlow(error) ? stack : stacks.extendServerStack(error, stack, { root, directory });
  setStackWriter(writeStack);
  hookStackFormatting(writeStack);
  addEndpoint((request, response) => stacks.handleRequest(request, response, { root, directory }));
}

/** An error with no trail may still have a bad value's origin. Each of Next's runtime bundles assigns its own hook. */
function hookStackFormatting(writeStack: (error: Error, stack: string) => string): void {
  const wrappers = new WeakMap<StackHook, StackHook>();
  function wrapHook(hook: StackHook): StackHook {
    const wrapper: StackHook = (error, sites) => {
      const stack = hook(error, sites);
      if (typeof stack !== 'string') return stack;
      return tryCall(() => parseSymptom(error.message) && writeStack(error, stack)) ?? stack;
    };
    wrappers.set(wrapper, wrapper);
    return wrapper;
  }
  let current: unknown;
  const set = (hook: unknown): void => {
    current = typeof hook === 'function' ? wrappers.getOrInsertComputed(hook as StackHook, wrapHook) : hook;
  };
  set(Reflect.get(Error, 'prepareStackTrace'));
  Object.defineProperty(Error, 'prepareStackTrace', { get: () => current, set, configurable: true });
}

/** Next has no hook for middleware of its dev server, and a rewrite would pass through the user's proxy.ts. */
function addEndpoint(handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>): void {
  const servers = new WeakSet<Server>();
  subscribe('http.server.request.start', (message) => {
    const { server, request } = message as { server: Server; request: IncomingMessage };
    if (request.url !== ENDPOINT || servers.has(server)) return;
    servers.add(server);
    const emit = server.emit.bind(server) as (...args: unknown[]) => boolean;
    server.emit = (...args: unknown[]) => {
      const [event, request, response] = args as [string, IncomingMessage, ServerResponse];
      if (event !== 'request' || request.url !== ENDPOINT) return emit(...args);
      handle(request, response).catch((error) => {
        logSuppressedError(error);
        response.writeHead(400).end();
      });
      return true;
    };
  });
}
