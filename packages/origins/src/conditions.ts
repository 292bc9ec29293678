import type { Frame } from '@backtrail/frame';
import type { Site } from './site.ts';
import { state } from './state.ts';

/**
 * Called when user code uses `value`, the result of the call at `site`, as a condition.
 *
 * @param isDirect False if `value` reaches the condition through a `const`.
 */
export type ConditionListener = (value: object, site: Site, isDirect: boolean, condition: Frame) => void;

export const conditionListeners: Set<ConditionListener> = (state.conditionListeners ??= new Set());

/**
 * For a preset whose library has boolean-like objects, which are always truthy.
 *
 * @returns A function that removes the listener.
 */
export function onCondition(listener: ConditionListener): () => void {
  state.hasPreset = true;
  conditionListeners.add(listener);
  return () => void conditionListeners.delete(listener);
}
