import LintelSyntax

/// Every symbol of the repository that a file could depend on, whether or not it spells the name out.
///
/// It starts from the names in the file and follows signatures: a function leads to the types of its parameters and
/// its result, and a type leads to those of its members that the file mentions. No types are inferred, so it finds
/// more than the compiler would. It must never find less.
package struct Reach: Sendable {
  /// A symbol as numbers. A reach has thousands, and most questions are about a few of them.
  fileprivate struct Place: Sendable {
    let file: Int32
    let index: Int32
    let unit: Int32
  }

  fileprivate var places: [Place] = []
  fileprivate var implicitPlaces: [Place] = []
  fileprivate var allFiles: [OutlinedFile] = []

  /// In the order found, so what the file names comes first. The file's own symbols are left out.
  package var symbols: [SymbolReference] { places.map(reference) }

  /// Conformances of an outside type to an outside protocol, where nothing in the file hints at the type.
  package var implicitConformances: [SymbolReference] { implicitPlaces.map(reference) }

  /// The symbols, and the implicit conformances after them.
  package var allSymbols: [SymbolReference] { (places + implicitPlaces).map(reference) }

  /// The symbols of some units, with their implicit conformances after them.
  package func allSymbols(in units: [CompilationUnit]) -> [SymbolReference] {
    let ids = units.map { Int32($0.id) }
    return (places + implicitPlaces).filter { ids.contains($0.unit) }.map(reference)
  }

  /// The files that hold its symbols, each once.
  package var files: [OutlinedFile] {
    var seen = [Bool](repeating: false, count: allFiles.count)
    var files: [OutlinedFile] = []
    for place in places where !seen[place.file] {
      seen[place.file] = true
      files.append(allFiles[place.file])
    }
    return files
  }

  private func reference(to place: Place) -> SymbolReference {
    SymbolReference(file: allFiles[place.file], index: Int(place.index))
  }
}

extension SymbolIndex {
  /// The file's unit must have been loaded.
  package func reach(of file: OutlinedFile) -> Reach {
    reach(of: file, until: [])
  }

  /// - Parameter wanted: The ids of some modules. If the file reaches them all, the rest of its reach may be left out.
  func reach(of file: OutlinedFile, until wanted: [Int]) -> Reach {
    let built = symbolTable
    guard let viewpoint = viewpoint(of: file, in: built.table) else { return Reach() }
    var search = ReachSearch(from: viewpoint, in: built.table)
    search.run(for: file, declarations: table, until: wanted)
    return search.reach
  }

  func viewpoint(of file: OutlinedFile, in table: SymbolTable) -> Viewpoint? {
    Viewpoint(of: file, in: table, loading: importGraph.loaded(by: [file.unit]))
  }
}

extension ReachSearch {
  var reach: Reach {
    var reach = Reach(allFiles: table.files)
    reach.places.reserveCapacity(found.count)
    for symbol in found where table.rows[symbol].file != viewpoint.file {
      reach.places.append(place(of: symbol))
    }
    for symbol in table.extensions.implicitlyUsable where !followed.contains(symbol) {
      let row = table.rows[symbol]
      guard row.kind == .extension, viewpoint.loadsElsewhere(row) else { continue }
      reach.implicitPlaces.append(place(of: symbol))
    }
    return reach
  }

  @inline(__always)
  private func place(of symbol: SymbolID) -> Reach.Place {
    let row = table.rows[symbol]
    let index = symbol - table.firstSymbols[row.file]
    return Reach.Place(file: row.file, index: index, unit: row.unit)
  }
}
