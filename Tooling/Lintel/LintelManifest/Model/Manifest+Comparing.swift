extension Manifest {
  /// The keys at the top of the file, besides `modules`, under which the other manifest says something else.
  package func policyKeys(differingFrom other: Manifest) -> [String] {
    let keys = Set((document.members + other.document.members).map(\.key)).subtracting(["modules", "version"])
    return keys.filter { !Node.saysTheSame(document[$0], other.document[$0]) }.sorted()
  }
}

extension Node {
  /// Whether two values differ at most in layout, comments and the order of keys.
  fileprivate static func saysTheSame(_ left: Node?, _ right: Node?) -> Bool {
    switch (left?.value ?? .null, right?.value ?? .null) {
    case (.null, .null): true
    case (.text(let first), .text(let second)): first == second
    case (.list(let first), .list(let second)): first.elementsEqual(second, by: saysTheSame)
    case (.map(let first), .map(let second)):
      first.count == second.count && first.allSatisfy { saysTheSame($0.value, right?[$0.key]) }
    default: false
    }
  }
}
