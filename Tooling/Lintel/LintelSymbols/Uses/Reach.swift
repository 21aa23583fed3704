import LintelSupport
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
  /// Its implicit conformances: of an outside type to an outside protocol, where nothing in the file hints at the type.
  fileprivate var implicitPlaces: [Place] = []
  fileprivate var allFiles: [OutlinedFile] = []
  /// Whether one of its symbols is a macro.
  fileprivate(set) var hasMacro: Bool = false

  /// In the order found, so what the file names comes first. The file's own symbols are left out.
  package var symbols: [SymbolReference] { places.map(reference) }

  /// The symbols, and the implicit conformances after them.
  package var allSymbols: [SymbolReference] { (places + implicitPlaces).map(reference) }

  /// The symbols of some files, with their implicit conformances after them.
  package func allSymbols(in files: Set<OutlinedFile>) -> [SymbolReference] {
    let units = files.map { Int32($0.unit.id) }
    let identities = files.map(ObjectIdentifier.init)
    return allSymbols { place in
      units.contains(place.unit) && identities.contains(ObjectIdentifier(allFiles[place.file]))
    }
  }

  /// The symbols of some files, without their implicit conformances.
  package func symbols(in files: Set<OutlinedFile>) -> [SymbolReference] {
    var explicit = self
    explicit.implicitPlaces = []
    return explicit.allSymbols(in: files)
  }

  /// The first symbol or implicit conformance in one of the units that passes a test.
  package func first(
    in units: [CompilationUnit], where isWanted: (SymbolReference) -> Bool = { _ in true }
  ) -> SymbolReference? {
    let ids = units.map { Int32($0.id) }
    func matches(_ place: Place) -> Bool { ids.contains(place.unit) && isWanted(reference(to: place)) }
    return (places.first(where: matches) ?? implicitPlaces.first(where: matches)).map(reference)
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

  /// The files of a unit that hold a symbol or an implicit conformance of one of the reaches, each once.
  ///
  /// The reaches must come from one index.
  package static func files(of reaches: [Reach], in unit: CompilationUnit) -> [OutlinedFile] {
    var seen = [Bool](repeating: false, count: reaches.map(\.allFiles.count).max() ?? 0)
    var files: [OutlinedFile] = []
    for reach in reaches {
      for place in reach.places + reach.implicitPlaces where place.unit == unit.id && !seen[place.file] {
        seen[place.file] = true
        files.append(reach.allFiles[place.file])
      }
    }
    return files
  }

  /// The names of its symbols.
  var names: NameNumbering {
    var names = NameNumbering(expecting: places.count)
    for place in places { _ = names.insert(allFiles[place.file].outline.symbols[place.index].name) }
    return names
  }

  /// Its symbols, by their ids in the table that it was found in.
  func symbolSet(in table: SymbolTable) -> SymbolSet {
    var symbols = SymbolSet(capacity: table.rows.count)
    for place in places { symbols.insert(table.firstSymbols[place.file] + place.index) }
    return symbols
  }

  @inline(__always)
  private func allSymbols(where isWanted: (Place) -> Bool) -> [SymbolReference] {
    var found: [SymbolReference] = []
    for place in places where isWanted(place) { found.append(reference(to: place)) }
    for place in implicitPlaces where isWanted(place) { found.append(reference(to: place)) }
    return found
  }

  private func reference(to place: Place) -> SymbolReference {
    SymbolReference(file: allFiles[place.file], index: Int(place.index))
  }
}

extension SymbolIndex {
  /// The file's unit must have been loaded.
  package func reach(of file: OutlinedFile) -> Reach {
    if let known = reaches[file] { return known }
    let found = reach(of: file, until: [])
    reaches.add([found], for: [file])
    return found
  }

  /// Works out the reach of many files on all cores, ahead of the questions about them.
  package func prepareReaches(of files: [OutlinedFile]) {
    let missing = reaches.missing(among: files)
    guard !missing.isEmpty else { return }
    let found = missing.parallelMap(minimum: 8) { reach(of: $0, until: []) }
    reaches.add(found, for: missing)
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
    Viewpoint(of: file, in: table, loading: loaded(by: file.unit))
  }
}

extension ReachSearch {
  var reach: Reach {
    var reach = Reach(allFiles: table.files)
    reach.places.reserveCapacity(found.count)
    for symbol in found where table.rows[symbol].file != viewpoint.file {
      reach.places.append(place(of: symbol))
      if table.rows[symbol].kind == .macro { reach.hasMacro = true }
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
