/// The words that steer the lexer or the parser. A word in backticks or after a dot is never one.
enum Keyword: UInt8, CaseIterable {
  case none
  // Keywords only in context: elsewhere they are ordinary names.
  case actor, macro, async, await, willSet, didSet, unowned, weak
  case some, any, each, borrowing, oldConsuming, consuming, oldOwned, oldShared, sending, isolated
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

  private var spelling: String {
    switch self {
    case .lowercaseSelf: "self"
    case .oldConsuming: "__consuming"
    case .oldOwned: "__owned"
    case .oldShared: "__shared"
    default: String(describing: self)
    }
  }

  private func isBetween(_ first: Keyword, _ last: Keyword) -> Bool {
    rawValue >= first.rawValue && rawValue <= last.rawValue
  }

  /// Finds the keyword for a name, nearly always with one probe. It is small enough to stay in the fastest cache.
  struct Table: @unchecked Sendable {
    static let standard: Table = Table()
    private nonisolated(unsafe) static let memory: MemoryPool = MemoryPool()
    private let slots: UncheckedArray<Keyword> = Self.memory.array(repeating: .none, count: 4096)
    /// By the raw value of each keyword.
    private let names: UncheckedArray<Name> = Self.memory.copy(of: Keyword.allCases.map { Name($0.spelling) })

    private init() {
      for keyword in Keyword.allCases.dropFirst() { slots[slot(for: names[Int(keyword.rawValue)])] = keyword }
    }

    subscript(name: Name) -> Keyword {
      @inline(__always) get { slots[slot(for: name)] }
    }

    @inline(__always)
    private func slot(for name: Name) -> Int {
      var slot = Int(truncatingIfNeeded: name.fingerprint) & 4095
      while true {
        let rank = slots[slot].rawValue
        // One test for "free, or this name", since the processor cannot predict which of the two it is.
        let difference = names[Int(rank)].fingerprint ^ name.fingerprint
        if min(difference, UInt64(rank)) == 0 { return slot }
        slot = (slot &+ 1) & 4095
      }
    }
  }
}

/// Whether Swift reserves the word, so that nothing can be called by it without backticks.
package func isSwiftKeyword(_ word: String) -> Bool {
  if Keyword.Table.standard[Name(word)].isReserved { return true }
  return ["Any", "Self", "Type", "Protocol", "await"].contains(word)
}
