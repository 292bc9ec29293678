import Module, {
  type ModuleHooks,
  type RegisterHooksOptions,
  type LoadFnOutput,
  type LoadHookSync,
  type ResolveHookSync,
} from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { memoize } from '@backtrail/config';
import { isUserFile } from '@backtrail/frame';
import { isBuiltinLoaded } from '@backtrail/loader/cache-directory';
import type { ScriptRegistrar } from './arrow-message.ts';
import type { Compiler } from './compile.ts';
import { locateImport } from './load-errors.ts';
import type { LoadedFiles } from './loaded-files.ts';
import { getRealPath, resolveNativeImport } from './resolve.ts';
import { isScript, isTypeScriptOrJsx } from './script.ts';
import defer * as facades from './facades.ts';

/** A specifier that must be decoded as a URL to give a path. */
const URL_SPECIFIER = /^file:|^\/|^\.\.?\/.*%/;
const JAVASCRIPT_URL = /^file:.*\.m?js(?:$|[?#])/;

const toPath = memoize((url) => fileURLToPath(url));
const toRealUrl = memoize((file) => pathToFileURL(getRealPath(file)).href);

/**
 * Makes `import` resolve and compile TypeScript.
 *
 * @param hasSyncHooks Whether hooks may have been registered already. Without any, skipping Node's default is faster.
 */
export function hookImports(
  compiler: Compiler,
  files: LoadedFiles,
  registerScript: ScriptRegistrar,
  hasSyncHooks: boolean,
): void {
  const { registerHooks } = Module;
  const hasOtherHooks = (): boolean => hasSyncHooks || isBuiltinLoaded('internal/modules/esm/hooks');
  let entryUrl: string | undefined;

  const resolve: ResolveHookSync = (specifier, context, nextResolve) => {
    const { parentURL } = context;
    if (!parentURL?.startsWith('file:')) {
      const result = nextResolve(specifier, context);
      if (parentURL === undefined) entryUrl = result.url;
      return result;
    }
    const importer = toPath(parentURL);
    const [, name = specifier, suffix = ''] = /^(.[^?#]*)(.*)/s.exec(specifier) ?? [];
    const getPath = (): string => (URL_SPECIFIER.test(name) ? fileURLToPath(new URL(name, parentURL)) : name);
    let file: string | undefined;
    try {
      file = isTypeScriptOrJsx(importer) ? compiler.resolveBeforeNode(getPath(), importer) : undefined;
      if (file && !hasOtherHooks()) return { url: toRealUrl(file) + suffix, shortCircuit: true };
      // Other hooks receive the specifier as it was written, unless Node would resolve it to another file.
      const native = file ? resolveNativeImport(specifier, importer) : undefined;
      const isShadowed = native?.isFound && native.file !== getRealPath(file!);
      return nextResolve(isShadowed ? pathToFileURL(file!).href + suffix : specifier, context);
    } catch (error) {
      file ??= compiler.resolveAfterNode(getPath(), importer, error);
      if (file) return nextResolve(pathToFileURL(file).href + suffix, context);
      locateImport(error, specifier, importer);
      throw error;
    }
  };

  const load: LoadHookSync = (url, sharedContext, nextLoad) => {
    // Node merges the context that any hook passes to `nextLoad` into the one object that the whole chain shares.
    const context = { ...sharedContext };
    const file = url.startsWith('file:') ? toPath(url) : '';
    const type = context.importAttributes['type'];
    // Node's JSON modules need the attribute, and have no named exports.
    const needsFacade = !type || (type === 'json' && compiler.usesTsxSemantics() && isUserFile(file));
    if (file.endsWith('.json') && needsFacade) return toModuleOutput(facades.createJsonFacade(url));
    if (type || !isScript(file)) return nextLoad(url, context);

    const hasOthers = hasOtherHooks();
    const isPlainCommonJs = compiler.isPlainCommonJs(file);
    // Node passes plain CommonJS to `require`, whose hook compiles it.
    if (isPlainCommonJs && !hasOthers) return nextLoad(url, context);
    // Without a format, Node would reject TypeScript, or warn about a package with no "type".
    const format = context.format ?? (isPlainCommonJs ? undefined : 'module');
    const loaded = hasOthers ? nextLoad(url, { ...context, format }) : undefined;
    if (loaded && (isPlainCommonJs || !/^(?:module|commonjs)/.test(loaded.format ?? ''))) return loaded;
    const text = loaded?.source ?? undefined;
    const compiled = compiler.compile(
      file,
      'import',
      typeof text === 'object' ? new TextDecoder().decode(text) : text,
    );
    if (!compiled) return loaded && format === context.format ? loaded : nextLoad(url, context);
    if (compiled.format === 'module') return toModuleOutput(registerScript(url, compiled));
    return toModuleOutput(facades.createCommonJsFacade(url, compiled, compiler, url === entryUrl));
  };

  // Node also calls these hooks for `require`. Only an import has `importAttributes`, even if they are empty.
  const hooks: RegisterHooksOptions = {
    resolve: (specifier, context, next) =>
      context.importAttributes ? resolve(specifier, context, next) : next(specifier, context),
    load(url, context, next) {
      const loaded = context.importAttributes ? load(url, context, next) : next(url, context);
      // Without a format, Node detects module syntax as it compiles the file.
      if ((loaded.format ?? 'module') === 'module' && JAVASCRIPT_URL.test(url)) files.moduleUrls.add(url);
      return loaded;
    },
  };
  let registration = registerHooks(hooks);

  // The latest hooks are the outermost. Ours stay there, so that the program's hooks receive the text that they
  // would under Node, and the engine runs exactly the code whose positions the loader maps.
  const wrappers = {
    registerHooks(programHooks: RegisterHooksOptions): ModuleHooks {
      const programRegistration = registerHooks(programHooks);
      hasSyncHooks = true;
      registration.deregister();
      registration = registerHooks(hooks);
      return programRegistration;
    },
  };
  Object.assign(Module, wrappers);
}

function toModuleOutput(source: string): LoadFnOutput {
  return { format: 'module', source, shortCircuit: true };
}
