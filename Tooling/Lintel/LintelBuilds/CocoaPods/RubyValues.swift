import LintelSupport

/// Works out Ruby's plain values: strings, lists of them, variables, `+` and `#{…}`.
struct RubyValues {
  /// The known values of variables, and of attributes such as `s.name`.
  var variables: [String: [String]] = [:]

  /// The texts of a list or of values between commas. Nil if any part is computed.
  func texts(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var texts: [String] = []
    for item in Self.split(tokens, at: ",") {
      guard let values = sum(of: item) else { return nil }
      texts += values
    }
    let isWithinLimits = texts.count <= 4096 && texts.allSatisfy { $0.utf8.count <= 4096 }
    return isWithinLimits ? texts : nil
  }

  /// The keys of a hash in braces. Nil if the tokens are no such hash, or if a key is computed.
  func keys(of tokens: ArraySlice<RubyToken>) -> [String]? {
    guard let pairs = Self.content(of: tokens, between: "{", and: "}") else { return nil }
    var keys: [String] = []
    for pair in Self.split(pairs, at: ",") {
      guard let key = texts(of: pair.prefix { !$0.isSymbol("=>") }) else { return nil }
      keys += key
    }
    return keys
  }

  /// The arguments of a call, with or without parentheses, up to a block or a trailing condition.
  static func arguments(in tokens: ArraySlice<RubyToken>) -> [ArraySlice<RubyToken>] {
    let list = withoutCondition(tokens.prefix { !$0.isWord("do") })
    return split(content(of: list, between: "(", and: ")") ?? list, at: ",")
  }

  /// The tokens inside a pair of brackets, or nil if they do not start and end with those.
  private static func content(
    of tokens: ArraySlice<RubyToken>,
    between opener: String,
    and closer: String
  ) -> ArraySlice<RubyToken>? {
    guard let first = tokens.first, let last = tokens.last else { return nil }
    guard first.isSymbol(opener), last.isSymbol(closer) else { return nil }
    return tokens.dropFirst().dropLast()
  }

  /// Every branch counts, so a trailing `if` or `unless` is dropped.
  static func withoutCondition(_ tokens: ArraySlice<RubyToken>) -> ArraySlice<RubyToken> {
    tokens.prefix { !$0.isWord("if") && !$0.isWord("unless") }
  }

  private func sum(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var total: [String] = []
    var isList = false
    for term in Self.split(tokens, at: "+") {
      let list = Self.content(of: term, between: "[", and: "]")
      let values = if let list { texts(of: list) } else { value(of: term) }
      guard let values else { return nil }
      isList = isList || list != nil || values.count != 1
      total = isList || total.isEmpty ? total + values : [total[0] + values[0]]
    }
    return total
  }

  private func value(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var tokens = tokens
    while tokens.count > 2, let last = tokens.last {
      guard last.isWord("to_s") || last.isWord("freeze") else { break }
      tokens = tokens.dropLast(2)
    }
    guard let first = tokens.first else { return nil }
    switch first.kind {
    case .text where tokens.count == 1: return [first.text]
    case .template where tokens.count == 1: return interpolate(first.text).map { [$0] }
    default: return variables[tokens.map(\.text).joined()]
    }
  }

  private func interpolate(_ template: String) -> String? {
    let pieces = template.split(separator: "#{", omittingEmptySubsequences: false)
    var result = String(pieces.first ?? "")
    for piece in pieces.dropFirst() {
      let expression = piece.prefix { $0 != "}" }
      let name = String(expression).trimmed.replacing(".to_s", with: "")
      guard let values = variables[name], values.count == 1 else { return nil }
      result += values[0] + piece[expression.endIndex...].dropFirst()
    }
    return result
  }

  /// The runs between the separators that stand outside every bracket. Empty runs are left out.
  private static func split(
    _ tokens: ArraySlice<RubyToken>,
    at separator: String
  ) -> [ArraySlice<RubyToken>] {
    var depth = 0
    return tokens.split { token in
      guard token.kind == .symbol else { return false }
      depth += bracketDepthChange(of: token.text)
      return depth == 0 && token.text == separator
    }
  }
}
