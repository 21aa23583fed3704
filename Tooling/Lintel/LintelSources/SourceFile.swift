import LintelManifest
import LintelSyntax

package enum Language: Sendable {
  case swift, objectiveC

  /// The language of a file with this name, or nil if it has no imports to read.
  package init?(fileName name: String) {
    if name.hasSuffix(".swift") {
      self = .swift
    } else if name.hasSuffix(".h") || name.hasSuffix(".m") || name.hasSuffix(".mm") {
      self = .objectiveC
    } else {
      return nil
    }
  }

  package func imports(of source: SourceText) -> [Import] {
    self == .swift ? source.swiftImports : source.objectiveCImports
  }
}

/// A source file and the part of a module that it belongs to.
package final class SourceFile: Sendable {
  /// The path from the repository's root.
  package let path: String
  package let language: Language
  package let scope: SourceScope

  package init(path: String, language: Language, scope: SourceScope) {
    self.path = path
    self.language = language
    self.scope = scope
  }
}
