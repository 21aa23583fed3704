import LintelSupport

/// Adds and removes the items of lists, in the layout that each list has.
extension PackageSource {
  /// The labels of `Package` and of the targets, as far as any is added here, in the order that Swift demands.
  private static let argumentOrder: [String] = [
    "name", "capability", "defaultLocalization", "platforms", "pkgConfig", "providers",
    "products", "traits", "dependencies", "path", "exclude", "sources",
  ]

  mutating func insert(_ text: String, after item: Item) {
    let range = range(of: item)
    let end = range.upperBound
    guard source.startsLine(range.lowerBound) else {
      return apply([source.insertion(of: ", " + text, at: end)])
    }
    let line = "\n" + source.indent(at: range.lowerBound) + text
    let afterComma = item.comma.map { tokens[$0].range.upperBound } ?? end
    let lineEnd = source.lineEnd(afterComma)
    let rest = source[afterComma..<lineEnd].trimmed
    if !rest.isEmpty, !rest.hasPrefix("//") {
      apply([source.insertion(of: "," + line, at: end)])
    } else if item.comma == nil {
      apply([source.insertion(of: ",", at: end), source.insertion(of: line, at: lineEnd)])
    } else {
      apply([source.insertion(of: line + ",", at: lineEnd)])
    }
  }

  /// Adds an argument that the call lacks.
  mutating func addArgument(_ label: String, value: String, to call: Call) throws {
    let earlierLabels = Self.argumentOrder.prefix { $0 != label }
    let previous = call.arguments.last { earlierLabels.contains($0.label ?? "") }
    guard let previous else { throw computed(label, of: call) }
    insert("\(label): \(value)", after: previous)
  }

  /// Adds an element to the array that is this argument, and first the argument if it is missing.
  ///
  /// - Parameter name: What the element is sorted by, in a list that is sorted.
  mutating func add(
    _ text: String,
    named name: String? = nil,
    to label: String,
    of call: Call
  ) throws {
    guard let argument = call[label] else {
      return try addArgument(label, value: "[\(onlyElement(text, in: call))]", to: call)
    }
    guard let array = array(in: argument) else { throw computed(label, of: call) }
    guard items(in: array).isEmpty else { return add(text, named: name, toArray: array) }
    let inside = inside(array)
    guard source[inside].trimmed.isEmpty else {
      // The comments in the brackets stay after the element.
      let line =
        "\n" + source.indent(at: inside.lowerBound) + indentUnit(of: call) + text + ","
      return apply([source.insertion(of: line, at: inside.lowerBound)])
    }
    apply([(inside, onlyElement(text, in: call))])
  }

  /// Adds an element to an array that has some. It joins those of its own form, in order if they are sorted.
  mutating func add(_ text: String, named name: String?, toArray array: Int) {
    let all = items(in: array)
    let alike = all.filter { self.text(of: $0).first == text.first }
    let names = alike.compactMap(self.name(of:))
    let isSorted = names.count > 1 && names.count == alike.count && names == names.sorted()
    if let name, isSorted, let next = zip(alike, names).first(where: { $0.1 > name }) {
      return insert(text, before: next.0, among: all)
    }
    if let last = alike.last ?? all.last { insert(text, after: last) }
  }

  mutating func remove(_ item: Item, fromArray array: Int) {
    let range = range(of: item)
    let previousComma = items(in: array).last { $0.first < item.first }?.comma
    if let comma = item.comma {
      apply([source.removal(of: range.lowerBound..<tokens[comma].range.upperBound)])
    } else if let comma = previousComma.map({ tokens[$0].range }) {
      let hasComment = !source[comma.upperBound..<range.lowerBound].trimmed.isEmpty
      let joinsLines =
        source.startsLine(range.lowerBound)
        && tokens[item.value.upperBound].range.lowerBound > range.upperBound
      let together: [SourceBytes.Splice] = [(comma.lowerBound..<range.upperBound, "")]
      apply(hasComment || joinsLines ? [(comma, ""), source.removal(of: range)] : together)
    } else {
      apply([source.removal(of: range)])
    }
    if source[inside(array)].trimmed.isEmpty { apply([(inside(array), "")]) }
  }

  /// The indentation of a call's arguments, if they start lines.
  func argumentIndent(of call: Call) -> String? {
    let starts = call.arguments.map { range(of: $0).lowerBound }
    return starts.first(where: source.startsLine).map(source.indent(at:))
  }

  func computed(_ what: String, of call: Call) -> Failure {
    .uneditable("the manifest computes its \(what)", at: location(of: call))
  }

  /// A comment above an element is about that element, so the new one goes after the one before.
  private mutating func insert(_ text: String, before item: Item, among all: [Item]) {
    if let previous = all.last(where: { $0.first < item.first }) {
      return insert(text, after: previous)
    }
    let start = range(of: item).lowerBound
    guard source.startsLine(start) else {
      return apply([source.insertion(of: text + ", ", at: start)])
    }
    let line = "\n" + source.indent(at: start) + text + ","
    apply([source.insertion(of: line, at: tokens[item.first - 1].range.upperBound)])
  }

  private func inside(_ array: Int) -> Range<Int> {
    tokens[array].range.upperBound..<tokens[tokens[array].partner].range.lowerBound
  }

  /// What stands between the brackets of a list of one. In a call of many lines, the element gets its own line.
  private func onlyElement(_ text: String, in call: Call) -> String {
    guard let indent = argumentIndent(of: call) else { return text }
    return "\n\(indent)\(indentUnit(of: call))\(text),\n\(indent)"
  }

  private func indentUnit(of call: Call) -> String {
    let outer = source.indent(at: tokens[call.open].range.lowerBound)
    let unit = argumentIndent(of: call)?.dropFirst(outer.count) ?? ""
    return unit.isEmpty || unit.count > 4 ? "  " : String(unit)
  }
}
