import { findSourceMap } from 'node:module';
import type { Compiled } from './compile.ts';
import type { Position } from '@backtrail/frame/line-table';
import type { LoadedFiles } from './loaded-files.ts';

/** V8 infers a function's name from the callees and assignments around it, which may include generated ones. */
const GENERATED_NAME = /\.?(?:<computed>\.)?_bt\d*_(?:await|promise|site|sites\.(?:\d+|<computed>))(?=\.|$)/g;
const EVAL_ORIGIN = /\((?!eval at )(.+):(\d+):(\d+)\)+$/;

/** V8's call site in a compiled file, with the positions of the source. The source map is loaded on first use. */
export class OriginalSite {
  readonly #site: NodeJS.CallSite;
  readonly #compiled: Compiled;
  readonly #files: LoadedFiles;
  /** The location in the compiled code. For evaluated code, it is that of the `eval` call. */
  readonly #generated: Position & { readonly name: string };
  #position: Position | undefined | null = null;

  private constructor(
    site: NodeJS.CallSite,
    compiled: Compiled,
    files: LoadedFiles,
    generated: Position & { name: string },
  ) {
    this.#site = site;
    this.#compiled = compiled;
    this.#files = files;
    this.#generated = generated;
  }

  /**
   * Gives each site in a compiled file the positions of its source.
   *
   * @param isForNode They go to Node's own formatter, which follows a file's map itself under `--enable-source-maps`.
   */
  static mapAll(sites: NodeJS.CallSite[], files: LoadedFiles, isForNode = false): NodeJS.CallSite[] {
    const loaded = files.byName;
    return sites.map((site) => {
      // Hooks that call one another must not map twice.
      if (#site in site) return site;
      const file = site.getFileName();
      const origin = !file && site.isEval() ? EVAL_ORIGIN.exec(site.getEvalOrigin() ?? '') : null;
      const name = origin?.[1] ?? file ?? '';
      const compiled = loaded.get(name);
      if (!compiled || compiled.code === compiled.source) return site;
      if (isForNode && compiled.hasMap && process.sourceMapsEnabled && findSourceMap(name)) return site;
      const line = Number(origin?.[2] ?? site.getLineNumber());
      const column = Number(origin?.[3] ?? site.getColumnNumber());
      OriginalSite.#delegateMethods(site);
      return new OriginalSite(site, compiled, files, { name, line, column }) as unknown as NodeJS.CallSite;
    });
  }

  /** Whether a site is in generated code that has no source position. */
  static isSynthetic(site: object): boolean {
    return #site in site && !site.#getOriginal();
  }

  getLineNumber(): number | null {
    return this.#site.isEval() ? this.#site.getLineNumber() : (this.#getOriginal()?.line ?? null);
  }

  getColumnNumber(): number | null {
    return this.#site.isEval() ? this.#site.getColumnNumber() : (this.#getOriginal()?.column ?? null);
  }

  getEnclosingLineNumber(): number | null {
    return this.#getEnclosing()?.line ?? null;
  }

  getEnclosingColumnNumber(): number | null {
    return this.#getEnclosing()?.column ?? null;
  }

  getEvalOrigin(): string | undefined {
    const origin = this.#site.getEvalOrigin();
    return origin && this.#mapText(origin);
  }

  getFunctionName(): string | null {
    return this.#site.getFunctionName()?.replace(GENERATED_NAME, '').replace(/^\./, '') || null;
  }

  toString(): string {
    const text = this.#mapText((this.#site as { toString(): string }).toString());
    const inferredName = this.#site.getFunctionName();
    if (!inferredName?.includes('_bt')) return text;
    return text
      .replace(inferredName, () => this.getFunctionName() ?? '<anonymous>')
      .replace(/^((?:async )?)<anonymous> \((.*)\)$/, '$1$2');
  }

  #getOriginal(): Position | undefined {
    if (this.#position === null)
      this.#position = this.#files.getOriginalPosition(
        this.#compiled,
        this.#generated.line,
        this.#generated.column,
      );
    return this.#position;
  }

  #getEnclosing(): Position | undefined {
    const [line, column] = [this.#site.getEnclosingLineNumber()!, this.#site.getEnclosingColumnNumber()!];
    return this.#site.isEval()
      ? { line, column }
      : this.#files.getOriginalPosition(this.#compiled, line, column);
  }

  #mapText(text: string): string {
    const { name, line, column } = this.#generated;
    const original = this.#getOriginal();
    return text.replace(`${name}:${line}:${column}`, () =>
      original ? `${name}:${original.line}:${original.column}` : name,
    );
  }

  /** Delegates the remaining methods of V8's call sites. They are on the prototype, from which some hooks copy them. */
  static #delegateMethods(site: NodeJS.CallSite): void {
    const { prototype } = OriginalSite;
    if ('getFileName' in prototype) return;
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(site)) as 'getFileName'[]) {
      if (Object.hasOwn(prototype, name)) continue;
      const value = function (this: OriginalSite): unknown {
        return this.#site[name]();
      };
      Object.defineProperty(prototype, name, { value, configurable: true, writable: true });
    }
  }
}
