/// <reference lib="dom" />
import { attachErrorData } from '@backtrail/errors/data';
import { isObject, tryCall } from '@backtrail/frame/internal';

export interface SettlementListeners {
  readonly onFulfilled?: (value: unknown) => void;
  readonly onRejected?: (error: unknown) => void;
}

/** Returns the result of `call`, and calls a listener before any reaction to it. A rejection must stay unhandled. */
export type PromiseObserver = (call: () => Promise<unknown>, listeners: SettlementListeners) => unknown;

interface RequestLine {
  readonly method: string;
  readonly url: string;
}

/**
 * Adds the request and the response to the report of a failed `response.json()`. It does not read the global
 * `Response`, which would make Node load undici.
 */
export function observeResponseJson(observePromise: PromiseObserver): void {
  const requests = new WeakMap<object, RequestLine | undefined>();
  const observedPrototypes = new WeakSet<object>();

  function recordResponse(response: unknown, request: RequestLine | undefined): void {
    if (!isObject(response) || Reflect.get(response, Symbol.toStringTag) !== 'Response') return;
    requests.set(response, request);
    const prototype = Object.getPrototypeOf(response) as object;
    if (observedPrototypes.has(prototype)) return;
    observedPrototypes.add(prototype);
    interceptMethod(prototype, 'json', (call, receiver: Response) =>
      observePromise(call, {
        onRejected: (error) => tryCall(() => attachResponse(error, receiver, requests.get(receiver))),
      }),
    );
    interceptMethod(prototype, 'clone', (call, receiver: Response) => {
      const copy = call();
      requests.set(copy, requests.get(receiver));
      return copy;
    });
  }

  interceptMethod(globalThis, 'fetch', (call, _receiver, [input, init]) => {
    const request = tryCall(() => readRequestLine(input, init as RequestInit | undefined));
    return observePromise(call, { onFulfilled: (value) => tryCall(() => recordResponse(value, request)) });
  });
}

/** Replaces the method with one that has the same `name` and `length`. */
function interceptMethod(
  owner: object,
  key: string,
  intercept: (call: () => never, receiver: never, args: unknown[]) => unknown,
): void {
  const original: unknown = Object.getOwnPropertyDescriptor(owner, key)?.value;
  if (typeof original !== 'function') return;
  const replacement = new Proxy(original, {
    apply: (target, receiver, args) =>
      intercept(() => Reflect.apply(target, receiver, args) as never, receiver as never, args),
  });
  Reflect.set(owner, key, replacement);
}

function readRequestLine(input: unknown, init: RequestInit | undefined): RequestLine {
  const { method = 'GET', url, href } = Object(input) as Partial<Request & URL>;
  return { method: init?.method ?? method, url: typeof input === 'string' ? input : (url ?? href ?? '') };
}

function attachResponse(error: unknown, response: Response, request: RequestLine | undefined): void {
  const values = Object.entries({
    method: request?.method.toUpperCase(),
    // A redirect can change the method, so the method is shown with the requested URL.
    url: redactUrl((response.redirected && request?.url) || response.url),
    'redirected to': response.redirected && redactUrl(response.url),
    status: String(response.status),
    'content-type': response.headers.get('content-type'),
  }).flatMap(([label, description]) => (description ? [{ label, description }] : []));
  attachErrorData(error, { call: { api: 'response.json', values } });
}

/** Removes the query, the fragment, the user name and password, and the content of a `data:` URL. */
function redactUrl(url: string): string {
  return url.replace(/[?#].*|(?<=^data:).*/s, '').replace(/(?<=^[^/]*\/\/)[^/]*@/, '');
}
