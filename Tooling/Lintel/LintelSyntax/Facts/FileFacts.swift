/// What the rules know about one Swift file: its imports, declarations and references.
package final class FileFacts: Sendable {
  package let source: SourceText
  package let imports: [Import]
  /// In source order.
  package let declarations: [Declaration]
  package let references: [Reference]
  /// The argument labels, operators and freestanding macros that the file uses.
  let labels: [Identifier]
  package let operators: [Identifier]
  package let macros: [Identifier]
  /// The offset of each bracket that follows a value.
  let subscriptings: [Int]
  /// The offsets from each outermost `#if` to its `#endif`.
  package let conditionalBlocks: [Range<Int>]
  package let textArguments: [TextArgument]
  /// The offset of each `catch` whose block has no statement.
  package let emptyCatches: [Int]
  /// The offset of each `try?` whose result is unused.
  package let discardedTries: [Int]
  let scopes: [Scope]
  let typeUses: [TypeUse]

  package convenience init(_ source: SourceText) {
    let (reader, blocks) = FactReader.read(source)
    self.init(source, reader: reader, conditionalBlocks: blocks)
  }

  init(_ source: SourceText, reader: FactReader, conditionalBlocks blocks: [Range<Int>]) {
    self.source = source
    conditionalBlocks = blocks
    imports = reader.imports
    declarations = reader.declarations
    references = reader.references
    labels = reader.labels
    operators = reader.operators
    macros = reader.macros
    subscriptings = reader.subscriptings
    textArguments = reader.textArguments
    emptyCatches = reader.emptyCatches
    discardedTries = reader.discardedTries(conditionalBlocks: blocks)
    scopes = reader.scopes
    typeUses = reader.typeUses
  }

  /// Whether the offset is inside an `#if` block.
  package func isConditional(_ offset: Int) -> Bool {
    let index = conditionalBlocks.partitionPoint { $0.upperBound <= offset }
    guard index < conditionalBlocks.count else { return false }
    return conditionalBlocks[index].contains(offset)
  }

  package func spelling(of identifier: Identifier) -> String {
    source.text(identifier.offset..<identifier.offset + Int(identifier.length))
  }

  package func name(_ identifier: Identifier, endsWith suffix: StaticString) -> Bool {
    let start = Int(identifier.length) - suffix.utf8CodeUnitCount
    guard start >= 0 else { return false }
    return source.withBytes { $0.matches(suffix, at: identifier.offset + start) }
  }

  /// What a property or parameter holds, what a function returns, or what a type inherits from.
  package func types(of declaration: Declaration) -> ArraySlice<TypeUse> {
    let range = declaration.typeUses
    return typeUses[Int(range.lowerBound)..<Int(range.upperBound)]
  }

  /// The first of a declaration's types whose name has one of these endings.
  package func type(of declaration: Declaration, endingIn suffixes: [StaticString]) -> TypeUse? {
    for index in declaration.typeUses {
      let use = typeUses[Int(index)]
      if suffixes.contains(where: { name(use.identifier, endsWith: $0) }) { return use }
    }
    return nil
  }

  package func isMember(_ declaration: Declaration, ofTypeEndingIn suffix: StaticString) -> Bool {
    guard let owner = container(of: declaration) else { return false }
    return name(owner.identifier, endsWith: suffix)
  }

  /// The declaration that this one is directly part of. Nil at file scope and inside a block or closure.
  package func parent(of declaration: Declaration) -> Declaration? {
    owner(of: declaration.scope)
  }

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
      let first = type.label ?? type.identifier
      return source.text(first.offset..<type.identifier.end)
    }
    var name = written(declaration)
    var inner = declaration
    while name.utf8.count < 256, let outer = container(of: inner) {
      name = written(outer) + "." + name
      inner = outer
    }
    return name
  }

  /// The text that a literal shows, with a space for each escape and nothing for an interpolation.
  package func text(of argument: TextArgument) -> String {
    let starts = [argument.span.lowerBound] + argument.interpolations.map(\.upperBound)
    let ends = argument.interpolations.map(\.lowerBound) + [argument.span.upperBound]
    let segments = zip(starts, ends).map { source.text($0..<max($0, $1)) }
    var rest = Substring(segments.joined())
    rest = rest[..<(rest.lastIndex(of: "\"") ?? rest.endIndex)]
    let escape = "\\" + rest.prefix { $0 == "#" }
    rest = rest.drop { $0 == "#" }.drop { $0 == "\"" }
    var text = ""
    while let character = rest.first {
      let isEscape = rest.hasPrefix(escape)
      text.append(isEscape ? " " : character)
      if isEscape {
        rest = rest.dropFirst(escape.count)
        if rest.hasPrefix("u{") { rest = rest.drop { $0 != "}" } }
      }
      rest = rest.dropFirst()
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
