import { accessSync, constants } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { findSource, readNodeOptions } from '@backtrail/loader';
import { toNodeArguments } from '../run/node-arguments.ts';
import { setUpRuntime, type RunFlags } from '../run/setup.ts';
import { createFileError, UsageError } from '../io/usage-error.ts';
import defer * as packageCommands from '../run/package-commands.ts';
import defer * as relaunchModule from '../run/relaunch.ts';

/** The Node options that select something other than running an entry file. */
const MODE_OPTIONS = ['test', 'bench', 'run', 'eval', 'print', 'interactive', 'entry-url'];

/** Runs the program in this process if possible, so that its input, signals and exit status need no forwarding. */
export async function runProgram(
  [entry, ...args]: string[],
  rawFlags: RunFlags,
  nodeFlags: string[],
): Promise<void> {
  if ('Bun' in globalThis || 'Deno' in globalThis) {
    throw new UsageError(
      '`run` needs Node. Bun and Deno run TypeScript by themselves, and have other module hooks.',
    );
  }
  const nodeOptions = readNodeOptions([...process.execArgv, ...nodeFlags]);
  // node:test maps the coverage of compiled code only under this flag.
  const addsSourceMaps =
    !!nodeOptions.get('experimental-test-coverage') && !nodeOptions.has('enable-source-maps');
  if (addsSourceMaps) nodeFlags = [...nodeFlags, '--enable-source-maps'];
  const flags = { ...validateFlags(rawFlags), ...(addsSourceMaps && { hidesFileMaps: true }) };
  const relaunch = (programArguments: string[]): void =>
    relaunchModule.relaunchNode([
      ...toNodeArguments(flags),
      ...process.execArgv,
      ...nodeFlags,
      ...programArguments,
    ]);
  // Node then interprets the positional arguments itself. `-` reads the program from standard input.
  if (entry === '-' || MODE_OPTIONS.some((name) => nodeOptions.get(name)))
    return relaunch(entry ? [entry, ...args] : []);

  if (entry === undefined) throw new UsageError('Missing <entry>. See `backtrail run --help`.');
  const source = findSource(resolve(entry));
  const file = source ?? packageCommands.findPackageCommand(entry);
  if (!file) throw new UsageError(`Cannot run ${entry}: no such file, and no dependency has such a command.`);
  // Node's messages under --watch quote the entry, so it is passed unchanged if Node can resolve it.
  if (nodeFlags.length > 0) return relaunch([file === resolve(entry) ? entry : file, ...args]);

  process.argv.splice(1, Infinity, source ? resolve(entry) : file, ...args);
  const loader = await setUpRuntime(flags, file);
  // Outside any promise job, so that the program's errors and tick order are the same as under plain Node.
  setImmediate(() => loader.runMain(file));
}

/** Rejects flags that would otherwise fail later, and makes paths absolute, since the program may call `chdir`. */
function validateFlags(rawFlags: RunFlags): RunFlags {
  const { report, tsconfig, apis, trace, unique } = rawFlags;
  if (report && !/\.(?:json|html)$/i.test(report))
    throw new UsageError(`--report must end in .json or .html; received ${report}.`);
  if (report) checkAccess('write', report, dirname(report));
  if (tsconfig) checkAccess('read', tsconfig, tsconfig);
  if (unique && !trace) throw new UsageError('--unique needs --trace, the file to write the calls to.');
  if (trace && !apis) throw new UsageError('--trace needs --apis, the YAML list of what to trace.');

  const flags = { ...rawFlags };
  for (const name of ['report', 'tsconfig', 'apis', 'trace', 'debugInfo', 'modelDebugInfo'] as const) {
    if (rawFlags[name]) flags[name] = resolve(rawFlags[name]);
  }
  return flags;
}

function checkAccess(action: 'read' | 'write', file: string, path: string): void {
  try {
    accessSync(path, action === 'read' ? constants.R_OK : constants.W_OK);
  } catch (error) {
    throw createFileError(action, file, error);
  }
}
