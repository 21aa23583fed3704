import LintelSupport
import LintelSyntax

extension SourceEditor {
  /// Adds an import among the others, in alphabetical order if they are in it.
  ///
  /// - Parameters:
  ///   - old: The module whose import it stands in for. It gets the attributes of that import, and if that is only
  ///     made inside `#if` blocks, it goes beside it in each.
  ///   - prefix: What to write before `import` if it stands in for none.
  package mutating func addImport(of module: String, replacing old: String? = nil, prefix: String = "") {
    let facts = facts
    let models = facts.imports.filter { $0.module == old }
    let unconditional = facts.imports.filter { !facts.isConditional($0.span.lowerBound) }
    if let model = models.first(where: unconditional.contains) {
      insertImport(of: module, prefix: attributes(of: model), beside: model, among: facts.imports)
    } else if !models.isEmpty {
      for model in models.reversed() {
        insertImport(of: module, prefix: attributes(of: model), beside: model, among: facts.imports)
      }
    } else if let anchor = unconditional.last(where: { attributes(of: $0).isEmpty }) ?? unconditional.first {
      insertImport(of: module, prefix: prefix, beside: anchor, among: facts.imports)
    } else {
      let start = headerEnd
      let newline = lineBreak(near: start)
      let isAfterText = start > 0 && start == text.count && lineStart(of: start) != start
      insert((isAfterText ? newline : "") + prefix + "import " + module + newline + newline, at: start)
    }
  }

  /// What stands before the keyword, without `@_exported`, which would hand the new module on to others.
  private func attributes(of found: Import) -> String {
    let words = string(found.span).split(whereSeparator: \.isWhitespace).prefix { $0 != "import" }
    return words.filter { $0 != "@_exported" && !$0.hasPrefix("#") }.map { $0 + " " }.joined()
  }

  private mutating func insertImport(of module: String, prefix: String, beside anchor: Import, among all: [Import]) {
    let group = self.group(around: anchor, among: all)
    let names = group.map(\.module)
    let orders: [(String) -> String] = [{ $0 }, { $0.lowercased() }]
    let order = orders.first { key in names.map(key) == names.map(key).sorted() }
    let next = order.flatMap { key in group.first { key($0.module) > key(module) } }
    let neighbour = next ?? (order == nil ? anchor : group[group.count - 1])
    let start = lineStart(of: neighbour.span.lowerBound)
    let indent = string(start..<blanksEnd(from: start))
    let statement = prefix + "import " + module
    let newline = lineBreak(near: start)
    let rest = blanksEnd(from: neighbour.span.upperBound)
    if next != nil || (rest != lineEnd(of: rest) && !text[rest...].starts(with: "//".utf8)) {
      insert(statement + newline + indent, at: neighbour.span.lowerBound)
    } else {
      insert(newline + indent + statement, at: lineEnd(of: rest))
    }
  }

  /// The imports on the lines next to this one that are written in the same way, as a formatter groups them.
  private func group(around anchor: Import, among all: [Import]) -> [Import] {
    var groups: [[Import]] = []
    for found in all {
      if let last = groups.last?.last, nextLine(after: last.span.upperBound) == lineStart(of: found.span.lowerBound),
        last.isTestable == found.isTestable
      {
        groups[groups.count - 1].append(found)
      } else {
        groups.append([found])
      }
    }
    return groups.first { $0.contains(anchor) } ?? [anchor]
  }

  /// The offset after the comments that open the file, and the blank lines after them.
  ///
  /// A documentation comment or a `MARK` belongs to the code below it, and so does a later comment that touches code.
  private var headerEnd: Int {
    var end = 0
    var start = 0
    var depth = 0
    while start < text.count {
      let line = string(start..<lineEnd(of: start)).trimmed
      let isDocumentation = line.hasPrefix("///") || (line.hasPrefix("/**") && start > 0) || line.hasPrefix("// MARK")
      let isComment = (line.hasPrefix("//") || line.hasPrefix("/*") || line.hasPrefix("#!")) && !isDocumentation
      guard depth > 0 || line.isEmpty || isComment else { break }
      if depth > 0 || line.hasPrefix("/*") { depth += line.ranges(of: "/*").count - line.ranges(of: "*/").count }
      if depth <= 0, line.hasPrefix("/*") || line.contains("*/"), !line.hasPrefix("//"), !line.hasSuffix("*/") {
        return end
      }
      start = nextLine(after: start)
      if line.isEmpty, depth <= 0 { end = start }
    }
    return end == 0 && depth <= 0 ? start : end
  }
}
