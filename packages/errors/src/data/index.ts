export { addExplainer, attachErrorData, getErrorData } from './attach.ts';
export { findProperty } from '../core/data-property.ts';
export { mergeTrail } from './merge-trail.ts';
export type {
  BadValue,
  ErrorData,
  ErrorText,
  Evidence,
  Explainer,
  ExplainerContext,
  FailedCall,
  MergedErrorData,
  Origin,
  OriginEvent,
} from '../core/error-data.ts';
