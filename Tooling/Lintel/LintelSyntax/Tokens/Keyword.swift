/// The words that steer the lexer or the parser. A word in backticks or after a dot is never one.
enum Keyword: UInt8, CaseIterable {
  case none
  // Keywords only in context: elsewhere they are ordinary names.
  case actor, macro, async, await, willSet, didSet, unowned, weak
  case some, any, each, borrowing, consuming, sending, isolated
  case final, lazy, open, package, override, required, convenience, dynamic, optional, indirect, mutating, nonmutating
  case nonisolated, distributed, prefix, postfix, infix
  // Reserved from here on.
  case `associatedtype`, `class`, `deinit`, `enum`, `extension`, `func`, `import`, `init`, `let`, `operator`
  case `precedencegroup`, `protocol`, `struct`, `subscript`, `typealias`, `var`, `case`, `catch`
  case `static`, `private`, `fileprivate`, `internal`, `public`
  case `as`, `break`, `continue`, `default`, `defer`, `do`, `else`, `fallthrough`, `for`, `guard`, `if`, `in`, `inout`
  case `is`, `repeat`, `rethrows`, `return`, `switch`, `throw`, `throws`, `try`, `where`, `while`
  case `false`, `nil`, `super`, `true`, lowercaseSelf

  var isReserved: Bool { rawValue >= Self.associatedtype.rawValue }
  var isValue: Bool { rawValue >= Self.false.rawValue }
  var mayStartOperand: Bool { !isReserved || isValue || self == .try }
  var isTypeSpecifier: Bool { isBetween(.some, .isolated) || self == .inout || self == .repeat }
  var isEffect: Bool { self == .async || self == .throws || self == .rethrows }
  var isObserver: Bool { self == .willSet || self == .didSet }

  /// Whether the word starts a declaration, a `case` or a `catch`, and so ends whatever came before it.
  var isIntroducer: Bool { isBetween(.associatedtype, .catch) }

  var isModifier: Bool {
    isBetween(.final, .infix) || isBetween(.static, .public) || isBetween(.unowned, .weak)
      || isBetween(.borrowing, .consuming) || self == .class
  }

  private var spelling: String { self == .lowercaseSelf ? "self" : String(describing: self) }

  private func isBetween(_ first: Keyword, _ last: Keyword) -> Bool {
    rawValue >= first.rawValue && rawValue <= last.rawValue
  }

  /// Finds the keyword for a name, nearly always with one probe.
  struct Table {
    static let standard: Table = Table()
    private var slots: [(name: Name, keyword: Keyword)] = Array(repeating: (.absent, .none), count: 2048)

    private init() {
      for keyword in Keyword.allCases.dropFirst() {
        let name = Name(keyword.spelling)
        slots[slot(for: name)] = (name, keyword)
      }
    }

    subscript(name: Name) -> Keyword {
      @inline(__always) get { slots[slot(for: name)].keyword }
    }

    @inline(__always)
    private func slot(for name: Name) -> Int {
      var slot = Int(truncatingIfNeeded: name.fingerprint) & 2047
      while slots[slot].name != name, slots[slot].keyword != .none {
        slot = (slot &+ 1) & 2047
      }
      return slot
    }
  }
}

/// Whether Swift reserves the word, so that nothing can be called by it without backticks.
package func isSwiftKeyword(_ word: String) -> Bool {
  if Keyword.Table.standard[Name(word)].isReserved { return true }
  return ["Any", "Self", "Type", "Protocol", "await"].contains(word)
}
