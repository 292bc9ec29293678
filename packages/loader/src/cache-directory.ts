// The directory of the disk cache, and Node's bytecode cache within it. This entry imports no other package, so that
// it can run before they are compiled.
import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Node writes bytecode at exit, which a server that is stopped by a signal does not reach. */
const FLUSH_DELAYS_MS = [100, 5000];

// Read at load time, since the program may change its environment.
const directoryPath = join(tmpdir(), `backtrail-cache-v4-${process.getuid?.() ?? 'user'}`);
let directory: string | null | undefined;
let optOutPath: string | undefined;

/** Null if there is none. Entries are executed, so a directory that another user can write to is rejected. */
export function getCacheDirectory(): string | null {
  if (directory !== undefined) return directory;
  try {
    mkdirSync(directoryPath, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(directoryPath);
    const user = process.getuid?.();
    return (directory = user === undefined || (uid === user && (mode & 0o077) === 0) ? directoryPath : null);
  } catch {
    return (directory = null);
  }
}

/** A short name for `key`. Two keys can have the same one. */
export function toEntryName(key: string): string {
  const text = process.version + key;
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(36);
}

/**
 * Enables Node's compile cache for the program at `entry`, from its second run. A process can enable it only once,
 * and cached bytecode makes coverage imprecise, so a program that has used either feature does not get it again.
 */
export function enableBytecodeCache(entry: string): void {
  const { NODE_OPTIONS, NODE_V8_COVERAGE, NODE_COMPILE_CACHE } = process.env;
  if (process.execArgv.length > 0 || NODE_OPTIONS || NODE_V8_COVERAGE || NODE_COMPILE_CACHE) return;
  if (!getCacheDirectory()) return;
  const path = join(directoryPath, `bytecode-${toEntryName(resolve(entry))}`);
  optOutPath = join(path, 'disabled');
  if (existsSync(optOutPath)) return;

  const { enableCompileCache, flushCompileCache, constants } = Module;
  const { ENABLED, ALREADY_ENABLED } = constants.compileCacheStatus;
  const isFirstRun = !existsSync(path);
  if (isFirstRun && !tryWrite(() => mkdirSync(path))) return;
  const isEnabled = !isFirstRun && enableCompileCache(path).status === ENABLED;
  if (isEnabled) for (const delay of FLUSH_DELAYS_MS) setTimeout(flushCompileCache, delay).unref();
  onExit(() => isBuiltinLoaded('inspector') && disableBytecodeCache());

  // In the one run in which a program begins to enable the cache itself, the bytecode stays in `path`.
  let programDirectory: string | undefined;
  const wrappers: Pick<typeof Module, 'enableCompileCache' | 'getCompileCacheDir'> = {
    enableCompileCache(options) {
      disableBytecodeCache();
      const result = enableCompileCache(options);
      const status = programDirectory ? ALREADY_ENABLED : ENABLED;
      if (!isEnabled) return result;
      const requested = typeof options === 'string' ? options : options?.directory;
      programDirectory ??= resolve(requested ?? join(tmpdir(), 'node-compile-cache'));
      tryWrite(() => mkdirSync(programDirectory!, { recursive: true }));
      return { status, directory: programDirectory };
    },
    getCompileCacheDir: isEnabled ? () => programDirectory : Module.getCompileCacheDir,
  };
  Object.assign(Module, wrappers);
}

/** Takes effect from the program's next run. */
export function disableBytecodeCache(): void {
  if (optOutPath && !existsSync(optOutPath)) tryWrite(() => writeFileSync(optOutPath!, ''));
}

/** Whether Node has loaded one of its built-in modules. This detects the use of a feature without loading it. */
export function isBuiltinLoaded(id: string): boolean {
  const { moduleLoadList } = process as unknown as { moduleLoadList: string[] };
  return moduleLoadList.includes(`NativeModule ${id}`);
}

/** Calls `listener` before the `exit` event. It wraps `process.emit`, since the program could see or remove a listener. */
export function onExit(listener: (status: number) => unknown): void {
  const ownEmit = Object.hasOwn(process, 'emit') ? process.emit : undefined;
  function emit(this: unknown, ...args: unknown[]): boolean {
    if (args[0] === 'exit') listener(args[1] as number);
    return Reflect.apply(ownEmit ?? Object.getPrototypeOf(process).emit, this, args);
  }
  Object.defineProperty(process, 'emit', { value: emit, configurable: true, writable: true });
}

/** Returns whether `write` succeeded. A read-only or full disk costs only speed. */
function tryWrite(write: () => unknown): boolean {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}
