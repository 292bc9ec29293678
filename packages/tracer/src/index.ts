export type { ApiConfig } from './intercept/api-list.ts';
export { interceptApis, type Interception, type InterceptOptions } from './intercept/intercept.ts';
export type { Api, ApiCall, Locate, Observer } from './intercept/observer.ts';
export type { Call, Entry, Value } from './lines/call.ts';
export { describeValue, type DescribeOptions, type Describer } from './lines/describe.ts';
export { formatCall, formatValue } from './lines/format.ts';
export { CallSyntaxError, parseCall } from './lines/parse.ts';
export { readCalls, type ReadCall, type TraceSource } from './lines/read.ts';
