export { replay, type ReplayOptions } from './replay.ts';
export { ReplayError, type Outcome, type ReplayResult, type ValueKind } from './result.ts';
