import type { FileArguments } from '../compiled-site.ts';

/** What a compiled file looks for as it starts. */
interface Runtime {
  readonly isFull: boolean;
  readonly file: (...args: FileArguments) => object;
}

const KEY = Symbol.for('backtrail.origins.v2');

/** Makes files that start from now on use `createFile`, unless a run-time that does as much is installed. */
export function installRuntime(createFile: Runtime['file'], isFull: boolean): void {
  const installed = (globalThis as { [KEY]?: Runtime })[KEY];
  if (installed && (installed.isFull || !isFull)) return;
  Reflect.defineProperty(globalThis, KEY, {
    value: { isFull, file: createFile },
    configurable: true,
    writable: true,
  });
}
