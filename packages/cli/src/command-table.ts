import { enableBytecodeCache } from '@backtrail/loader/cache-directory';
import defer * as runModule from './commands/run.ts';

export interface Command {
  readonly name: string;
  /** As in `<required> [optional] [...rest]`. */
  readonly args: string;
  readonly summary: string;
  /** Descriptions, keyed by flag syntax: `--json`, or `--report <file>` for a flag with a value. */
  readonly flags: Readonly<Record<string, string>>;
  /** The command also accepts Node's flags, and passes everything after its first argument to the program. */
  readonly runsProgram?: boolean;
  /** Listed below `flags` in the help. */
  readonly extraHelpRows?: Readonly<Record<string, string>>;
  readonly examples: readonly string[];
  /** `flags` is `never` so that each command can declare its own type for it. */
  run(args: string[], flags: never, nodeFlags: string[]): Promise<void>;
}

export const COMMANDS: readonly Command[] = [
  {
    name: 'run',
    args: '<entry> [...args]',
    summary: 'Run a program, and report its failure at your own line',
    flags: {
      '--tsconfig <file>': "Use this tsconfig for every file (default: each file's own)",
      '--report <file>': 'Also save the report, as .json or .html',
      '--report-caught': 'Also report each caught error whose stack is read, as by a logger',
      '--apis <file>': 'Trace the APIs in this YAML list',
      '--trace <file>': 'Append each traced call to this file',
      '--unique': 'Write each distinct call once',
      '--debug-info <file>': "Save each op's and layer's user trace as GraphDebugInfo",
      '--model-debug-info <file>': "Find a failing graph node's line in its SavedModel's debug info",
      '--leaks': 'List the lines whose tensors keep growing, and all that are alive at exit',
      '--nan': 'Report the line where a NaN or an infinity began, once it affects a result',
      '--strict': 'Make the first warning a failure, with status 1',
    },
    runsProgram: true,
    extraHelpRows: {
      '--watch': 'Restart when an imported file changes',
      '--inspect, --test, …': "Any other flag is Node's own",
    },
    examples: [
      'backtrail run train.ts --epochs 3',
      'backtrail run --watch --env-file .env server.ts',
      'backtrail run --report-caught server.ts',
      'backtrail run mocha test/*.ts',
      'backtrail run --report failure.html train.ts',
      'backtrail run --apis apis.yaml --trace calls.txt --unique train.ts',
    ],
    run(args, flags, nodeFlags) {
      // Before the loader's own modules are compiled.
      if (args[0] && nodeFlags.length === 0) enableBytecodeCache(args[0]);
      return runModule.runProgram(args, flags, nodeFlags);
    },
  },
  {
    name: 'explain',
    args: '[file]',
    summary: 'Translate each stack in a saved log or standard input',
    flags: {
      '--debug-info <file>': 'Find the nodes that the log names in this GraphDebugInfo or SavedModel',
      '--root <dir>': 'Read source only under this directory (default: the working directory)',
      '--passthrough': 'Copy the log through, and add each report after its entry',
      '--json': 'Print an array of reports',
    },
    examples: ['backtrail explain server.log', 'npm run dev 2>&1 | backtrail explain --passthrough'],
    run: async ([file], flags) => (await import('./commands/explain.ts')).explainLog(file, flags),
  },
  {
    name: 'inspect',
    args: '<file> [pattern]',
    summary: 'List the nodes of a GraphDebugInfo file or SavedModel, by user line',
    flags: {
      '--json': 'Print JSON, with every frame',
    },
    examples: [
      'backtrail inspect saved_model_debug_info.pb MatMul',
      "backtrail inspect models/ranker 'dense*@*serve'",
    ],
    run: async ([file, pattern], flags) =>
      (await import('./commands/inspect.ts')).inspectDebugInfo(file!, pattern, flags),
  },
  {
    name: 'transform',
    args: '<...files>',
    summary: 'Print files with their directives compiled',
    flags: {
      '--check': 'Only report errors',
      '--json': 'Print the annotations instead of the code',
    },
    examples: ['backtrail transform src/loop.ts', 'backtrail transform --check src/*.ts'],
    run: async (files, flags) => (await import('./commands/transform.ts')).transformFiles(files, flags),
  },
  {
    name: 'calls',
    args: '<...files>',
    summary: 'Summarise API traces by API, dtype and shape',
    flags: {
      '--unique': 'Merge the traces, printing each distinct call once',
      '--json': 'Print JSON',
    },
    examples: ['backtrail calls calls.txt', 'backtrail calls --unique monday.txt tuesday.txt > all.txt'],
    run: async (files, flags) => (await import('./commands/calls.ts')).summarizeCalls(files, flags),
  },
  {
    name: 'replay',
    args: '<file>',
    summary: 'Run traced calls on two TensorFlow.js back ends and compare',
    flags: {
      '--backends <names>': 'The two back ends (default: cpu,wasm)',
      '--seed <n>': 'Seed for the values of the tensors',
      '--shard <i/n>': 'Replay only part i of n',
      '--gradients': 'Also compare the gradients',
      '--finite': 'Leave NaN and the infinities out of the values',
      '--tolerance <ratio>': 'Maximum relative difference between floats (default: 0.001)',
      '--timeout <seconds>': 'Timeout for one run of a call (default: 20)',
      '--alias <name>': 'The name of TensorFlow.js in the trace, if not tf or its package name',
      '--json': 'Print JSON',
    },
    examples: ['backtrail replay calls.txt', 'backtrail replay calls.txt --seed 7 --shard 1/4'],
    run: async ([file], flags) => (await import('./commands/replay.ts')).replayTrace(file!, flags),
  },
];
