// The run-time for code that was compiled with `origins: 'trails'`.
import { installRuntime } from './runtime/install.ts';
import { createTrailFile } from './runtime/trail-file.ts';
import { appendTrail } from './append-trail.ts';
import { setStackWriter, StackWriterRank } from './stack-writer.ts';

installRuntime(createTrailFile, false);
setStackWriter(appendTrail, StackWriterRank.trails);
