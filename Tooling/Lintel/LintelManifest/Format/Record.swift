import LintelSupport

/// The keys that one kind of map may have. The reader and the JSON Schema both come from these.
package struct Record: Sendable {
  package indirect enum Shape: Sendable {
    case text, number, flag
    case oneOf([String])
    case list(Shape)
    /// A list of texts, in which an item may itself be such a list.
    case nestedList
    /// A map whose keys are names that people choose.
    case map(Shape)
    case record(Record)
    /// A record, or a text that stands for its first key.
    case textOrRecord(Record)
  }

  package struct Key: Sendable {
    let name: String
    let shape: Shape
    let isRequired: Bool
    let summary: String

    package init(
      _ name: String,
      _ shape: Shape,
      required: Bool = false,
      _ summary: String
    ) {
      self.name = name
      self.shape = shape
      self.isRequired = required
      self.summary = summary
    }
  }

  /// How an error names such a map, as in "a module".
  let title: String
  let keys: [Key]
  private let keyNames: Set<String>
  private let required: [String]

  package init(_ title: String, _ keys: [Key]) {
    self.title = title
    self.keys = keys
    keyNames = Set(keys.map(\.name))
    required = keys.filter(\.isRequired).map(\.name)
  }

  /// The values of a map that has every required key and no unknown one. A key that starts with `x-` is ignored.
  ///
  /// - Parameter location: Where to report a missing key, if not at the map.
  package func read(
    _ node: Node?,
    at location: Location? = nil
  ) throws -> Fields {
    let pairs = try node?.pairs(title) ?? []
    for pair in pairs where !keyNames.contains(pair.key) {
      if pair.key.hasPrefix("x-") { continue }
      throw Failure.unknown("key", pair.key, among: keyNames, at: pair.keyNode.location)
    }
    let location = location ?? node?.location ?? Location(Manifest.fileName)
    let fields = Fields(pairs: pairs, title: title, location: location)
    for name in required where !fields.has(name) { throw fields.missing(name) }
    return fields
  }
}
