import LintelSupport

/// The value of an expression in a BUILD file, as far as it is known without running Starlark.
enum StarlarkValue: Sendable {
  /// A text, or a part that only Bazel can work out.
  struct Item: Sendable {
    /// Nil for a part that is computed.
    let text: String?
    let location: Location
    /// Whether `glob` found it. Then the text is the path of a file from the root, and not a label.
    var isFile: Bool = false
  }

  case item(Item)
  /// A list, with the lists inside it flattened. A dictionary is the list of its values, which is what `select` needs.
  case list([Item])
  case flag(Bool)

  static func computed(at location: Location) -> StarlarkValue {
    .item(Item(text: nil, location: location))
  }

  var items: [Item] {
    switch self {
    case .item(let item): [item]
    case .list(let items): items
    case .flag: []
    }
  }

  var text: String? { items.first?.text }
  var isTrue: Bool { if case .flag(let value) = self { value } else { false } }

  /// The value of `self + other`.
  func adding(_ other: StarlarkValue) -> StarlarkValue {
    guard case .item(let left) = self, case .item(let right) = other else {
      return .list(items + other.items)
    }
    guard let start = left.text, let end = right.text, start.utf8.count < 4096 else {
      return .computed(at: left.location)
    }
    return .item(Item(text: start + end, location: left.location))
  }
}
