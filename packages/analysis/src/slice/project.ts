import {
  findPathAt,
  findWordOffsets,
  parse,
  unwrap,
  walk,
  type NodeOfType,
  type Path,
} from '@backtrail/compiler';
import { LineTable } from '@backtrail/frame/line-table';
import type { Node } from './values.ts';

/** How the analysis sees a program's files. */
export interface ProjectHost {
  /** The text of one of the user's files, or undefined if it cannot be read or is not the text that ran. */
  readSource(file: string): string | undefined;
  /** The user's file that an import names. Undefined for a package, a built-in module or a missing file. */
  resolveImport(specifier: string, importer: string): string | undefined;
  /** The user's files that are part of the program. They are searched for callers and assignments. */
  listFiles(): readonly string[];
}

export interface Module {
  readonly file: string;
  readonly text: string;
  readonly lines: LineTable;
  readonly root: Path<NodeOfType<'Program'>>;
}

/** Files and characters that one analysis may parse. */
const MAX_FILES = 40;
const MAX_CHARACTERS = 500_000;
/** Files that one search may add. */
const MAX_SEARCH_FILES = 10;
const MAX_QUOTE_LENGTH = 60;
/** In a file with no import or export, the parser would take this for a call of a function named `await`. */
const TOP_LEVEL_AWAIT = /^(?![\s/*])(?:(?!async).)*?\bawait\s*[([]/m;
export const COMPONENT: RegExp = /\.(?:vue|svelte)$/;
export const SCRIPT: RegExp = /\.(?:[cm]?[jt]sx?|vue|svelte)$|[\\/][^\\/.]+$/;

/** The files that one analysis has parsed. */
export class Project {
  readonly host: ProjectHost;
  readonly #modules = new Map<string, Module | undefined>();
  readonly #modulesByRoot = new Map<Node, Module>();
  readonly #sources = new Map<string, string | undefined>();
  #files: readonly string[] | undefined;
  /** The text of each of `files`. */
  #texts: readonly string[] | undefined;
  #characterCount = 0;

  constructor(host: ProjectHost) {
    this.host = host;
  }

  get parsedModules(): Module[] {
    return [...this.#modulesByRoot.values()];
  }

  get files(): readonly string[] {
    return (this.#files ??= this.host.listFiles());
  }

  readSource(file: string): string | undefined {
    return this.#sources.getOrInsertComputed(file, () => this.host.readSource(file)?.replace(/^\uFEFF/, ''));
  }

  /** Undefined for a file that cannot be read or parsed, or is beyond the limits. */
  loadModule(file: string): Module | undefined {
    return this.#modules.getOrInsertComputed(file, () => {
      const text = SCRIPT.test(file) ? this.readSource(file) : undefined;
      if (
        text === undefined ||
        this.#modulesByRoot.size >= MAX_FILES ||
        this.#characterCount + text.length > MAX_CHARACTERS
      )
        return undefined;
      this.#characterCount += text.length;
      const name = file.replace(COMPONENT, '.mts');
      const { program, errors } = parse(
        text,
        TOP_LEVEL_AWAIT.test(text) ? name.replace(/\.([jt]sx?)$/, '.m$1') : name,
      );
      if (errors.length > 0) return undefined;
      const module = { file, text, lines: new LineTable(text), root: { node: program, parent: undefined } };
      this.#modulesByRoot.set(program, module);
      return module;
    });
  }

  getModule(path: Path): Module {
    while (path.parent) path = path.parent;
    return this.#modulesByRoot.get(path.node)!;
  }

  getText(path: Path, { start, end }: Node = path.node): string {
    return this.getModule(path).text.slice(start, end);
  }

  /** A node's text for a sentence: in backticks, with call arguments and string contents left out. */
  quote(path: Path, wrapped: Node = path.node): string {
    const node = unwrap(wrapped);
    const { text } = this.getModule(path);
    let quoted = '';
    let offset = node.start;
    const omitted: [start: number, end: number, replacement: string][] = [];
    walk({ node, parent: path }, ({ node: each, parent }) => {
      const owner = parent!.node;
      const args = each !== node && 'arguments' in owner ? (owner.arguments as Node[]) : [];
      if (args.includes(each)) {
        if (each === args[0]) omitted.push([each.start, owner.end - 1, '…']);
        return false;
      }
      const isKey = owner.type === 'MemberExpression' && owner.property === each;
      if (
        each.type === 'TemplateLiteral' ||
        (each.type === 'Literal' && typeof each.value === 'string' && !isKey)
      ) {
        omitted.push([each.start, each.end, "'…'"]);
        return false;
      }
      if (each.type === 'TSNonNullExpression') omitted.push([each.end - 1, each.end, '']);
      return true;
    });
    for (const [start, end, replacement] of omitted.sort((a, b) => a[0] - b[0])) {
      quoted += text.slice(offset, start) + replacement;
      offset = end;
    }
    quoted = (quoted + text.slice(offset, node.end)).replace(/\s*\n\s*/g, '');
    return `\`${quoted.length > MAX_QUOTE_LENGTH ? `…${quoted.slice(-MAX_QUOTE_LENGTH).toWellFormed()}` : quoted}\``;
  }

  /** The modules whose text matches `pattern`. `isComplete` is false if some had to be left out. */
  searchModules(pattern: string | RegExp): { modules: Module[]; isComplete: boolean } {
    const isMatch = (text: string): boolean =>
      typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text);
    const texts = (this.#texts ??= this.files.map((file) => this.host.readSource(file) ?? ''));
    const modules = this.parsedModules.filter(({ text }) => isMatch(text));
    const others = this.files.filter((file, index) => isMatch(texts[index]!) && !this.#modules.get(file));
    const added = others.slice(0, MAX_SEARCH_FILES).flatMap((file) => this.loadModule(file) ?? []);
    return { modules: [...modules, ...added], isComplete: added.length === others.length };
  }

  /** The identifiers named `name` in `module`, properties included. */
  findIdentifiers({ root, text }: Module, name: string): Path[] {
    return findWordOffsets(text, root.node, name)
      .map((offset) => findPathAt(root, offset))
      .filter(({ node }) => node.type.endsWith('Identifier'));
  }
}
