import LintelManifest
import LintelSyntax

/// What one file can see of a `SymbolTable`.
struct Viewpoint {
  let file: Int32
  let unit: Int32
  /// For each unit, whether building the file loads it.
  private let loaded: [Bool]
  private let isTest: Bool
  private let hasTestableImport: Bool

  /// Nil if the file's unit has not been read.
  init?(of file: OutlinedFile, in table: SymbolTable, loading loaded: [Bool]) {
    guard let number = table.number(of: file) else { return nil }
    self.file = number
    unit = Int32(file.unit.id)
    self.loaded = loaded
    isTest = file.scope.isTest
    hasTestableImport = file.hasTestableImport
  }

  @inline(__always)
  func loads(_ symbol: SymbolRow) -> Bool { loaded[symbol.unit] }

  /// Whether the symbol is in another file, and building this file loads it.
  @inline(__always)
  func loadsElsewhere(_ symbol: SymbolRow) -> Bool { loads(symbol) && symbol.file != file }

  /// Whether the symbol's access level lets the file name it. Tests may have `@testable`.
  @inline(__always)
  func canAccess(_ symbol: SymbolRow) -> Bool {
    switch symbol.access {
    case .private: symbol.file == file
    case .internal: seesInternals(of: symbol) || hasTestableImport
    case .package, .public: true
    }
  }

  /// Whether the file may see the internal declarations around a symbol, such as a memberwise initializer.
  @inline(__always)
  func seesInternals(of symbol: SymbolRow) -> Bool { symbol.unit == unit || isTest }
}
