// The run-time for code that was compiled with `origins: true`. Import it before that code.
import { extendStack } from '@backtrail/errors/stack';
import { explainErrors } from './explain/explain-errors.ts';
import { installRuntime } from './runtime/install.ts';
import { createFullFile } from './runtime/full-file.ts';
import { setStackWriter, StackWriterRank } from './stack-writer.ts';

installRuntime(createFullFile, true);
explainErrors();
setStackWriter(extendStack, StackWriterRank.blame);

export { needsRecords } from './running.ts';
export { trailOf } from './trail.ts';
