import { compile } from '@backtrail/example-graph';
import { buildModel } from './model.ts';

const predict = compile(buildModel([[1], [2]]));
const row = [3, 4];

// Three offsets, for two rows.
predict({ features: [row, row], offsets: [[1], [2], [3]] });
