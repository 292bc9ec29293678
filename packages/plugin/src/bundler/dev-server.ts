import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import defer * as errors from '@backtrail/errors';
import { logSuppressedError, tryCall } from '@backtrail/frame/internal';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import type { ViteDevServer } from 'vite';
import type { PageSettings, RpcMethods } from '../page/dev-protocol.ts';
import { findServedChunk } from './bundled-dev.ts';
import { OptimizedDependencies } from './optimized-dependencies.ts';
import { NODE_MODULES_ID, MODULE_ID, getUserFile } from './passes.ts';
import { ServedSources } from './served-sources.ts';

const ENDPOINT = '__backtrail';
const INLINE_SCRIPT = /\.html\?html-proxy&index=\d+\.js/;
const MAX_REQUEST_BYTES = 16 * 2 ** 20;

/**
 * Adds the RPC endpoint that maps positions, returns source text and prints reports for the dev server's pages.
 *
 * @param hasUserCors Whether the user has set `server.cors`, as for a page that a back end serves.
 */
export function addRpcEndpoint(server: ViteDevServer, root: string, hasUserCors: boolean): PageSettings {
  const { base, logger, server: options } = server.config;
  const token = randomUUID();
  const sources = new ServedSources(root);
  const dependencies = new OptimizedDependencies(server, root);
  const isBundled = !!server.environments?.client.config.isBundled;

  const methods: RpcMethods = {
    mapPosition({ url, line, column }) {
      if (url.startsWith(dependencies.urlPrefix)) return dependencies.mapPosition(url, line, column);
      const isScript = /\.[cm]?js(?:\?|$)/.test(url);
      // Modules that Vite adds to a page, including Backtrail's client, are not user code.
      if (/^\/@(?!fs\/)/.test(url.slice(base.length - 1)) && !isBundled) return { user: false };
      // The lines of an HTML page shift as Vite injects tags. A script from `public` is served unchanged.
      return sources.mapPosition(url, line, column) ?? (isScript ? null : { line: null, column: null });
    },
    findFunction: (code) => sources.findFunction(code),
    readSource: (file) => sources.readSource(file),
    analyzeFailure: (failure) => sources.analyze('analyzeFailure', failure),
    analyzeLineage: (failure) => sources.analyze('analyzeLineage', failure),
    printReport(report) {
      const text = errors.formatReport(report, { root, color: errors.supportsColor(process.stderr) });
      logger.error(`In the browser:\n${text}\n`, { timestamp: true });
      return null;
    },
  };

  function isAllowedOrigin({ headers }: IncomingMessage, response: ServerResponse): boolean {
    const isSameOrigin = headers['sec-fetch-site']
      ? headers['sec-fetch-site'] === 'same-origin'
      : headers.origin?.replace(/^https?:\/\//, '') === headers.host;
    return isSameOrigin || (hasUserCors && response.hasHeader('access-control-allow-origin'));
  }

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const isWithinLimit = Number(request.headers['content-length']) <= MAX_REQUEST_BYTES;
    const body = (isWithinLimit && isAllowedOrigin(request, response) ? await json(request) : {}) as Record<
      string,
      never
    >;
    const method = body['method']! as keyof RpcMethods;
    if (body['token'] !== token || !Object.hasOwn(methods, method)) return void response.writeHead(403).end();
    const text = JSON.stringify(methods[method](body['argument']!));
    response.writeHead(200, { 'content-type': 'application/json' }).end(text);
  }

  async function recordServedModule(url: string): Promise<void> {
    const module = await server.moduleGraph.getModuleByUrl(decodeURI(url.slice(base.length - 1)));
    const { id, file, transformResult } = module ?? {};
    if (!id || !file || !transformResult || !(getUserFile(id) || INLINE_SCRIPT.test(id))) return;
    const { code, map } = transformResult;
    sources.add(url, { file, code, map: map?.mappings ? (map as EncodedSourceMap) : undefined });
  }

  /** Vite keeps no copy of a hot update's code, so it is read from the response. */
  function recordServedChunk(url: string, response: ServerResponse): void {
    const end = response.end.bind(response) as (...args: unknown[]) => ServerResponse;
    response.end = (...args: unknown[]) => {
      const isScript =
        response.statusCode === 304 || /javascript/.test(String(response.getHeader('content-type')));
      const chunk = isScript && tryCall(() => findServedChunk(server, url.slice(base.length), args[0]));
      if (chunk) sources.add(url, chunk);
      return end(...args);
    };
  }

  server.middlewares.use((request, response, next) => {
    const url = request.originalUrl ?? request.url!;
    if (request.method === 'POST' && url === base + ENDPOINT) {
      return void handleRequest(request, response).catch((error) => {
        logSuppressedError(error);
        response.writeHead(400).end();
      });
    }
    if (isBundled) recordServedChunk(url, response);
    else if (MODULE_ID.test(url) && !NODE_MODULES_ID.test(url)) {
      response.once('finish', () => {
        if (response.statusCode < 400) recordServedModule(url).catch(logSuppressedError);
      });
    }
    next();
  });

  const hasOverlay = typeof options.hmr !== 'object' || options.hmr.overlay !== false;
  return {
    endpoint: base + ENDPOINT,
    editorEndpoint: `${base}__open-in-editor`,
    dependencyPrefix: dependencies.urlPrefix,
    token,
    root,
    hasOverlay,
  };
}
