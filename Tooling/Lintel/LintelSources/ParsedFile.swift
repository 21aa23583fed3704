import LintelManifest
import LintelSyntax

/// A Swift file with all of its facts.
package struct ParsedFile: Sendable {
  package let path: String
  package let scope: SourceScope
  package let facts: FileFacts
  /// For each import, the module of this repository that it means.
  package let targets: [Module?]

  package init(_ file: SourceFile, facts: FileFacts, targets: [Module?]) {
    path = file.path
    scope = file.scope
    self.facts = facts
    self.targets = targets
  }
}
