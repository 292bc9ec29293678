// Node quotes the running code above an uncaught error and in its warning about an unsettled top-level `await`,
// unless source maps are enabled and the script has one. Generating maps at load time would slow every start, so
// each script gets an empty map at exit, whose look-up is redirected to the loader.
import { findSourceMap, setSourceMapsSupport, type SourceMapping } from 'node:module';
import { pathToFileURL } from 'node:url';
import { tryCall } from '@backtrail/frame/internal';
import { onExit } from '@backtrail/loader/cache-directory';
import type { Compiled } from './compile.ts';
import { updateFrameLimit } from './frame-limit.ts';
import type { LoadedFiles } from './loaded-files.ts';
import { isFormattingStack } from './stacks.ts';
import { state, STATE_KEY } from './state.ts';

const GET_STATE = `globalThis[globalThis.Symbol?.for?.("backtrail.${STATE_KEY}")]`;
const MARK_EVALUATED = `\n;${GET_STATE}?.pendingModules.delete(import.meta.url);`;
const MAP_COMMENT = '\n//# sourceMappingURL=';
/** Node looks for a source map only if the script names one. */
const FOOTER = `${MAP_COMMENT}data:,`;
const EMPTY_MAP = `data:application/json;base64,${btoa('{"version":3,"sources":[],"mappings":""}')}`;

/** Records a compiled script under `name`, and returns the code to run. */
export type ScriptRegistrar = (name: string, compiled: Compiled) => string;

export function createScriptRegistrar(files: LoadedFiles): ScriptRegistrar {
  const { pendingModules } = state;
  function registerMaps(names: Iterable<string>): void {
    for (const name of names) tryCall(() => registerMap(name, files));
  }
  onExit((status) => status && registerMaps(files.byName.keys()));

  let isListening = false;
  return (name, compiled) => {
    files.add(name, compiled);
    const { code, source, format, options } = compiled;
    if (options.passes) updateFrameLimit(source);
    if (!needsMap(compiled)) return code;
    if (format !== 'module' || !source.includes('await')) return code + FOOTER;
    pendingModules.add(name);
    // Node prints its warning before the `exit` event.
    if (!isListening) process.on('beforeExit', () => registerMaps(pendingModules));
    isListening = true;
    return code + MARK_EVALUATED + FOOTER;
  };
}

function needsMap({ code, source }: Compiled): boolean {
  return code !== source && !code.includes('sourceMappingURL=');
}

function registerMap(name: string, files: LoadedFiles): void {
  const compiled = files.byName.get(name);
  if (!compiled || !needsMap(compiled)) return;
  setSourceMapsSupport(true, { nodeModules: true, generatedCode: true });
  const originalSource = pathToFileURL(compiled.options.file).href;
  const url = name === compiled.options.file ? originalSource : name;
  // oxlint-disable-next-line no-eval -- Evaluating two comments is the only way to give Node a loaded script's map.
  globalThis.eval(`//# sourceURL=${url}${MAP_COMMENT}${EMPTY_MAP}`);
  findSourceMap(name)!.findEntry = (line, column) => {
    // A stack's call sites are mapped already.
    const position = !isFormattingStack() && files.getOriginalPosition(compiled, line + 1, column + 1);
    if (!position) return {};
    return {
      originalSource,
      originalLine: position.line - 1,
      originalColumn: position.column - 1,
    } as SourceMapping;
  };
}
