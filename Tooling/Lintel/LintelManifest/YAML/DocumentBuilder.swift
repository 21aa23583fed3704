import LintelSupport

extension Node {
  /// Reads a YAML document. An empty one is a null node.
  ///
  /// - Parameter isLenient: Whether to allow empty keys and curly quotes, as other tools' files such as OpenAPI may have.
  package static func parse(
    _ text: String,
    file: String,
    isLenient: Bool = false
  ) throws -> Node {
    var builder = DocumentBuilder(isLenient: isLenient)
    try EventParser.parse(text, file: file) { try builder.receive($0) }
    return builder.root ?? Node(.null, at: Location(file), span: 0..<0, sharing: .own)
  }
}

/// Builds nodes from events. An alias shares its anchor's nodes, so it costs no copy.
private struct DocumentBuilder {
  private let isLenient: Bool
  private(set) var root: Node?
  /// The collections that are open, each with the index of its first child in `children`.
  private var open: [(start: Event, firstChild: Int)] = []
  private var children: [Node] = []
  private var anchors: [String: Node] = [:]
  /// How many values the aliases so far stand for.
  private var aliasedValues: Int = 0

  init(isLenient: Bool) { self.isLenient = isLenient }

  mutating func receive(_ event: Event) throws {
    switch event.kind {
    case .documentStart: break
    case .listStart, .mapStart:
      guard open.count < Limits.documentDepth else {
        throw Failure.documentTooDeep(at: event.location)
      }
      open.append((event, children.count))
    case .collectionEnd: try closeCollection(at: event)
    case .scalar(let text, let isPlain):
      try addScalar(text, isPlain: isPlain, from: event)
    case .alias: try addAlias(from: event)
    }
  }

  private mutating func addScalar(
    _ text: String,
    isPlain: Bool,
    from event: Event
  ) throws {
    if isPlain, !isLenient {
      try SyntaxAdvice.rejectTypography(in: text, at: event.location)
    }
    let isShort = text.utf8.count <= 4
    let isNull = isPlain && isShort && (text.isEmpty || text == "~" || text == "null")
    let node = Node(
      isNull ? .null : .text(text),
      at: event.location,
      span: event.span,
      isPlain: isPlain,
      sharing: event.anchor == nil ? .own : .anchor)
    try add(node, as: event.anchor)
  }

  private mutating func addAlias(from event: Event) throws {
    let name = event.anchor ?? ""
    guard let named = anchors[name] else {
      throw Failure(
        "no anchor called '\(name)' is complete above this alias",
        remedy: "Define &\(name) first. If this is a pattern that starts with *, put it in double quotes.",
        at: event.location)
    }
    aliasedValues += named.size
    guard aliasedValues <= Limits.expandedValues else {
      throw Failure(
        "with its aliases expanded, this holds more than the limit of \(Limits.expandedValues) values",
        remedy: "Do not put aliases inside what other aliases name.",
        at: event.location)
    }
    let alias = Node(
      named.value,
      at: event.location,
      span: event.span,
      isPlain: named.isPlain,
      sharing: .alias,
      size: named.size)
    try add(alias, as: nil)
  }

  private mutating func add(_ node: Node, as anchor: String?) throws {
    if let anchor { anchors[anchor] = node }
    if !open.isEmpty { return children.append(node) }
    if node.isNull { return }
    guard root == nil else {
      throw Failure(
        "a second YAML document starts here",
        remedy: "Remove the '---' line above it.",
        at: node.location)
    }
    root = node
  }

  private mutating func closeCollection(at end: Event) throws {
    let (start, firstChild) = open.removeLast()
    let members = Array(children[firstChild...])
    children.removeLast(members.count)
    let size = members.reduce(1) { $0 + $1.size }
    let value: Node.Value =
      if case .listStart = start.kind {
        .list(members)
      } else {
        .map(try pairs(of: members))
      }
    // libyaml ends a block at the next token, which is past any comments that belong to what follows.
    let lastMember = members.last?.span ?? start.span
    let endOffset = start.isFlow ? end.span.upperBound : lastMember.upperBound
    let node = Node(
      value,
      at: start.location,
      span: start.span.lowerBound..<max(endOffset, start.span.lowerBound),
      isFlow: start.isFlow,
      sharing: start.anchor == nil ? .own : .anchor,
      size: size)
    try add(node, as: start.anchor)
  }

  private func key(from node: Node) throws -> String {
    guard isLenient else { return try node.text("a key") }
    return try node.isNull ? "null" : node.spelling ?? node.text("a key")
  }

  private func pairs(of members: [Node]) throws -> [Node.Pair] {
    var pairs: [Node.Pair] = []
    pairs.reserveCapacity(members.count / 2)
    var merged: [Node.Pair] = []
    var lines: [String: Int] = Dictionary(minimumCapacity: members.count / 2)
    for index in stride(from: 0, to: members.count - 1, by: 2) {
      let keyNode = members[index]
      let value = members[index + 1]
      let key = try key(from: keyNode)
      if key == "<<", keyNode.isPlain || !isLenient {
        let sources = if case .list(let maps) = value.value { maps } else { [value] }
        merged += try sources.flatMap { try $0.pairs("'<<'") }
      } else if let first = lines.updateValue(keyNode.location.line, forKey: key) {
        throw Failure.duplicateKey(key, firstLine: first, at: keyNode.location)
      } else {
        pairs.append(Node.Pair(key: key, keyNode: keyNode, value: value))
      }
    }
    for var pair in merged where lines.updateValue(0, forKey: pair.key) == nil {
      pair.isMerged = true
      pairs.append(pair)
    }
    return pairs
  }
}
