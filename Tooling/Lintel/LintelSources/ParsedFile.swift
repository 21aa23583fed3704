import LintelManifest
import LintelSyntax

/// A Swift file with its syntax tree.
package struct ParsedFile: Sendable {
  package let path: String
  package let scope: SourceScope
  package let tree: SyntaxTree
  /// For each import, the module of this repository that it means.
  package let targets: [Module?]

  package init(_ file: SourceFile, tree: SyntaxTree, targets: [Module?]) {
    path = file.path
    scope = file.scope
    self.tree = tree
    self.targets = targets
  }
}
