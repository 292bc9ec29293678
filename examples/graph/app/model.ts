import { add, constant, input, keepName, matMul, relu, type GraphNode } from '@backtrail/example-graph';

export function buildModel(weights: number[][]): GraphNode {
  const features = input('features', 2);
  const kernel = constant(weights);
  const hidden = relu(matMul(features, kernel));
  keepName(hidden);
  return add(hidden, input('offsets', 1));
}
