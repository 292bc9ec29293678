// What the loader and the plugin need. It is not part of the public interface.
export { createRepeatFilter, onUncaught } from './handlers/browser-events.ts';
export { setStackWriter, StackWriterRank } from './stack-writer.ts';
export { onWarning } from './warning-listeners.ts';
export { discardUnfinishedCall } from './candidates.ts';
