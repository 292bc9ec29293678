// What a module that was lowered to CommonJS calls as it starts.
import { createRequire, isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';

type Exports = Record<string, unknown>;

/** The method of a CommonJS module that gives its {@link Linker}. */
export const LINKER: unique symbol = Symbol.for('backtrail.linker.v1');

const { create, defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf, hasOwn } =
  Object;

export class Linker {
  readonly #module: NodeJS.Module;
  readonly #exports: Exports;
  readonly #isMutable: boolean;
  #meta: object | undefined;

  /** @param isMutable Whether an export can be assigned and redefined, as a test's spy requires. */
  constructor(module: NodeJS.Module, isMutable = false) {
    this.#isMutable = isMutable;
    this.#module = module;
    this.#exports = module.exports as Exports;
  }

  defineExport(name: string, get: () => unknown): void {
    this.#defineGetter(this.#markEsModule(), name, get, true);
  }

  exportAll(from: unknown): void {
    this.#forwardProperties(this.#markEsModule(), from, 'default');
  }

  /** As for a required ES module, an export named `'module.exports'` becomes the result of `require`. */
  replaceExports(): void {
    this.#module.exports = this.#exports['module.exports'];
  }

  /** The value of `import * as`. Plain CommonJS is its own default export. */
  toNamespace(exports: unknown): unknown {
    if ((exports as Exports | undefined)?.['__esModule']) return exports;
    const namespace = create(
      exports === null || exports === undefined ? null : getPrototypeOf(exports),
    ) as Exports;
    return this.#forwardProperties(
      defineProperty(namespace, 'default', { value: exports, enumerable: true }),
      exports,
    );
  }

  get meta(): object {
    const { filename, id } = this.#module;
    const url = pathToFileURL(filename).href;
    const resolve = (specifier: string): string => {
      if (isBuiltin(specifier)) return specifier.replace(/^(?:node:)?/, 'node:');
      if (/^\.{0,2}\//.test(specifier) || URL.canParse(specifier)) return new URL(specifier, url).href;
      return pathToFileURL(createRequire(filename).resolve(specifier)).href;
    };
    return (this.#meta ??= { dirname: dirname(filename), filename, main: id === '.', resolve, url });
  }

  #markEsModule(): Exports {
    if (!hasOwn(this.#exports, '__esModule')) defineProperty(this.#exports, '__esModule', { value: true });
    return this.#exports;
  }

  #forwardProperties(to: Exports, from: unknown, except?: string): Exports {
    if (Object(from) !== from) return to;
    for (const name of getOwnPropertyNames(from)) {
      if (name === except || hasOwn(to, name)) continue;
      const { enumerable } = getOwnPropertyDescriptor(from, name)!;
      this.#defineGetter(to, name, () => (from as Exports)[name], enumerable);
    }
    return to;
  }

  #defineGetter(target: Exports, name: string, get: () => unknown, enumerable: boolean | undefined): void {
    const set = this.#isMutable
      ? (value: unknown) => defineProperty(target, name, { value, writable: true })
      : undefined;
    defineProperty(target, name, { get, set, enumerable, configurable: this.#isMutable });
  }
}
