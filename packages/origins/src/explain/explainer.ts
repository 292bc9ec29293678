import { addExplainer, type Explainer } from '@backtrail/errors/data';
import { state } from '../state.ts';

/** A second call, from any installed copy, does nothing. */
export function addOriginsExplainer(explainer: Explainer): void {
  if (state.hasExplainer) return;
  addExplainer(explainer);
  state.hasExplainer = true;
}
