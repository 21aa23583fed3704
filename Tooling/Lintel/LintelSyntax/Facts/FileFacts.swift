/// All that rules may know about one Swift file.
package final class FileFacts: Sendable {
  package let source: SourceText
  package let imports: [Import]
  /// In source order.
  package let declarations: [Declaration]
  let references: [Reference]
  package let textArguments: [TextArgument]
  /// The offset of each `catch` whose block has no statement.
  package let emptyCatches: [Int]
  let scopes: [Scope]
  let typeUses: [TypeUse]

  package init(_ source: SourceText) {
    self.source = source
    (imports, declarations, references, textArguments, emptyCatches, scopes, typeUses) = source.withBytes { bytes in
      var reader = FactReader(bytes: bytes, tokens: Lexer.tokens(of: bytes, upTo: bytes.count))
      reader.readAll()
      return (
        reader.imports, reader.declarations, reader.references, reader.textArguments, reader.emptyCatches,
        reader.scopes,
        reader.typeUses
      )
    }
  }

  package func spelling(of identifier: Identifier) -> String {
    source.text(identifier.offset..<identifier.offset + Int(identifier.length))
  }

  package func name(_ identifier: Identifier, endsWith suffix: StaticString) -> Bool {
    let start = Int(identifier.length) - suffix.utf8CodeUnitCount
    return start >= 0 && source.withBytes { $0.matches(suffix, at: identifier.offset + start) }
  }

  /// What a property or parameter holds, what a function returns, or what a type inherits from.
  package func types(of declaration: Declaration) -> ArraySlice<TypeUse> {
    typeUses[Int(declaration.typeUses.lowerBound)..<Int(declaration.typeUses.upperBound)]
  }

  /// The declaration that this one is directly part of. Nil at file scope and inside a block or closure.
  package func parent(of declaration: Declaration) -> Declaration? { owner(of: declaration.scope) }

  /// The type or extension that this declaration is a member of.
  package func container(of declaration: Declaration) -> Declaration? {
    parent(of: declaration).flatMap { $0.kind.hasMembers ? $0 : nil }
  }

  /// The declarations directly in a type or extension.
  package func members(of type: Declaration) -> [Declaration] {
    guard type.body > 0 else { return [] }
    var members: [Declaration] = []
    for declaration in declarations[Int(scopes[Int(type.body)].owner)...] {
      guard declaration.identifier.start <= type.end else { break }
      if declaration.scope == type.body { members.append(declaration) }
    }
    return members
  }

  package func references(to names: NameSet) -> [Reference] {
    names.isEmpty ? [] : references.filter { names.contains($0.name) }
  }

  /// A type's name with the types around it, such as `Cards.ListViewModel`, which its extensions share.
  package func qualifiedName(of declaration: Declaration) -> String {
    func written(_ type: Declaration) -> String {
      source.text((type.label ?? type.identifier).offset..<type.identifier.offset + Int(type.identifier.length))
    }
    var (name, inner) = (written(declaration), declaration)
    while name.utf8.count < 256, let outer = container(of: inner) {
      (name, inner) = (written(outer) + "." + name, outer)
    }
    return name
  }

  /// The text that a literal shows, with a space for each escape and nothing for an interpolation.
  package func text(of argument: TextArgument) -> String {
    let starts = [argument.span.lowerBound] + argument.interpolations.map(\.upperBound)
    let ends = argument.interpolations.map(\.lowerBound) + [argument.span.upperBound]
    var rest = Substring(zip(starts, ends).map { source.text($0..<max($0, $1)) }.joined())
    rest = rest[..<(rest.lastIndex(of: "\"") ?? rest.endIndex)]
    let escape = "\\" + rest.prefix { $0 == "#" }
    rest = rest.drop { $0 == "#" }.drop { $0 == "\"" }
    var text = ""
    while let character = rest.first {
      let isEscape = rest.hasPrefix(escape)
      text.append(isEscape ? " " : character)
      if isEscape { rest = rest.dropFirst(escape.count) }
      rest = isEscape && rest.hasPrefix("u{") ? rest.drop { $0 != "}" }.dropFirst() : rest.dropFirst()
    }
    return text
  }

  func owner(of scope: Int32) -> Declaration? {
    let owner = scopes[Int(scope)].owner
    return owner < 0 ? nil : declarations[Int(owner)]
  }
}

extension [FileFacts] {
  /// Each reference to one of the names, with the index of its file.
  package func references(to names: NameSet) -> [(file: Int, reference: Reference)] {
    indices.flatMap { file in self[file].references(to: names).map { (file, $0) } }
  }
}
