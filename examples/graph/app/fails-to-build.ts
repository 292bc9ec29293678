import { buildModel } from './model.ts';

// Three rows of weights, for two features.
buildModel([[1], [2], [3]]);
