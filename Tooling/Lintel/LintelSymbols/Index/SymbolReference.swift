import LintelManifest
import LintelSyntax

/// One declaration of one file. Unlike a `DeclarationID`, it stays valid when the index reads more files.
package struct SymbolReference: Hashable, Sendable {
  package let file: OutlinedFile
  /// Its index in the file's tree.
  let index: Int

  package var syntax: DeclarationSyntax { file.syntax.declarations[index] }
  package var name: Name { syntax.name }
  package var kind: DeclarationKind { syntax.kind }
  package var module: Module { file.module }

  /// Its name as it is written.
  package var spelling: String {
    name == .absent ? "" : file.syntax.spelling(at: Int(syntax.nameStart))
  }

  /// Its name under its types: `Card.number`.
  package var qualifiedName: String {
    let names = sequence(first: self, next: \.parent).map(\.spelling)
    return names.reversed().filter { !$0.isEmpty }.joined(separator: ".")
  }

  /// The declaration that it is inside. Nil at file scope.
  package var parent: SymbolReference? {
    syntax.parent > 0 ? SymbolReference(file: file, index: Int(syntax.parent)) : nil
  }

  package var members: [SymbolReference] {
    file.syntax.members(of: index).map { SymbolReference(file: file, index: $0) }
  }

  /// Its access level, as the types around it narrow that.
  package var access: AccessLevel {
    if kind == .extension { return syntax.writtenAccess ?? .public }
    guard let parent, parent.kind != .extension else { return syntax.access }
    return min(syntax.access, parent.access)
  }

  /// Whether it is an operator, or the function of one.
  package var isOperator: Bool { kind == .operator || syntax.traits.contains(.isOperator) }

  /// Whether it is an extension that lists a protocol.
  package var isConformance: Bool { kind == .extension && syntax.traits.contains(.hasInheritance) }
}
