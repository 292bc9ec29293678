modules:
  graph: '@backtrail/example-graph'
apis:
  - graph.matMul
  - graph.add
  - graph.relu
