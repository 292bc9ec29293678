import { isDisabled } from '@backtrail/frame/internal';
import { reportUncaught } from '@backtrail/origins/node-handler';
import { installLoader, propagateExecArgv, readNodeOptions, type Loader } from '@backtrail/loader';
import { getInheritedArguments, toNodeArguments } from './node-arguments.ts';
import { applyPresets } from './presets.ts';
import defer * as caughtErrorsModule from './caught-errors.ts';
import defer * as exitTasksModule from './exit-tasks.ts';
import defer * as debugInfoModule from './debug-info.ts';
import defer * as traceUncaughtModule from './trace-uncaught.ts';
import defer * as apisModule from './apis.ts';
import defer * as tracingModule from './tracing.ts';

export interface RunFlags {
  report?: string;
  reportCaught?: boolean;
  tsconfig?: string;
  apis?: string;
  trace?: string;
  unique?: boolean;
  debugInfo?: string;
  modelDebugInfo?: string;
  leaks?: boolean;
  nan?: boolean;
  strict?: boolean;
  /** Node's source map support is enabled for coverage alone. */
  hidesFileMaps?: boolean;
  /** This is a worker or a forked process of the program. */
  isChild?: boolean;
}

/**
 * Installs the loader, reporting, presets and tracing. Runs before the program, and before each of its workers and
 * forked processes.
 */
export async function setUpRuntime(commandFlags: RunFlags, entry?: string): Promise<Loader> {
  const { tsconfig, hidesFileMaps } = commandFlags;
  const loader = installLoader({ tsconfig, hidesFileMaps }, entry);
  const { nan, strict, leaks } = loader.getOptions(entry);
  const flags: RunFlags = { nan, strict, leaks, ...commandFlags };
  propagateExecArgv(
    toNodeArguments({ ...flags, report: undefined, debugInfo: undefined, isChild: true }),
    getInheritedArguments(),
  );
  const caughtErrors =
    flags.reportCaught && !isDisabled() ? caughtErrorsModule.reportCaughtErrors(loader) : undefined;
  reportUncaught({
    file: flags.report,
    formatFooter: readNodeOptions().get('trace-uncaught') ? traceUncaughtModule.traceUncaught() : undefined,
    locate(error) {
      caughtErrors?.stop(error);
      loader.locateError(error);
    },
    onAbort: () => exitTasksModule.runExitTasks(),
  });
  if (flags.debugInfo) {
    debugInfoModule.saveDebugInfoAtExit(flags.debugInfo);
  }
  const findNode = flags.modelDebugInfo
    ? await debugInfoModule.loadNodeFinder(flags.modelDebugInfo)
    : undefined;
  if (!isDisabled()) applyPresets(loader, flags, findNode);
  // Concurrently, so that both observe the calls that a listed module makes while it loads.
  await Promise.all([
    flags.apis && apisModule.recordApiNodes(flags.apis, flags, entry),
    flags.trace && tracingModule.startTracing(flags, entry),
  ]);
  return loader;
}
