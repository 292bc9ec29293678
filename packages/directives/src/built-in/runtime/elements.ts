import type { EntryFunction, FailureHelpers, Globals } from './failures.ts';
import type { ShapeHelpers } from './shapes.ts';

/** The arguments of one `setElementType` call. */
export interface ElementDeclaration {
  readonly name: string;
  readonly dtype: unknown;
  readonly shape: unknown;
  readonly accepts: (value: unknown) => boolean;
}

export interface ElementChecker {
  getTypePredicate(dtype: unknown): ElementDeclaration['accepts'];
  /** Throws at the caller of `entryFunction` unless `value` matches `declaration`. */
  checkElement(
    entryFunction: EntryFunction,
    declaration: ElementDeclaration,
    indexOrLabel: number | string,
    value: unknown,
  ): void;
}

export function createElementChecker(
  { Map, Number, Object }: Globals,
  { throwTypeError, describeType }: FailureHelpers,
  shapes: ShapeHelpers,
): ElementChecker {
  const predicates = new Map<string, ElementDeclaration['accepts']>();
  const self = {
    getTypePredicate(dtype: unknown): ElementDeclaration['accepts'] {
      if (typeof dtype === 'function') return (value) => value != null && Object(value) instanceof dtype;
      if (!predicates.has(dtype as string))
        predicates.set(dtype as string, self.createTypePredicate(dtype as string));
      return predicates.get(dtype as string)!;
    },
    createTypePredicate(dtype: string): ElementDeclaration['accepts'] {
      const [, unsigned, bits] = /^(u?)int(\d+)$/.exec(dtype) ?? [];
      if (bits) {
        const low = unsigned ? 0 : -(2 ** (Number(bits) - 1));
        const high = low + 2 ** Number(bits);
        return (value) =>
          (Number.isInteger(value) || typeof value === 'bigint') &&
          (value as number) >= low &&
          (value as number) < high;
      }
      const type = /^b?float\d+$/.test(dtype) ? 'number' : dtype === 'bool' ? 'boolean' : dtype;
      return (value) => value !== null && typeof value === type;
    },
    /** The first value within `value` that is not of the declared type, boxed because it may be undefined. */
    findInvalidValue(value: unknown, declaration: ElementDeclaration, depth: number): [unknown] | undefined {
      if (declaration.accepts(value)) return undefined;
      if (shapes.isTensor(value)) return value.dtype === declaration.dtype ? undefined : [value];
      if (!shapes.isList(value) || depth > 32) return [value];
      for (const item of value) {
        const found = self.findInvalidValue(item, declaration, depth + 1);
        if (found) return found;
      }
      return undefined;
    },
    checkElement(entryFunction, declaration, indexOrLabel, value): void {
      const invalid = self.findInvalidValue(value, declaration, 0);
      let problem = invalid ? '' : shapes.describeMismatch(value, declaration.shape);
      if (invalid) {
        const expectedType =
          typeof declaration.dtype === 'function' ? declaration.dtype.name : (declaration.dtype as string);
        problem = `${Object.is(invalid[0], value) ? 'is' : 'holds'} ${describeType(invalid[0])}, not ${expectedType}`;
      }
      if (!problem) return;
      throwTypeError(
        entryFunction,
        `setElementType: ${typeof indexOrLabel === 'number' ? `element ${indexOrLabel}` : indexOrLabel} of ${declaration.name} ${problem}.`,
      );
    },
  } satisfies ElementChecker & Record<string, unknown>;
  return self;
}
