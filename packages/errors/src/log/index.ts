export { LogLimitError } from './limits.ts';
export { LogReader, readLog, type LogOptions } from './reader.ts';
