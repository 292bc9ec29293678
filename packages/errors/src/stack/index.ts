export type { StackRewriter } from '../core/state.ts';
export { extendStack } from './extend-stack.ts';
export { getOriginalStack, rewriteStackOnRead } from './lazy-stack.ts';
