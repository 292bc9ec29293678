import { serveTasks } from './serve.js';
import { TreeNode } from './tree.js';

await serveTasks({
  overflow() {
    const root = new TreeNode();
    try {
      root.accept({
        visitNode(node) {
          return node.next.accept(this);
        },
      });
    } catch {
      return root.depth;
    }
  },
});
