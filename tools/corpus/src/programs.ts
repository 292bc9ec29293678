import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';

/** A line of a file, as `path:line`. */
export type LineLocation = string;

export interface Program {
  readonly name: string;
  readonly entry: string;
  readonly files: readonly string[];
  /** True where the running line is the faulty one, so the report must blame it. */
  readonly isControl: boolean;
  /** The line marked `// <- blame`. */
  readonly faultyLine: LineLocation;
  /** The lines marked `// <- origin`. */
  readonly origins: readonly LineLocation[];
  /** The environment variables that hold the URLs of the servers that it needs. */
  readonly servers: readonly string[];
}

const PROGRAMS_DIRECTORY = join(import.meta.dirname, '../programs');

/** Each directory of the corpus, except `support`, which holds the servers that programs share. */
export function listProgramDirectories(): string[] {
  return readdirSync(PROGRAMS_DIRECTORY, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'support')
    .map(({ name }) => join(PROGRAMS_DIRECTORY, name));
}

/**
 * The programs in `directory`. Each is a file, or a directory whose entry is named `main`.
 * An entry with no `// <- blame` line is a helper, and is omitted.
 */
export function findPrograms(directory: string): Program[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((item) => {
      const path = join(directory, item.name);
      if (!item.isDirectory()) return readProgram(parse(path).name, path, [path]);
      const files = readdirSync(path, { recursive: true, withFileTypes: true })
        .filter((file) => file.isFile())
        .map((file) => join(file.parentPath, file.name));
      const entry = files.find((file) => basename(file).startsWith('main.'));
      if (!entry) throw new Error(`${path} has no file named main.`);
      return readProgram(item.name, entry, files);
    })
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function readProgram(name: string, entry: string, files: string[]): Program[] {
  const lines = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .map((text, index) => ({ text, line: `${file}:${index + 1}` })),
  );
  const findMarkedLines = (marker: string): LineLocation[] =>
    lines.filter(({ text }) => text.includes(`// <- ${marker}`)).map(({ line }) => line);

  const [faultyLine, ...others] = findMarkedLines('blame');
  if (!faultyLine) return [];
  if (others.length > 0)
    throw new Error(`${name} must have one line marked "// <- blame"; found ${others.length + 1}.`);
  const servers = new Set(lines.flatMap(({ text }) => text.match(/\bCORPUS_\w+_URL\b/g) ?? []));
  const isControl = name.startsWith('control-');
  return [
    { name, entry, files, isControl, faultyLine, origins: findMarkedLines('origin'), servers: [...servers] },
  ];
}

/** The entries of `program.servers` that are unset in the environment. */
export function findMissingServers(program: Program): string[] {
  return program.servers.filter((name) => !process.env[name]);
}
