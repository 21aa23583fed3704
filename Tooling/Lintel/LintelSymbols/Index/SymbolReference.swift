import LintelManifest
import LintelSyntax

/// One symbol of one file.
package struct SymbolReference: Hashable, Sendable {
  package let file: OutlinedFile
  let index: Int

  package var symbol: Symbol { file.outline.symbols[index] }
  package var name: Name { symbol.name }
  package var kind: Declaration.Kind { symbol.kind }
  package var module: Module { file.module }

  /// The type or extension that it is a member of.
  package var parent: SymbolReference? {
    symbol.parent.map { SymbolReference(file: file, index: $0) }
  }

  /// The declaration or extension at file scope that it is, or is part of.
  package var outermost: SymbolReference { parent?.outermost ?? self }

  package var members: [SymbolReference] {
    file.symbols(in: file.outline.members(of: index))
  }

  /// Whether it is a struct, class, enum, actor or protocol.
  package var isNominalType: Bool { kind.hasMembers && kind != .extension }

  var signature: ArraySlice<Mention> { file.outline.signature(of: symbol) }

  /// The names after the colon of a type or extension.
  package var inheritedNames: [Name] {
    signature.filter { $0.roles == .inherited }.map(\.name)
  }

  /// Whether its access level lets the file name it. Tests may have `@testable`.
  func isAccessible(from user: OutlinedFile) -> Bool {
    switch symbol.access {
    case .private: file === user
    case .internal: file.unit == user.unit || user.scope.isTest || user.hasTestableImport
    case .package, .public: true
    }
  }
}
