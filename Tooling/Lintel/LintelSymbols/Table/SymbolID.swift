/// The number of a symbol. The symbols of all files that have been read are numbered in a row.
typealias SymbolID = Int32

/// The number of a name in a `SymbolTable`.
typealias NameID = Int32

extension Int32 {
  /// No symbol, name or other numbered thing.
  @inline(__always)
  static var missing: Int32 { -1 }
}

extension Array {
  subscript(number: Int32) -> Element {
    @inline(__always) get { self[Int(number)] }
    @inline(__always) _modify { yield &self[Int(number)] }
  }
}

/// A set of symbols, with one bit for each.
struct SymbolSet {
  private var words: [UInt64]

  init(capacity: Int) { words = Array(repeating: 0, count: capacity / 64 + 1) }

  @inline(__always)
  func contains(_ symbol: SymbolID) -> Bool {
    words[symbol &>> 6] &>> UInt64(truncatingIfNeeded: symbol) & 1 != 0
  }

  /// Returns whether the symbol is new to the set.
  @inline(__always) @discardableResult
  mutating func insert(_ symbol: SymbolID) -> Bool {
    guard !contains(symbol) else { return false }
    words[symbol &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: symbol)
    return true
  }
}
