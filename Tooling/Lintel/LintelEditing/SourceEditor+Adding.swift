import LintelSupport
import LintelSyntax

extension SourceEditor {
  /// Adds an import among the others. If they are sorted, they stay sorted.
  ///
  /// - Parameters:
  ///   - old: The module whose import is being replaced. The new import gets its attributes. If the old module is
  ///     imported only inside `#if` blocks, the new import is added to each of those blocks.
  ///   - prefix: What to write before `import` if no import is being replaced.
  package mutating func addImport(of module: String, replacing old: String? = nil, prefix: String = "") {
    let syntax = syntax
    let all = syntax.imports
    let unconditional = all.filter { !syntax.isConditional($0.span.lowerBound) }
    var replaced = all.filter { $0.module == old }
    if let first = replaced.first(where: unconditional.contains) { replaced = [first] }
    guard replaced.isEmpty else {
      // Inserting from the end keeps the earlier offsets valid.
      for anchor in replaced.reversed() {
        insertImport(of: module, prefix: attributes(of: anchor), beside: anchor, among: all)
      }
      return
    }
    let lastPlain = unconditional.last { attributes(of: $0).isEmpty }
    if let anchor = lastPlain ?? unconditional.first {
      insertImport(of: module, prefix: prefix, beside: anchor, among: all)
    } else {
      insertAfterHeader(prefix + "import " + module)
    }
  }

  /// Adds an import inside `#if canImport`, above the others.
  mutating func addImport(ifAvailable module: String) {
    let lines = ["#if canImport(\(module))", "import " + module, "#endif"]
    insertAfterHeader(lines.joined(separator: lineBreak(near: headerEnd)))
  }

  /// The text before the `import` keyword. It leaves out `@_exported`, which would re-export the new module.
  private func attributes(of found: Import) -> String {
    let words = string(found.span).split(whereSeparator: \.isWhitespace)
    let attributes = words.prefix { $0 != "import" }
    let kept = attributes.filter { $0 != "@_exported" && !$0.hasPrefix("#") }
    return kept.map { $0 + " " }.joined()
  }

  private mutating func insertImport(of module: String, prefix: String, beside anchor: Import, among all: [Import]) {
    let group = self.group(around: anchor, among: all)
    let sortKey = Self.sortKey(of: group.map(\.module))
    let next = sortKey.flatMap { key in group.first { key($0.module) > key(module) } }
    let neighbour = next ?? (sortKey == nil ? anchor : group[group.count - 1])
    let start = lineStart(of: neighbour.span.lowerBound)
    let indent = string(start..<skipSpaces(from: start))
    let statement = prefix + "import " + module
    let newline = lineBreak(near: start)
    let end = skipSpaces(from: neighbour.span.upperBound)
    if next == nil, isEndOfCode(at: end) {
      insert(newline + indent + statement, at: lineEnd(of: end))
    } else {
      insert(statement + newline + indent, at: neighbour.span.lowerBound)
    }
  }

  /// The key by which the names are sorted, with or without regard to case, or nil if they are not sorted.
  private static func sortKey(of names: [String]) -> ((String) -> String)? {
    let keys: [(String) -> String] = [{ $0 }, { $0.lowercased() }]
    return keys.first { key in names.map(key) == names.map(key).sorted() }
  }

  /// The run of imports on consecutive lines that includes this one. As in a formatter, `@testable` ones stand apart.
  private func group(around anchor: Import, among all: [Import]) -> [Import] {
    var groups: [[Import]] = []
    for found in all {
      if let previous = groups.last?.last, isSameGroup(previous, found) {
        groups[groups.count - 1].append(found)
      } else {
        groups.append([found])
      }
    }
    return groups.first { $0.contains(anchor) } ?? [anchor]
  }

  private func isSameGroup(_ first: Import, _ second: Import) -> Bool {
    nextLine(after: first.span.upperBound) == lineStart(of: second.span.lowerBound)
      && first.isTestable == second.isTestable
  }

  private mutating func insertAfterHeader(_ statement: String) {
    let start = headerEnd
    let newline = lineBreak(near: start)
    let lacksLineBreak = start > 0 && start == text.count && lineStart(of: start) != start
    insert((lacksLineBreak ? newline : "") + statement + newline + newline, at: start)
  }

  /// The offset after the comments that open the file, and the blank lines after them.
  ///
  /// A documentation comment or a `MARK` belongs to the code below it. So does any comment after the first that has no
  /// blank line between it and the code.
  private var headerEnd: Int {
    var afterBlankLine = 0
    var start = 0
    var commentDepth = 0
    while start < text.count {
      let line = string(start..<lineEnd(of: start)).trimmed
      let isComment = Self.isHeaderComment(line, isFirstLine: start == 0)
      guard commentDepth > 0 || line.isEmpty || isComment else { break }
      if commentDepth > 0 || line.hasPrefix("/*") {
        commentDepth += line.ranges(of: "/*").count - line.ranges(of: "*/").count
      }
      let hasBlockComment = line.hasPrefix("/*") || line.contains("*/")
      let endsInComment = line.hasPrefix("//") || line.hasSuffix("*/")
      if commentDepth <= 0, hasBlockComment, !endsInComment { return afterBlankLine }
      start = nextLine(after: start)
      if line.isEmpty, commentDepth <= 0 { afterBlankLine = start }
    }
    return afterBlankLine == 0 && commentDepth <= 0 ? start : afterBlankLine
  }

  private static func isHeaderComment(_ line: String, isFirstLine: Bool) -> Bool {
    if line.hasPrefix("///") || line.hasPrefix("// MARK") { return false }
    if line.hasPrefix("/**") { return isFirstLine }
    return line.hasPrefix("//") || line.hasPrefix("/*") || line.hasPrefix("#!")
  }
}
