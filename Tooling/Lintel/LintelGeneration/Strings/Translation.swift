import LintelManifest
import LintelSupport

/// An entry's text in one language, with the arguments that it uses.
struct Translation: Sendable {
  let phrase: Phrase
  let location: Location
  /// The arguments that it shows or that choose the form of a substitution, by index.
  let arguments: [Int: FormatArgument]
  /// The indices of the arguments that it shows.
  let shownArguments: Set<Int>
  /// Whether the whole text has plural forms, which the entry's first number chooses among.
  let variesByCount: Bool

  /// Reads one of an entry's `localizations`. It is nil if no one has translated it yet.
  init?(_ node: Node, isSource: Bool) throws {
    var reader = PhraseReader(substitutions: node["substitutions"], isSource: isSource)
    guard let phrase = try reader.readPhrase(node) else { return nil }
    guard !reader.lacksSubstitution else { return nil }
    let location = node["stringUnit"]?["value"]?.location ?? node.location
    self.init(phrase, at: location, reader: reader)
  }

  /// A key that is its own text.
  init(key: Node) throws {
    var reader = PhraseReader(substitutions: nil, isSource: true)
    self.init(try reader.readText(key), at: key.location, reader: reader)
  }

  private init(_ phrase: Phrase, at location: Location, reader: PhraseReader) {
    self.phrase = phrase
    self.location = location
    arguments = reader.arguments
    shownArguments = reader.shownArguments
    variesByCount = reader.variesByCount
  }
}
