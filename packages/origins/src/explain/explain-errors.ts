import { explain } from './explain.ts';
import { addOriginsExplainer } from './explainer.ts';

/** Gives the reports of this thread their trails, presets' culprits and tensor operands. A second call does nothing. */
export function explainErrors(): void {
  addOriginsExplainer(explain);
}
