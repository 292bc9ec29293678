export { canCompleteNormally } from './flow/flow-analysis.ts';
export { ReachingDefinitions } from './flow/reaching-definitions.ts';
export { instrumentFile, type OriginOptions } from './origins/add-origins.ts';
export { inSequence, type TransformStep } from './sequence.ts';
export { isGeneratedInput, stampCallSites, type StampOptions } from './stamp/stamp.ts';
export { type Track } from './stamp/track.ts';
export { getExportName, getImportedMember, type ImportedValue } from './syntax/imports.ts';
export { generateHelperCheck, generateMarkerHelper } from './syntax/helper-check.ts';
export { hasForeignDirective, isMatchedByText } from './syntax/other-tools.ts';
export { NESTING_LIMIT_MESSAGE } from './syntax/limits.ts';
export { SYMBOL_EXPRESSION } from './syntax/intrinsics.ts';
export { parse, withParseResult } from './syntax/parse.ts';
export { visitorKeys } from 'oxc-parser';
export {
  getChildren,
  findClosest,
  contains,
  findIndexAt,
  isCodeUnit,
  isFunction,
  isLoop,
  getLabels,
  findPathAt,
  getStaticKey,
  getStaticString,
  unwrap,
  walk,
  findOutermostWrapper,
  type FunctionNode,
  type LoopNode,
  type NodeOfType,
  type Path,
} from './syntax/path.ts';
export { isVariableReference, findReferences, findWrite } from './syntax/references.ts';
export { getBoundNames, findBinding, type Binding, type Identifier } from './syntax/scope.ts';
export {
  SourceFile,
  type OriginalPosition,
  type Output,
  type Range,
  type SourceMap,
} from './syntax/source-file.ts';
export { findWordOffsets } from './syntax/words.ts';
export { skipTrivia } from './syntax/trivia.ts';
export { Writer } from './syntax/writer.ts';
export { TransformError, type Problem, type Span } from './syntax/transform-error.ts';
