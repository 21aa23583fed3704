import LintelSupport

/// Works out Ruby's plain values: strings, lists of them, variables, `+` and `#{…}`.
struct RubyValues {
  /// The variables whose values are known, and what stands for one, such as `s.name`.
  var variables: [String: [String]] = [:]

  /// The texts of a list or of values between commas. Nil if any part is computed.
  func texts(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var texts: [String] = []
    for item in Self.split(tokens, at: ",") {
      guard let values = sum(of: item) else { return nil }
      texts += values
    }
    return texts.count <= 4096 && texts.allSatisfy { $0.utf8.count <= 4096 } ? texts : nil
  }

  /// The arguments of a call, with or without parentheses, up to a block or a trailing condition.
  static func arguments(in tokens: ArraySlice<RubyToken>) -> [ArraySlice<RubyToken>] {
    let list = withoutCondition(tokens.prefix { !$0.isWord("do") })
    let isEnclosed = list.first?.isSymbol("(") == true && list.last?.isSymbol(")") == true
    return split(isEnclosed ? list.dropFirst().dropLast() : list, at: ",")
  }

  /// Every branch counts, so a trailing `if` or `unless` is dropped.
  static func withoutCondition(_ tokens: ArraySlice<RubyToken>) -> ArraySlice<RubyToken> {
    tokens.prefix { !$0.isWord("if") && !$0.isWord("unless") }
  }

  private func sum(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var total: [String] = []
    var isList = false
    for term in Self.split(tokens, at: "+") {
      let isBracketed = term.first?.isSymbol("[") == true && term.last?.isSymbol("]") == true
      guard let values = isBracketed ? texts(of: term.dropFirst().dropLast()) : value(of: term) else { return nil }
      isList = isList || isBracketed || values.count != 1
      total = isList || total.isEmpty ? total + values : [total[0] + values[0]]
    }
    return total
  }

  private func value(of tokens: ArraySlice<RubyToken>) -> [String]? {
    var tokens = tokens
    while tokens.count > 2, tokens.last?.isWord("to_s") == true || tokens.last?.isWord("freeze") == true {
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
      guard let values = variables[String(expression).trimmed.replacing(".to_s", with: "")], values.count == 1 else {
        return nil
      }
      result += values[0] + piece[expression.endIndex...].dropFirst()
    }
    return result
  }

  /// The runs between the separators that stand outside every bracket. Empty runs are left out.
  private static func split(_ tokens: ArraySlice<RubyToken>, at separator: String) -> [ArraySlice<RubyToken>] {
    var depth = 0
    return tokens.split { token in
      guard token.kind == .symbol else { return false }
      depth += "([{".contains(token.text) ? 1 : ")]}".contains(token.text) ? -1 : 0
      return depth == 0 && token.text == separator
    }
  }
}
