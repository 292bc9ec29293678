/// <reference lib="dom" />
import { addExplainer, translateError, translateStack } from '@backtrail/errors';
import { isUserFile, type Frame } from '@backtrail/frame';
import { addLoadedSources, addLoaderMapper } from '@backtrail/frame/loader';
import { tryCall } from '@backtrail/frame/internal';
import { createExplainer } from '@backtrail/loader/explainer';
import {
  createRepeatFilter,
  onUncaught,
  onWarning,
  setStackWriter,
  StackWriterRank,
} from '@backtrail/origins/internal';
import { observeResponseJson } from '@backtrail/origins/response-json';
import type { PageSettings, RpcMethods } from './dev-protocol.ts';
import { closeOverlay, showOverlay } from './overlay.ts';
import { observePagePromise } from './page-promises.ts';
import { observeReact } from './react.ts';

/** A framework's own frames can fill V8's default of 10, which drops the component that called it. */
const MIN_STACK_TRACE_LIMIT = 50;

interface HotModule {
  readonly hot?: { on(event: string, listener: () => void): void };
}

/**
 * Reports the failures of a page or a worker of Vite's dev server, in an overlay and in the terminal.
 *
 * @param importHot Imports Vite's HMR client. A worker never calls it.
 */
export function install(settings: PageSettings, importHot: () => Promise<HotModule>): void {
  const { endpoint, editorEndpoint, token, root, hasOverlay } = settings;
  const serverOrigin = import.meta.url.split('/', 3).join('/');

  if (Error.stackTraceLimit < MIN_STACK_TRACE_LIMIT)
    Reflect.set(Error, 'stackTraceLimit', MIN_STACK_TRACE_LIMIT);

  /** The request is synchronous, as `error.stack` and `translateError` are. It runs only after a failure. */
  function sendRequest<Name extends keyof RpcMethods>(
    method: Name,
    argument: Parameters<RpcMethods[Name]>[0],
  ): ReturnType<RpcMethods[Name]> | undefined {
    return tryCall(() => {
      const request = new XMLHttpRequest();
      request.open('POST', serverOrigin + endpoint, false);
      request.send(JSON.stringify({ token, method, argument }));
      return request.status === 200 ? JSON.parse(request.responseText) : undefined;
    });
  }

  // A script's URL changes with each hot update, so this cache needs no invalidation.
  const positions = new Map<string, Partial<Frame> | null | undefined>();
  addLoaderMapper((frame) => {
    const { file, line, column } = frame;
    if (!file?.startsWith(`${serverOrigin}/`) || line === null || column === null) return undefined;
    if (!isUserFile(file) && !file.startsWith(serverOrigin + settings.dependencyPrefix)) return undefined;
    const key = `${file}:${line}:${column}`;
    if (!positions.has(key))
      positions.set(key, sendRequest('mapPosition', { url: file.slice(serverOrigin.length), line, column }));
    const position = positions.get(key);
    return position && { ...frame, ...position };
  });

  // A hot update changes a file's text, so this cache lasts for one task.
  const sourceTexts = new Map<string, string | undefined>();
  addLoadedSources((file) => {
    if (sourceTexts.size === 0) setTimeout(() => sourceTexts.clear());
    if (!sourceTexts.has(file)) sourceTexts.set(file, sendRequest('readSource', file) ?? undefined);
    return sourceTexts.get(file);
  });

  // React's explainer is added first, so that the analysis seeks no lineage where React names the element.
  const isRepeat = createRepeatFilter();
  observeReact((error) => {
    if (!isRepeat(error)) setTimeout(() => tryCall(() => showError(error, true)));
  });

  addExplainer(
    createExplainer({
      analyzeFailure: (failure) => sendRequest('analyzeFailure', failure) ?? undefined,
      analyzeLineage: (failure) => sendRequest('analyzeLineage', failure) ?? undefined,
    }),
  );

  setStackWriter((error, stack) => translateStack(error, stack), StackWriterRank.source);

  onWarning((report) => void sendRequest('printReport', report));

  let hotSubscription: Promise<void> | undefined;
  function showError(error: unknown, isHandled: boolean): void {
    const report = translateError(error);
    sendRequest('printReport', report);
    if (!hasOverlay || typeof document === 'undefined') return;
    hotSubscription ??= importHot().then(
      ({ hot }) => hot?.on('vite:beforeUpdate', closeOverlay),
      () => {},
    );
    showOverlay(report, {
      isHandled,
      getEditorUrl: (file, line, column) =>
        `${serverOrigin}${editorEndpoint}?file=${encodeURIComponent(`${root}/${file}:${line}:${column}`)}`,
    });
  }

  observeResponseJson(observePagePromise);
  onUncaught((error) => showError(error, false));
}
