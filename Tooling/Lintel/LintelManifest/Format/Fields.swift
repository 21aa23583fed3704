import LintelSupport

/// The values of one map, read as the types that the format gives them.
package struct Fields {
  let pairs: [Node.Pair]
  let title: String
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

  package func text(_ key: String) throws -> String? {
    try self[key]?.text("'\(key)'")
  }

  package func requiredText(_ key: String) throws -> String {
    try required(key).text("'\(key)'")
  }

  package func items(_ key: String) throws -> [Node] {
    try self[key]?.items("'\(key)'") ?? []
  }

  package func texts(_ key: String) throws -> [String] {
    try items(key).map { try $0.text("an item of '\(key)'") }
  }

  package func entries(_ key: String) throws -> [Node.Pair] {
    try self[key]?.pairs("'\(key)'") ?? []
  }

  package func flag(_ key: String) throws -> Bool {
    try self[key]?.flag("'\(key)'") ?? false
  }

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

  /// The items of a list, as patterns of paths inside the repository.
  func globs(_ key: String) throws -> [Glob] {
    try items(key).map { Glob(try $0.path("an item of '\(key)'")) }
  }

  /// The texts of a list. Nil when the key is absent, which an empty list is not.
  func optionalTexts(_ key: String) throws -> [String]? {
    has(key) ? try texts(key) : nil
  }

  /// Each item of a list, converted. Nil when the key is absent, which an empty list is not.
  func list<Item>(
    _ key: String,
    _ convert: (Node) throws -> Item
  ) throws -> [Item]? {
    has(key) ? try items(key).map(convert) : nil
  }

  private func index(of key: String) -> Int? {
    let length = key.utf8.count
    // Comparing lengths first is much faster than comparing strings.
    return pairs.indices.first {
      pairs[$0].key.utf8.count == length && pairs[$0].key == key
    }
  }

  func missing(_ key: String) -> Failure {
    Failure(
      "\(title) needs a value for '\(key)'",
      remedy: "Add '\(key): …' to it.",
      at: location)
  }
}
