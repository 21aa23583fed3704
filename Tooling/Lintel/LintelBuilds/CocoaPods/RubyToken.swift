import LintelSupport

/// The smallest unit of a Podfile or a podspec.
struct RubyToken {
  enum Kind: Equatable {
    case word, symbol
    /// A string in single quotes, a symbol such as `:path`, or an item of `%w[…]`.
    case text
    /// A string that may hold `#{…}`.
    case template
  }

  let kind: Kind
  let text: String
  let location: Location

  func isSymbol(_ symbol: String) -> Bool { kind == .symbol && text == symbol }
  func isWord(_ word: String) -> Bool { kind == .word && text == word }
}
