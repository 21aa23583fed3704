/// A value to write into a YAML file.
package enum YAMLValue: Sendable {
  case text(String)
  case list([YAMLValue])
  case map([(key: String, value: YAMLValue)])

  /// The value on one line.
  var inline: String {
    switch self {
    case .text(let text): YAML.scalar(text)
    case .list(let items): "[\(items.map(\.inline).joined(separator: ", "))]"
    case .map(let pairs):
      "{\(pairs.map { $0.value.inline(under: $0.key) }.joined(separator: ", "))}"
    }
  }

  /// The value in block style. A list of texts stays on one line.
  var lines: [String] {
    guard isBlock else { return [inline] }
    if case .map(let pairs) = self { return pairs.flatMap { $0.value.lines(under: $0.key) } }
    return items.flatMap { item in
      item.lines.enumerated().map { ($0.offset == 0 ? "- " : "  ") + $0.element }
    }
  }

  func inline(under key: String) -> String { "\(YAML.scalar(key)): \(inline)" }

  func lines(under key: String) -> [String] {
    isBlock ? [YAML.scalar(key) + ":"] + lines.map { "  " + $0 } : [inline(under: key)]
  }

  private var items: [YAMLValue] { if case .list(let items) = self { items } else { [] } }

  var isBlock: Bool {
    if case .map(let pairs) = self { return !pairs.isEmpty }
    return items.contains(where: \.isBlock)
  }
}

extension YAMLValue {
  package init(_ texts: [String]) { self = .list(texts.map(YAMLValue.text)) }

  init(_ node: Node) {
    switch node.value {
    case .null: self = .list([])
    case .text(let text): self = .text(text)
    case .list(let items): self = .list(items.map { YAMLValue($0) })
    case .map(let pairs): self = .map(pairs.map { ($0.key, YAMLValue($0.value)) })
    }
  }
}
