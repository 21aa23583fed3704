extension Manifest {
  /// The top-level keys, besides `modules` and `version`, whose values differ in the other manifest.
  package func policyKeys(differingFrom other: Manifest) -> [String] {
    let allKeys = Set((document.members + other.document.members).map(\.key))
    let policyKeys = allKeys.subtracting(["modules", "version"])
    return policyKeys.sorted().filter { key in
      !Node.areEquivalent(document[key], other.document[key])
    }
  }
}

extension Node {
  /// Whether two values differ at most in layout, comments and the order of keys.
  fileprivate static func areEquivalent(_ left: Node?, _ right: Node?) -> Bool {
    switch (left?.value ?? .null, right?.value ?? .null) {
    case (.null, .null): true
    case (.text(let first), .text(let second)): first == second
    case (.list(let first), .list(let second)):
      first.elementsEqual(second, by: areEquivalent)
    case (.map(let first), .map(let second)):
      first.count == second.count
        && first.allSatisfy { areEquivalent($0.value, right?[$0.key]) }
    default: false
    }
  }
}
