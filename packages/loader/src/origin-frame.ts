// An error that is caught where it was thrown has no trail, so nothing else rewrites its stack.
import { parseSymptom } from '@backtrail/analysis/symptom';
import { parseStack } from '@backtrail/frame';
import { isDisabled, tryCall } from '@backtrail/frame/internal';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import { trailOf } from '@backtrail/origins/register';
import type { LoadedFiles } from './loaded-files.ts';
import defer * as clues from '@backtrail/analysis/clues';
import defer * as stacks from '@backtrail/errors/stack';

const MAX_CACHED_STACKS = 1000;

// Captured at load time, since the program may replace the global.
const { getOwnPropertyDescriptor } = Object;

/** Creates a function that adds the origin of a bad value, or a blamed line, to the text of a stack. */
export function createOriginAppender(files: LoadedFiles): (error: object, stack: string) => string {
  const extended = new Map<string, string>();
  const readSource = (file: string): string | undefined => files.getByPath(file)?.source;

  function appendOrigin(error: object, stack: string): string {
    if (trailOf(error).length > 0) return stack;
    const message: unknown = getOwnPropertyDescriptor(error, 'message')?.value;
    if (typeof message !== 'string') return stack;
    // These tests read no global, and are cheaper than hashing the stack.
    const hasSymptom = !!parseSymptom(message);
    if (!(hasSymptom || isCreatedByPackage(message, stack)) || isDisabled()) return stack;
    if (extended.size >= MAX_CACHED_STACKS) extended.clear();
    return extended.getOrInsertComputed(stack, () =>
      withOriginalGlobals(() =>
        hasSymptom || isAboutName(message, stack)
          ? stacks.extendStack(error as Error, stack, { readSource })
          : stack,
      ),
    );
  }

  return (error, stack) => tryCall(() => appendOrigin(error, stack)) ?? stack;
}

function isCreatedByPackage(message: string, stack: string): boolean {
  const innermostFrame = /\n {4}at .*/.exec(stack.slice(stack.indexOf(message) + message.length))?.[0];
  return !!innermostFrame?.includes('node_modules');
}

/** Whether `message` rejects a name, and `stack` has a call of the user's. */
function isAboutName(message: string, stack: string): boolean {
  if (!parseStack({ message, stack }).lastUserFrame()) return false;
  const { names, isAboutData } = clues.parseClues([{ name: '', message }]);
  return !isAboutData && names.some(({ isWeak }) => !isWeak);
}
