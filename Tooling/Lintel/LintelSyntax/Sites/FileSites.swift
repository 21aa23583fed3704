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
  /// The spelling of each word of the file, keywords included.
  private let spellings: [Name: String]

  package init(_ facts: FileFacts) {
    let reader = facts.source.withBytes { bytes in
      var lexer = Lexer(reading: bytes, upTo: bytes.count)
      var reader = FactReader(bytes: bytes, tokens: lexer.takeTokens())
      reader.readAll()
      return reader
    }
    var spellings: [Name: String] = [:]
    for token in reader.tokens where token.kind == .word && spellings[token.name] == nil {
      spellings[token.name] = facts.spelling(of: Identifier(token))
    }
    self.facts = facts
    self.spellings = spellings
    types = WrittenTypes(facts, reader: reader)
    var collector = SiteCollector(facts, reader: reader, types: types)
    sites = collector.collect()
    hasCode = collector.hasCode
    hasDictionary = collector.hasDictionary
  }

  /// The places that may use a member of this name. A call of a type counts as a use of `init`.
  package func sites(of name: Name) -> [UseSite] { sites[name] ?? [] }

  /// Whether the file declares a property, parameter or local of this name.
  package func declaresValue(named name: Name) -> Bool {
    facts.declarations.contains {
      $0.name == name && ($0.kind.isProperty || $0.kind == .parameter)
    }
  }

  /// How the name is spelled. Nil if the file does not have it.
  package func spelling(of name: Name) -> String? { spellings[name] }

  /// Whether one of the file's words, in lowercase, passes the test.
  package func hasWord(where matches: (String) -> Bool) -> Bool {
    spellings.values.contains { matches($0.lowercased()) }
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
