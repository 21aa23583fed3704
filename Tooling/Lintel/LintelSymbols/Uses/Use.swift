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

  package var module: Module { declaration.module }
}

extension SymbolIndex {
  /// The names in the file that surely mean a declaration of another module, in order. Its unit must have been loaded.
  package func uses(in file: OutlinedFile) throws -> [Use] {
    let uses = try resolvedNames(in: file, facts: facts(of: file), reach: reach(of: file))
    return uses.filter { $0.declaration.file.unit != file.unit }
  }

  /// The names in the file that surely mean a declaration of the repository, its own module included.
  package func resolvedNames(in file: OutlinedFile, facts: FileFacts, reach: Reach) -> [Use] {
    var resolver = NameResolver(file: file, facts: facts, reach: reach, index: self)
    var matches = resolver.resolveAll()
    matches.sort { $0.identifier.offset < $1.identifier.offset }
    let positions = facts.source.positions(of: matches.map(\.identifier.offset))
    return zip(matches, positions).map { match, position in
      Use(
        name: facts.spelling(of: match.identifier),
        offset: match.identifier.offset,
        line: position.line,
        declaration: match.declaration,
        qualifier: match.qualifier.map { $0.offset..<$0.end },
        isNested: match.declaration.parent != nil && !isAddedByExtension(match.declaration))
    }
  }

  /// The types of the repository that an extension extends.
  package func types(extendedBy body: SymbolReference) -> [SymbolReference] {
    extensions.extendedTypes[body] ?? []
  }

  /// A type's own declaration, and its extensions in the units that have been loaded.
  package func bodies(of type: SymbolReference) -> [SymbolReference] {
    extensions.bodies(of: type)
  }

  /// Whether it is a member that its module adds to a type from elsewhere.
  package func isAddedByExtension(_ symbol: SymbolReference) -> Bool {
    guard let parent = symbol.parent, parent.kind == .extension else { return false }
    return !types(extendedBy: parent).contains { $0.module === symbol.module }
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
