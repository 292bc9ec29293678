export class TreeNode {
  next = this;
  depth = 0;

  accept(visitor) {
    this.depth++;
    return visitor.visitNode(this);
  }
}
