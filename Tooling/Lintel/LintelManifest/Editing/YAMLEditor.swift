import LintelSupport

/// Changes the lists and maps of any YAML text, and leaves its comments, order and style as they are.
///
/// A path is the keys that lead to a value, with a number for an item of a list.
package struct YAMLEditor {
  package private(set) var text: String
  package private(set) var document: Node
  private let file: String

  package init(_ text: String, file: String) throws {
    self.text = text
    self.file = file
    document = try Node.parse(text, file: file)
  }

  package func node(at path: [String]) -> Node? {
    path.reduce(document) { node, key in
      node?[key] ?? Int(key).flatMap { node?.elements.dropFirst($0).first }
    }
  }

  /// Gives a key a value, and adds the key and the maps above it where they are missing.
  package mutating func set(_ value: YAMLValue, at path: [String]) throws {
    guard let key = path.last else { return }
    let parentPath = Array(path.dropLast())
    let parent = try ownNode(at: parentPath)
    guard let parent, let last = parent.members.last(where: { !$0.isMerged }) else {
      guard parent?.members.isEmpty != false, !parentPath.isEmpty else {
        throw shared(parent ?? document)
      }
      return try set(.map([(key, value)]), at: parentPath)
    }
    let splicer = Splicer(text)
    guard let pair = parent.pair(key), !pair.isMerged else {
      let lines =
        last.value.isFlow && parent !== document && parentPath.count == 1
        ? nil : value.lines(under: key)
      let inline = value.inline(under: key)
      return try apply([
        splicer.insert(inline: inline, lines: lines ?? [inline], after: last.span, in: parent)
      ])
    }
    guard pair.value.sharing != .anchor else { throw shared(pair.value) }
    let indent = String(repeating: " ", count: pair.keyNode.location.column + 1)
    let block = value.lines.map { "\n" + indent + $0 }.joined()
    try apply([
      splicer.replaceValue(
        of: pair,
        with: value.isBlock && !parent.isFlow ? block : value.inline
      )
    ])
  }

  /// Adds an item to a list. A single value counts as a list of one.
  package mutating func append(_ value: YAMLValue, at path: [String]) throws {
    let list = try ownNode(at: path)
    guard let list, let last = list.elements.last else {
      guard list?.members.isEmpty != false else { throw shared(list ?? document) }
      let single = list?.spelling.map { [YAMLValue.text($0)] } ?? []
      return try set(.list(single + [value]), at: path)
    }
    let lines = last.isFlow ? [value.inline] : value.lines
    try apply([
      Splicer(text).insert(inline: value.inline, lines: lines, after: last.span, in: list)
    ])
  }

  package mutating func removeItems(
    at path: [String],
    where isUnwanted: (Node) -> Bool
  ) throws {
    guard let list = node(at: path) else { return }
    if list.spelling != nil, isUnwanted(list) { return try set(.list([]), at: path) }
    try removeItems(list.elements.indices.filter { isUnwanted(list.elements[$0]) }, at: path)
  }

  package mutating func removeItems(_ positions: [Int], at path: [String]) throws {
    guard !positions.isEmpty, let list = try ownNode(at: path) else { return }
    let spans = positions.map { list.elements[$0].span }
    try apply(Splicer(text).remove(spans, from: list, keepingComment: true))
    if node(at: path)?.isNull == true { try set(.list([]), at: path) }
  }

  mutating func removeKey(_ key: String, at path: [String]) throws {
    guard let map = try ownNode(at: path), let pair = map.pair(key) else { return }
    guard !pair.isMerged else { throw shared(map) }
    try apply(Splicer(text).remove([pair.span], from: map, keepingComment: true))
  }

  /// The value at a path, or nil if there is none. It throws if an edit there would reach other places too.
  private func ownNode(at path: [String]) throws -> Node? {
    for length in path.indices {
      guard let found = node(at: Array(path[...length])) else { return nil }
      let isMerged = node(at: Array(path[..<length]))?.pair(path[length])?.isMerged == true
      guard found.sharing == .own, !isMerged else { throw shared(found) }
    }
    return node(at: path)
  }

  private mutating func apply(_ splices: [Splicer.Splice]) throws {
    self = try YAMLEditor(Splicer(text).applying(splices), file: file)
  }

  private func shared(_ node: Node) -> Failure {
    Failure(
      "a YAML anchor shares the list",
      remedy: "Make the change by hand.",
      at: node.location
    )
  }
}
