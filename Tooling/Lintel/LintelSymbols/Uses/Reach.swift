import LintelSyntax

/// Every symbol of the repository that a file could depend on, whether or not it spells the name out.
///
/// It starts from the names in the file and follows signatures: a function leads to the types of its parameters and
/// its result, and a type leads to those of its members that the file mentions. No types are inferred, so it finds
/// more than the compiler would. It must never find less.
package struct Reach: Sendable {
  /// In the order found, so what the file names comes first. The file's own symbols are left out.
  package let symbols: [SymbolReference]
  /// Conformances of an outside type to an outside protocol, where nothing in the file hints at the type.
  package let implicitConformances: [SymbolReference]

  /// The symbols, and the implicit conformances after them.
  package var allSymbols: [SymbolReference] { symbols + implicitConformances }
}

extension SymbolIndex {
  /// The file's unit must have been loaded.
  package func reach(of file: OutlinedFile) -> Reach {
    reach(of: file, loading: importGraph.loaded(by: [file.unit]))
  }

  /// - Parameters:
  ///   - loaded: For each unit, whether building the file loads it.
  ///   - wanted: The ids of some modules. If the file reaches them all, the rest of its reach may be left out.
  func reach(of file: OutlinedFile, loading loaded: [Bool], until wanted: [Int] = []) -> Reach {
    var search = ReachSearch(file: file, index: self, loaded: loaded)
    search.run(until: wanted)
    let implicit = extensions.implicitlyUsable.filter { symbol in
      guard symbol.kind == .extension, loaded[symbol.file.unit.id] else { return false }
      return symbol.file !== file && !search.followed.contains(symbol)
    }
    let symbols = search.found.filter { $0.file !== file }
    return Reach(symbols: symbols, implicitConformances: implicit)
  }
}
