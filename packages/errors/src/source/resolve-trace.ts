import { isUserFrame, mapLoadedFrame, toPath, type Frame } from '@backtrail/frame';
import { GENERATED_PREFIX, tryCall } from '@backtrail/frame/internal';
import type { ReportFrame } from '../core/report.ts';
import { clearPosition, toBaseFrame, type ResolvedFrame, type SourceFile } from '../core/resolved-frame.ts';
import type { RegisteredScript } from '../core/state.ts';
import { applyFileMap, findOriginalPosition, followMapping } from './apply-map.ts';
import { findGeneratedScript } from './generated-code.ts';
import { host } from './host.ts';
import type { SourceLoader } from './source-loader.ts';
import { invalidateChangedFiles, invalidateEvalPositions, isValidPosition } from './verify-file.ts';

/** The text that a frame's line and column refer to. */
type PositionKind =
  /** The source: a compiler or a loader has mapped it. */
  | 'source'
  /** The code that the engine ran, which a runner may have compiled in memory. */
  | 'engine'
  /** Source or script: it is stack text from this process, whose runtime maps what it can. */
  | 'either'
  /** The script that the frame names: it is stack text from this process, which nothing has mapped. */
  | 'script'
  /** A file that another process ran, perhaps of another build or on another machine. */
  | 'logged'
  /** A bundle that Hermes compiled to bytecode. */
  | 'bytecode';

/** An absolute path, or anything with a drive letter or a scheme. */
const ABSOLUTE = /^(?:[\\/]|[a-z][\w+.-]*:)/i;
/** What engines call code that came from a string: `<string>`, `[eval]`, `evalmachine.<anonymous>`. */
const NO_FILE = /^(?:<.*>$|\[(?:eval|stdin)\]|evalmachine\.|REPL\d+$)|__autograph_generated_file/;
/** Names under which dev servers run compiled code: a URL of what no browser can run, or webpack's for `eval`. */
const COMPILED =
  /^https?:[^?]*\.(?:[cm]?tsx?|jsx|vue|svelte|astro)(?:\?|$)|webpack-internal:\/\/|^webpack:[^?]*\?/;
/** React Native's names for an app's bundle, which its crash reports omit. */
const APP_BUNDLES = ['index.android.bundle', 'main.jsbundle'];

/**
 * Resolves each frame of `trace` to its source.
 *
 * @param isInProcess The trace comes from this process, not from a log or a message.
 */
export function resolveTrace(
  trace: Iterable<Frame>,
  sources: SourceLoader,
  isInProcess: boolean,
): ResolvedFrame[] {
  const unverified = Array.from(trace, (frame) => resolveFrame(frame, sources, isInProcess));
  const resolvedFrames = isInProcess
    ? invalidateEvalPositions(unverified)
    : invalidateChangedFiles(unverified, sources);
  const hasCertainUserFrame = resolvedFrames.some((resolved) => resolved.frame.user && !resolved.isUncertain);
  return resolvedFrames.map((resolved, index) => {
    const { frame } = resolved;
    const user = frame.user && !(resolved.isUncertain && hasCertainUserFrame);
    // A map has the name of the callee at each position, so a minified function's name is at its caller's position.
    const { generatedName, originalName } = resolvedFrames[index - 1]?.callee ?? {};
    const name = frame.generated && originalName && generatedName === frame.name ? originalName : frame.name;
    return name === frame.name && user === frame.user
      ? resolved
      : { ...resolved, frame: { ...frame, name, user } };
  });
}

function getPositionKind({ original, isBytecode }: Frame, isInProcess: boolean): PositionKind {
  if (original) return 'source';
  if (isBytecode) return 'bytecode';
  if (!isInProcess) return 'logged';
  if (original === false) return 'engine';
  return host?.mapsStacks() ? 'either' : 'script';
}

function resolveFrame(raw: Frame, sources: SourceLoader, isInProcess: boolean): ResolvedFrame {
  const loaded = tryCall(() => mapLoadedFrame(raw));
  const start: Frame = loaded ? { ...raw, ...loaded } : raw;
  const frame = { ...start, file: start.file && toPath(start.file), user: isUserFrame(start) };
  const kind = getPositionKind(frame, isInProcess);
  if (kind === 'bytecode') return mapBytecode(frame, sources);
  const name = frame.file;
  if (name === null) return { frame };

  const generated = isInProcess && kind !== 'source' ? findGeneratedScript(start.file!) : undefined;
  if (generated) return mapGenerated(frame, generated, sources);
  if (name.startsWith(GENERATED_PREFIX)) return { frame: { ...frame, user: false } };
  // Library frames are folded, so their maps, often megabytes, are never read.
  if (!frame.user) return { frame };
  if (NO_FILE.test(name)) return { frame, isUncertain: true };

  const rejectMismatch = (file: SourceFile | undefined): SourceFile | undefined =>
    file?.isInexactMatch && !isValidPosition(file.text, frame) ? undefined : file;
  const mapThroughFile = (file: SourceFile | undefined, isMappedText = false): ResolvedFrame | undefined =>
    file && applyFileMap(frame, file, sources, { isInProcess, isMappedText });
  let resolved: ResolvedFrame | undefined;
  switch (kind) {
    case 'source': {
      // A stamp in a bundle names its file relative to the project.
      const file =
        isInProcess && !ABSOLUTE.test(name)
          ? sources.readProjectScript(name)
          : sources.readScript(name, isInProcess);
      return { frame, text: rejectMismatch(file)?.text };
    }
    case 'engine': {
      const file = rejectMismatch(sources.readScript(name, true));
      resolved = mapInMemory(raw, frame, file, sources) ?? mapThroughFile(file);
      break;
    }
    case 'either':
      resolved =
        mapThroughFile(rejectMismatch(sources.readScript(name, true)), true) ??
        findInEntryMap(frame, sources);
      break;
    case 'script':
      resolved = mapThroughFile(rejectMismatch(sources.readScript(name, true)));
      break;
    case 'logged': {
      const script = sources.readScript(name, false);
      // A deployment may keep its maps without the scripts.
      resolved = mapThroughFile(script ?? sources.findMapOnlyScript(name));
      if (script) resolved = { ...resolved!, logged: { frame, script } };
    }
  }
  // Deno runs TypeScript from a URL, and maps it.
  const isCompiled =
    COMPILED.test(name) && !resolved?.frame.original && !(kind === 'either' && 'Deno' in globalThis);
  const reason = `it ran at ${frame.line}:${frame.column} of compiled code, whose source map is unavailable`;
  return isCompiled && frame.line !== null ? clearPosition(frame, reason) : (resolved ?? { frame });
}

/** Uses only the map, since bytecode offsets are not positions in the bundle's text. */
function mapBytecode(frame: ReportFrame, sources: SourceLoader): ResolvedFrame {
  const names = frame.file === null ? APP_BUNDLES : frame.user ? [frame.file] : [];
  const [bundle, otherBundle] = names.flatMap((name) => sources.findMapOnlyScript(name) ?? []);
  if (!bundle || otherBundle) return { frame };
  return applyFileMap({ ...frame, file: frame.file ?? bundle.path, user: true }, bundle, sources, {});
}

function mapGenerated(frame: ReportFrame, script: RegisteredScript, sources: SourceLoader): ResolvedFrame {
  const mapped = tryCall(() =>
    findOriginalPosition(script.map, { ...frame, line: frame.line! - script.lineOffset }),
  );
  if (!mapped) return { frame: { ...frame, user: false } };
  const origin = script.origins.find(
    ({ file, line, column }) =>
      file === mapped.file && line === mapped.line && (column || 1) === mapped.column,
  );
  const resolved = origin ? resolveFrame(origin, sources, true) : followMapping(mapped, frame, sources, 1);
  return { ...resolved, callee: undefined, frame: { ...resolved.frame, generated: toBaseFrame(frame) } };
}

/** For code that a runner such as tsx or Vitest compiled as it loaded. */
function mapInMemory(
  raw: Frame,
  frame: ReportFrame,
  file: SourceFile | undefined,
  sources: SourceLoader,
): ResolvedFrame | undefined {
  const map = host?.getLoadedMap(raw.file!);
  const mapped = map && tryCall(() => findOriginalPosition(map, frame));
  if (mapped) {
    const resolved = followMapping(mapped, frame, sources, 1);
    const isSameFile = mapped.file === frame.file;
    const generated = isSameFile ? undefined : toBaseFrame(frame);
    return {
      text: resolved.text ?? (isSameFile ? file?.text : undefined),
      frame: { ...resolved.frame, generated },
    };
  }
  const printed = host?.mapWithStackHook(raw);
  if (!printed?.file || (printed.line === raw.line && printed.column === raw.column)) return undefined;
  const { line, column } = printed;
  return resolveFrame({ ...raw, file: printed.file, line, column, original: true }, sources, true);
}

/** For a frame that the runtime mapped to a missing file, whose text may be in the entry script's map. */
function findInEntryMap(frame: ReportFrame, sources: SourceLoader): ResolvedFrame {
  const entry = sources.readScript(host?.getEntryFile() ?? '', true);
  const source = entry && tryCall(() => sources.readMap(entry, true)?.findSource(frame.file!));
  if (!source) return { frame, isUncertain: /^(?:\/|[a-z]:\\|webpack:)/i.test(frame.file!) };
  return { frame: { ...frame, user: !source.isIgnored, original: true }, text: source.content };
}
