import LintelManifest

/// A value of a build file in any format, without its layout, its comments and the order of its keys.
enum BuildValue: Equatable, Sendable {
  case text(String)
  case list([BuildValue])
  case map([String: BuildValue])

  var text: String? { if case .text(let text) = self { text } else { nil } }
  var elements: [BuildValue] { if case .list(let items) = self { items } else { [] } }
  var members: [String: BuildValue] {
    if case .map(let members) = self { members } else { [:] }
  }

  subscript(key: String) -> BuildValue? { members[key] }

  /// The map without these keys.
  func without(_ keys: String...) -> BuildValue {
    .map(members.filter { !keys.contains($0.key) })
  }

  /// Every text in it, except those under these keys.
  func texts(skipping keys: Set<String> = []) -> [String] {
    switch self {
    case .text(let text): [text]
    case .list(let items): items.flatMap { $0.texts(skipping: keys) }
    case .map(let members):
      members.flatMap { keys.contains($0.key) ? [] : $0.value.texts(skipping: keys) }
    }
  }

  func mapTexts(_ transform: (String) -> String) -> BuildValue {
    switch self {
    case .text(let text): .text(transform(text))
    case .list(let items): .list(items.map { $0.mapTexts(transform) })
    case .map(let members): .map(members.mapValues { $0.mapTexts(transform) })
    }
  }
}

extension BuildValue {
  init(_ node: Node) {
    switch node.value {
    case .null: self = .list([])
    case .text(let text): self = .text(text)
    case .list(let items): self = .list(items.map { BuildValue($0) })
    case .map(let pairs): self.init(pairs: pairs.map { ($0.key, BuildValue($0.value)) })
    }
  }

  init(_ value: SpecValue) {
    switch value.content {
    case .text(let text): self = .text(text)
    case .list(let items): self = .list(items.map { BuildValue($0) })
    case .map(let pairs):
      self.init(pairs: pairs.map { (SpecValue.plainKey($0.key), BuildValue($0.value)) })
    }
  }

  init(_ value: PropertyValue) {
    let pairs = value.pairs.map { ($0.key.text ?? "", BuildValue($0.value)) }
    if let text = value.text ?? value.literal {
      self = .text(text)
    } else if pairs.isEmpty {
      self = .list(value.elements.map { BuildValue($0) })
    } else {
      self.init(pairs: pairs)
    }
  }

  /// A merge can leave a key twice. Both values are kept if they differ.
  private init(pairs: [(String, BuildValue)]) {
    self = .map(Dictionary(pairs) { $0 == $1 ? $0 : .list([$0, $1]) })
  }
}
