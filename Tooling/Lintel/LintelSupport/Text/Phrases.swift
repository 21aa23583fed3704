extension Int {
  /// The number with its noun, such as "1 file" or "3 files".
  package func counting(_ noun: String, plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}

extension Sequence<String> {
  /// The names as a phrase, such as "a, b and c".
  package func listed(_ conjunction: String = "and") -> String {
    var names = Array(self)
    guard let last = names.popLast() else { return "nothing" }
    guard !names.isEmpty else { return last }
    return names.joined(separator: ", ") + " \(conjunction) " + last
  }
}

extension [String] {
  /// The first few names and a count of the rest, such as "a, b, c and 2 more".
  package func abridged(to limit: Int = 3) -> String {
    guard count > limit + 1 else { return listed() }
    return (prefix(limit) + ["\(count - limit) more"]).listed()
  }
}
