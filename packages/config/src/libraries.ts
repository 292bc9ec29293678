import { dirname } from 'node:path';
import { isUserFile } from '@backtrail/frame';
import { ignoreConfigError } from './config-error.ts';
import { createDirectiveLoader } from './declared-directives.ts';
import { createManifestCache, type Manifest } from './manifests.ts';
import { memoize } from './memoize.ts';
import { validateTrack, type SourcedOptions, type Track } from './options.ts';

const IMPORTED_PACKAGE = /\b(?:from|import|require)\s*(?:\(\s*)?['"]((?:@[\w.-]+\/)?\w[\w.-]*)[/'"]/g;
const RUNTIME_FIELDS = ['dependencies', 'peerDependencies'];
const ALL_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/**
 * Finds the `backtrail` declarations that apply to a file. Directives come from the packages that it imports.
 * `track` also comes from the dependencies of its own package, since a library's objects reach files that never
 * import it. For the same reason the search continues through packages linked from a workspace.
 */
export function createDeclarationFinder(): (
  packageNames: readonly string[],
  file: string,
) => SourcedOptions[] {
  const manifests = createManifestCache();
  const loadDirectives = createDirectiveLoader();

  const readTrack = memoize(({ file, json }: Manifest): Track | undefined => {
    const declared = (json['backtrail'] as { track?: unknown } | null | undefined)?.track;
    if (declared === undefined) return undefined;
    return isUserFile(file)
      ? validateTrack(declared, file)
      : ignoreConfigError(() => validateTrack(declared, file));
  });

  /** @param rootFields The dependency fields to follow in `root`. */
  function collectTracks(root: Manifest, rootFields: string[]): SourcedOptions[] {
    const declarations: SourcedOptions[] = [];
    const queue = new Set([root]);
    for (const manifest of queue) {
      const { file, json } = manifest;
      const track = readTrack(manifest);
      // A user's manifest may gain a declaration later, so it is always a dependency of the build cache.
      if (track || isUserFile(file)) declarations.push({ track, sources: [file] });
      if (!isUserFile(file)) continue;
      const fields = file === root.file ? rootFields : RUNTIME_FIELDS;
      for (const name of fields.flatMap((field) => Object.keys(json[field] ?? {}))) {
        const dependency = manifests.findInstalled(dirname(file), name);
        if (dependency) queue.add(dependency);
      }
    }
    return declarations;
  }
  const getOwnerTracks = memoize((manifest: Manifest) => collectTracks(manifest, ALL_FIELDS));
  const getLibraryTracks = memoize((manifest: Manifest) => collectTracks(manifest, RUNTIME_FIELDS));

  return (packageNames, file) => {
    const directory = dirname(file);
    const owner = manifests.findOwner(directory);
    // A package can import itself by name.
    const imported = packageNames.flatMap(
      (name) => (name === owner?.json['name'] ? owner : manifests.findInstalled(directory, name)) ?? [],
    );
    return [
      ...(owner ? getOwnerTracks(owner) : []),
      ...imported.flatMap((manifest) => [...getLibraryTracks(manifest), ...loadDirectives(manifest)]),
    ];
  };
}

/** The names of the packages that `code` may import. It runs before any parser loads, so it can report too many. */
export function findImportedPackages(code: string): string[] {
  const names = new Set<string>();
  for (let match; (match = IMPORTED_PACKAGE.exec(code));) names.add(match[1]!);
  return [...names];
}
