import LintelSupport

/// How a file uses each name. It says more than an outline does, and costs too much to keep for every file.
package final class FileSites: Sendable {
  /// A parameter of a function that the file declares.
  package struct Parameter: Sendable {
    /// `.absent` for a parameter that takes no label.
    package let label: Name
    package let isOmissible: Bool
    package let isVariadic: Bool
    /// Its type, if that is written as a plain name.
    package let type: Name?
  }

  /// Whether it has any code that runs: a body or an initial value.
  package let hasCode: Bool
  /// Whether it has a colon in square brackets, as a dictionary and its type do.
  package let hasDictionary: Bool
  private let facts: FileFacts
  private let sites: [Name: [UseSite]]
  private let types: WrittenTypes
  /// Each word of the file once, keywords included, with its first place at the same number.
  private let words: NameNumbering
  private let firstPlaces: [Identifier]
  /// Those words in lowercase, with spaces between them.
  private let vocabulary: [UInt8]

  package init(_ source: SourceText) {
    let (reader, blocks) = FactReader.read(source)
    let facts = FileFacts(source, reader: reader, conditionalBlocks: blocks)
    var words = NameNumbering(expecting: reader.tokens.count / 8)
    var firstPlaces: [Identifier] = []
    for token in reader.tokens where token.kind == .word {
      if words.insert(token.name) == firstPlaces.count { firstPlaces.append(Identifier(token)) }
    }
    self.facts = facts
    self.words = words
    self.firstPlaces = firstPlaces
    vocabulary = source.withBytes { Self.lowercased(firstPlaces, in: $0) }
    types = WrittenTypes(facts, reader: reader)
    var collector = SiteCollector(facts, reader: reader, types: types)
    sites = collector.collect()
    hasCode = collector.hasCode
    hasDictionary = collector.hasDictionary
  }

  /// The places that may use a member of this name. A call of a type counts as a use of `init`.
  package func sites(of name: Name) -> [UseSite] { sites[name] ?? [] }

  /// How the name is spelled. Nil if the file does not have it.
  package func spelling(of name: Name) -> String? {
    words.number(of: name).map { facts.spelling(of: firstPlaces[$0]) }
  }

  /// Whether one of these texts is part of a word of the file, in lowercase.
  package func hasWord(containingAnyOf parts: [String]) -> Bool {
    parts.contains(where: vocabulary.mentions)
  }

  private static func lowercased(_ words: [Identifier], in bytes: Bytes) -> [UInt8] {
    var text: [UInt8] = []
    text.reserveCapacity(words.count * 16)
    for word in words {
      for index in word.offset..<word.end {
        text.append(bytes[index].isUppercase ? bytes[index] | 0x20 : bytes[index])
      }
      text.append(UInt8(ascii: " "))
    }
    return text
  }

  /// The parameters of a function, initializer, subscript or operator that the file declares.
  package func parameters(of symbol: Symbol) -> [Parameter] {
    let offset = symbol.identifier.offset
    let index = facts.declarations.partitionPoint { $0.identifier.offset < offset }
    guard index < facts.declarations.count else { return [] }
    return facts.parameters(ofDeclarationAt: index).map { parameter in
      let label =
        parameter.label?.name ?? (symbol.kind == .subscript ? .absent : parameter.name)
      return Parameter(
        label: label == FileFacts.noLabel ? .absent : label,
        isOmissible: parameter.traits.contains(.isOmissible),
        isVariadic: types.isVariadic(parameter),
        type: types.plainType(of: parameter))
    }
  }
}
