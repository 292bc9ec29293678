// The Node version of `register`. The code that explains an error loads with the first report.
import defer * as errors from '@backtrail/errors';
import defer * as explainer from './explain/explain.ts';
import { addOriginsExplainer } from './explain/explainer.ts';
import { withOriginalGlobals } from '@backtrail/frame/original-globals';
import { cacheRepeatedStacks } from './repeated-stacks.ts';
import { installRuntime } from './runtime/install.ts';
import { installNodeHost } from './runtime/node-host.ts';
import { createFullFile } from './runtime/full-file.ts';
import { setStackWriter, StackWriterRank } from './stack-writer.ts';

installRuntime(createFullFile, true);
installNodeHost();
addOriginsExplainer((error, context) => explainer.explain(error, context));
setStackWriter(
  cacheRepeatedStacks((error, stack) => withOriginalGlobals(() => errors.translateStack(error, stack))),
  StackWriterRank.source,
);

export { needsRecords } from './running.ts';
export { trailOf } from './trail.ts';
