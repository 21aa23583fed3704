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

    package init(_ name: String, _ shape: Shape, required: Bool = false, _ summary: String) {
      self.name = name
      self.shape = shape
      self.isRequired = required
      self.summary = summary
    }
  }

  /// How an error names such a map, as in "a module".
  let title: String
  let keys: [Key]
  private let names: Set<String>
  private let required: [String]

  package init(_ title: String, _ keys: [Key]) {
    self.title = title
    self.keys = keys
    names = Set(keys.map(\.name))
    required = keys.filter(\.isRequired).map(\.name)
  }

  /// The values of a map that has every required key and no unknown one. A key that starts with `x-` is free.
  ///
  /// - Parameter location: Where to report a missing key, if not at the map.
  package func read(_ node: Node?, at location: Location? = nil) throws -> Fields {
    let pairs = try node?.pairs(title) ?? []
    for pair in pairs where !names.contains(pair.key) && !pair.key.hasPrefix("x-") {
      throw Failure.unknown("key", pair.key, among: names, at: pair.keyNode.location)
    }
    let fields = Fields(pairs: pairs, title: title, location: location ?? node?.location ?? Location(Manifest.fileName))
    for name in required where !fields.has(name) { throw fields.missing(name) }
    return fields
  }
}

/// The values of one map, read as the types that the format gives them.
package struct Fields {
  fileprivate let pairs: [Node.Pair]
  fileprivate let title: String
  package let location: Location

  /// The value of a key, or nil when the key is absent or has no value.
  package subscript(key: String) -> Node? {
    guard let index = index(of: key), !pairs[index].value.isNull else { return nil }
    return pairs[index].value
  }

  package func has(_ key: String) -> Bool { index(of: key) != nil }

  package func required(_ key: String) throws -> Node {
    guard let node = self[key] else { throw missing(key) }
    return node
  }

  package func text(_ key: String) throws -> String? { try self[key]?.text("'\(key)'") }
  package func requiredText(_ key: String) throws -> String { try required(key).text("'\(key)'") }
  package func items(_ key: String) throws -> [Node] { try self[key]?.items("'\(key)'") ?? [] }
  package func texts(_ key: String) throws -> [String] { try items(key).map { try $0.text("an item of '\(key)'") } }
  package func entries(_ key: String) throws -> [Node.Pair] { try self[key]?.pairs("'\(key)'") ?? [] }
  package func flag(_ key: String) throws -> Bool { try self[key]?.flag("'\(key)'") ?? false }

  /// The items of a list, with each nested list replaced by its own items. Every item keeps its location.
  func flattenedItems(_ key: String) throws -> [Node] {
    var flattened: [Node] = []
    // Aliases can nest lists thousands deep, so this uses a stack and not recursion.
    var stack = Array(try items(key).reversed())
    while let node = stack.popLast() {
      switch node.value {
      case .list(let nested): stack += nested.reversed()
      case .null: continue
      case .text, .map: flattened.append(node)
      }
    }
    return flattened
  }

  /// Each item of a list, converted. Nil when the key is absent, which an empty list is not.
  func list<Item>(_ key: String, _ convert: (Node) throws -> Item) throws -> [Item]? {
    has(key) ? try items(key).map(convert) : nil
  }

  private func index(of key: String) -> Int? {
    let length = key.utf8.count
    return pairs.indices.first { pairs[$0].key.utf8.count == length && pairs[$0].key == key }
  }

  func missing(_ key: String) -> Failure {
    Failure("\(title) needs a value for '\(key)'", remedy: "Add '\(key): …' to it.", at: location)
  }
}
