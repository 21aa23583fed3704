import LintelDeclarations
import LintelManifest
import LintelSupport
import LintelSyntax

/// A declaration that is dead, that only tests use, or that is more visible than it needs to be.
package struct UnusedItem: Sendable {
  package enum Problem: Sendable {
    case dead, testOnly, needlesslyPublic
  }

  package let problem: Problem
  let id: DeclarationID
  package let scope: SourceScope
  package let location: Location
  /// Its name under its types, without labels: `Card.mask`.
  package let symbol: String
  /// What it is, such as "struct" or "enum case".
  package let noun: String
  package let isType: Bool
  package let access: AccessLevel
  /// How many lines it has in each file. Those of a type include its extensions.
  package let lines: [(path: String, count: Int)]
  /// Why it has to be changed by hand, if it has.
  package let obstacle: String?

  package var lineCount: Int { lines.reduce(0) { $0 + $1.count } }
}

extension DeclarationKind {
  var noun: String {
    self == .enumCase ? "enum case" : String(describing: self)
  }
}
