import LintelSupport

/// The terms that a library comes under, as SPDX writes them.
package indirect enum LicenseExpression: Hashable, Sendable, CustomStringConvertible {
  case license(String, exception: String? = nil)
  /// Each of these applies.
  case all([LicenseExpression])
  /// The user chooses one of these.
  case any([LicenseExpression])

  /// Reads text such as `MIT OR (Apache-2.0 WITH Swift-exception)`. The operators may be in either case.
  package init?(_ text: String) {
    let spaced = text.escaping { $0 == "(" || $0 == ")" ? " \($0) " : nil }
    let words = spaced.split(whereSeparator: \.isWhitespace).map(String.init)
    var parser = LicenseParser(words: words[...])
    guard let expression = parser.readChoice(depth: 0) else { return nil }
    guard parser.words.isEmpty else { return nil }
    self = expression
  }

  package var description: String {
    switch self {
    case .license(let name, let exception): exception.map { "\(name) WITH \($0)" } ?? name
    case .all(let parts): parts.map(\.asOperand).joined(separator: " AND ")
    case .any(let parts): parts.map(\.asOperand).joined(separator: " OR ")
    }
  }

  /// Whether these licenses are enough to use the library. The patterns are in lower case.
  ///
  /// An exception only grants more, so a license that is approved is approved with any exception.
  package func isSatisfied(by approved: [NamePattern]) -> Bool {
    switch self {
    case .license(let name, _):
      approved.match(name.asciiLowercased) || approved.match(description.asciiLowercased)
    case .all(let parts): parts.allSatisfy { $0.isSatisfied(by: approved) }
    case .any(let parts): parts.contains { $0.isSatisfied(by: approved) }
    }
  }

  /// The expression with each of its licenses replaced.
  package func mapLicenses(_ replace: (_ name: String, _ exception: String?) -> Self) -> Self {
    switch self {
    case .license(let name, let exception): replace(name, exception)
    case .all(let parts): .all(parts.map { $0.mapLicenses(replace) })
    case .any(let parts): .any(parts.map { $0.mapLicenses(replace) })
    }
  }

  private var asOperand: String {
    if case .license = self { description } else { "(\(description))" }
  }
}

/// WITH binds tightest, then AND, then OR.
private struct LicenseParser {
  var words: ArraySlice<String>

  mutating func readChoice(depth: Int) -> LicenseExpression? {
    readList(separatedBy: "or", as: LicenseExpression.any) {
      $0.readCombination(depth: depth)
    }
  }

  private mutating func readCombination(depth: Int) -> LicenseExpression? {
    readList(separatedBy: "and", as: LicenseExpression.all) {
      $0.readOperand(depth: depth)
    }
  }

  /// A list of one part is that part.
  private mutating func readList(
    separatedBy word: String, as join: ([LicenseExpression]) -> LicenseExpression,
    readPart: (inout LicenseParser) -> LicenseExpression?
  ) -> LicenseExpression? {
    var parts: [LicenseExpression] = []
    repeat {
      guard let part = readPart(&self) else { return nil }
      parts.append(part)
    } while skip(word)
    return parts.count == 1 ? parts[0] : join(parts)
  }

  private mutating func readOperand(depth: Int) -> LicenseExpression? {
    if skip("(") {
      guard depth < Limits.documentDepth else { return nil }
      guard let inner = readChoice(depth: depth + 1), skip(")") else { return nil }
      return inner
    }
    guard let name = readName() else { return nil }
    guard skip("with") else { return .license(name) }
    return readName().map { .license(name, exception: $0) }
  }

  private mutating func readName() -> String? {
    guard let word = words.popFirst() else { return nil }
    let isOperator = ["and", "or", "with"].contains(word.asciiLowercased)
    return !isOperator && word.isASCIIAlphanumeric(or: ".-+") ? word : nil
  }

  private mutating func skip(_ word: String) -> Bool {
    guard words.first?.asciiLowercased == word else { return false }
    words.removeFirst()
    return true
  }
}
