import LintelSupport

/// Spells and orders labels as buildifier does.
enum LabelText {
  static func label(_ name: String, in package: String) -> String {
    shortened("//\(package):\(name)")
  }

  /// The label that gives a package's own targets access.
  static func access(for package: String) -> String { "//\(package):__pkg__" }

  /// The package of a label, or nil if it is in another repository.
  static func package(of label: String) -> String? {
    label.hasPrefix("//") ? String(label.dropFirst(2).prefix { $0 != ":" }) : nil
  }

  /// The labels or paths in order, and each once.
  static func sorted(_ labels: [String]) -> [String] {
    let distinct = labels.map(shortened).unique()
    let keyed = distinct.map { (label: $0, key: sortKey(of: $0)) }
    return keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.label)
  }

  /// `//Cards:Cards` is `//Cards`, and `@maps//:maps` is `@maps`.
  private static func shortened(_ label: String) -> String {
    let sides = label.split(separator: ":", maxSplits: 1).map(String.init)
    let isAbsolute = label.hasPrefix("//") || label.hasPrefix("@")
    guard sides.count == 2, isAbsolute else { return label }
    if sides[0] == "@\(sides[1])//" { return "@" + sides[1] }
    return Path.name(of: sides[0]) == sides[1] ? sides[0] : label
  }

  /// Files come first, then the targets of this package, of this repository and of others. `:` and `.` end a word.
  private static func sortKey(of label: String) -> [UInt8] {
    let prefixIndex = [":", "//", "@"].firstIndex(where: label.hasPrefix)
    let rank = prefixIndex.map { UInt8($0 + 1) } ?? 0
    let separators = [UInt8(ascii: ":"), UInt8(ascii: ".")]
    return [rank] + label.utf8.map { separators.contains($0) ? 0 : $0 }
  }
}
