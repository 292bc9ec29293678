import type { Editor } from '../editor.ts';
import { createFailureHelpers } from './runtime/failures.ts';
import { createShapeHelpers } from './runtime/shapes.ts';

/** Embeds `create`, which takes the globals, the failure helpers, the shape helpers and then `inputs`. */
export function embedChecker(
  edit: Pick<Editor, 'embedInFile'>,
  create: (...inputs: never[]) => unknown,
  ...inputs: string[]
): string {
  const helpers = [createFailureHelpers, createShapeHelpers].map((helper) =>
    edit.embedInFile(helper, 'globalThis'),
  );
  return edit.embedInFile(create, 'globalThis', ...helpers, ...inputs);
}
