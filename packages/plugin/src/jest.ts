// `transform: { '\\.[jt]sx?$': '@backtrail/plugin/jest' }`
export { createTransformer, type JestOptions } from './jest/transformer.ts';
