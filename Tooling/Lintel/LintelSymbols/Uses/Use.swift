import LintelManifest
import LintelSupport
import LintelSyntax

/// A name in a file, with the declaration of the repository that it means.
package struct Use: Sendable {
  package let name: String
  package let offset: Int
  package let line: Int
  package let declaration: SymbolReference
  /// Where the module's name stands, in `Cards.Card`.
  package let qualifier: Range<Int>?
  /// Whether it is declared inside a type of its own module, so that it comes and goes with that type.
  package let isNested: Bool

  /// The module that declares it, which may be a folder module.
  package var module: Module { declaration.file.scope.module }
}

extension SymbolIndex {
  /// The names in the file that surely mean a declaration of another module, in order. Its unit must have been loaded.
  package func uses(in file: OutlinedFile) throws -> [Use] {
    try resolvedNames(in: file, includesOwnUnit: false)
  }

  /// The names in the file that surely mean a declaration of the repository, its own module included.
  package func resolvedNames(in file: OutlinedFile) throws -> [Use] {
    try resolvedNames(in: file, includesOwnUnit: true)
  }

  private func resolvedNames(in file: OutlinedFile, includesOwnUnit: Bool) throws -> [Use] {
    let built = symbolTable
    guard let viewpoint = viewpoint(of: file, in: built.table) else { return [] }
    let facts = try facts(of: file)
    var resolver = NameResolver(
      of: file, facts: facts, from: viewpoint, in: self, includesOwnUnit: includesOwnUnit)
    var matches = resolver.resolveAll()
    matches.sort { $0.identifier.offset < $1.identifier.offset }
    let lines = facts.source.lines(at: matches.map { $0.identifier.offset })
    return zip(matches, lines).map { match, line in
      let isMember = built.table.rows[match.declaration].parent != .missing
      return Use(
        name: facts.spelling(of: match.identifier),
        offset: match.identifier.offset,
        line: line,
        declaration: built.table.reference(to: match.declaration),
        qualifier: match.qualifier.map { $0.offset..<$0.end },
        isNested: isMember && !built.table.isAddedByExtension(match.declaration))
    }
  }

  /// The types of the repository that an extension extends.
  package func types(extendedBy body: SymbolReference) -> [SymbolReference] {
    guard body.kind == .extension else { return [] }
    let built = symbolTable
    guard let id = built.table.id(of: body) else { return [] }
    return built.table.extensions.extendedTypes[id].map(built.table.reference)
  }

  /// A type's own declaration, and its extensions in the units that have been loaded.
  package func bodies(of type: SymbolReference) -> [SymbolReference] {
    let built = symbolTable
    guard let id = built.table.id(of: type) else { return [type] }
    return built.table.bodies(of: id).map(built.table.reference)
  }

  /// Whether it is a member that its module adds to a type from elsewhere.
  package func isAddedByExtension(_ symbol: SymbolReference) -> Bool {
    guard symbol.parent?.kind == .extension else { return false }
    let built = symbolTable
    return built.table.id(of: symbol).map(built.table.isAddedByExtension) ?? false
  }

  /// The symbol as a message names it: `Card`, `Card.number`, or "a conformance of Card".
  package func describe(_ symbol: SymbolReference) throws -> String {
    let facts = try facts(of: symbol.file)
    let nesting = sequence(first: symbol, next: \.parent)
    let names = nesting.map { facts.spelling(of: $0.symbol.identifier) }
    let path = names.reversed().filter { !$0.isEmpty }.joined(separator: ".")
    guard symbol.kind == .extension else { return path }
    return "a conformance\(path.isEmpty ? "" : " of \(path)")"
  }
}
