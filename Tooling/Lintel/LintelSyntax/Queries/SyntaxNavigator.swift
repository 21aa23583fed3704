/// A tree with the parent of each node, for the questions that look outward from a node.
package struct SyntaxNavigator: Sendable {
  package let tree: SyntaxTree
  private let parents: [Int32]

  var nodes: UncheckedView<SyntaxNode> { tree.nodes.view }

  package init(_ tree: SyntaxTree) {
    self.tree = tree
    let nodes = tree.nodes.view
    var parents = [Int32](repeating: 0, count: nodes.count)
    for parent in nodes.indices {
      for child in nodes.children(of: parent) { parents[child] = Int32(truncatingIfNeeded: parent) }
    }
    self.parents = parents
  }

  /// The file is its own parent.
  func parent(of node: Int) -> Int { Int(parents[node]) }

  /// The nodes around this one, from its parent to the file.
  func ancestors(of node: Int) -> some Sequence<Int> {
    sequence(first: parent(of: node)) { $0 == 0 ? nil : parent(of: $0) }
  }

  func sibling(before node: Int) -> Int? {
    let parent = parent(of: node)
    return node > parent + 1 ? child(of: parent, holding: node - 1) : nil
  }

  func sibling(after node: Int) -> Int? {
    let next = nodes.end(of: node)
    return next < nodes.end(of: parent(of: node)) ? next : nil
  }

  func lastChild(of node: Int) -> Int? {
    nodes[node].size > 1 ? child(of: node, holding: nodes.end(of: node) - 1) : nil
  }

  func isOnlyChild(_ node: Int) -> Bool { nodes[node].size + 1 == nodes[parent(of: node)].size }

  private func child(of outer: Int, holding descendant: Int) -> Int {
    var child = descendant
    while parent(of: child) > outer { child = parent(of: child) }
    return child
  }
}
