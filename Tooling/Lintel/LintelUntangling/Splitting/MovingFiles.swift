import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// A file that is written as two: the declarations that stay, and those that move.
package struct FileSplit: Sendable {
  package let original: OutlinedFile
  package let staying: OutlinedFile
  /// It is beside the original, at a path that is free.
  package let moving: OutlinedFile
  /// What the original declares at file scope, and keeps.
  let stayingSymbols: Set<SymbolReference>
  /// The file name that the moving part gets in another target.
  let name: String
  /// For each of the two files, the number that each of its lines has in the original.
  fileprivate let lineNumbers: [String: [Int]]
}

/// The files that a move takes. Where only part of a file moves, that part has been made a file of its own.
package struct MovingFiles {
  /// Its index has the two parts in place of each file that is split.
  package let analyzer: FileAnalyzer
  package let files: [OutlinedFile]
  /// For each declaration at file scope of a part, the same one in the original file.
  private let originals: [SymbolReference: SymbolReference]

  package init(_ selection: MoveSelection, using analyzer: FileAnalyzer) throws {
    var needed = analyzer.neededGroups(for: selection)
    while true {
      let moving = try MovingFiles(analyzer.withCompanions(needed), using: analyzer)
      // The parts are resolved as files, which can show a need that the edges of single declarations did not.
      let missed = moving.needsInOtherParts.map(analyzer.group).filter { !needed.contains($0) }
      guard !missed.isEmpty else {
        self = moving
        return
      }
      needed = analyzer.closure(of: needed + missed) { $1.file === $0.file }
    }
  }

  private init(_ groups: [DeclarationGroup], using original: FileAnalyzer) throws {
    var files: [OutlinedFile] = []
    var splits: [FileSplit] = []
    var originals: [SymbolReference: SymbolReference] = [:]
    for file in groups.files {
      let moving = groups.filter { $0.file === file }
      let isWhole = moving.count == original.groups(in: file).count
      let split = isWhole ? nil : FileSplit(moving, avoiding: splits, in: original.index, originals: &originals)
      if let split { splits.append(split) }
      files.append(split?.moving ?? file)
    }
    if !splits.isEmpty {
      // What is loaded now is shared with the original index, and so is read only once for all moves.
      try original.index.load(groups.files.map(\.module).unique().flatMap(original.units(seeing:)))
    }
    analyzer = splits.isEmpty ? original : FileAnalyzer(original, splitting: splits)
    self.files = analyzer.withExtensions(files)
    self.originals = originals
  }

  package var splits: [FileSplit] { analyzer.splits }

  /// The files that declarations leave, as they are on the disk.
  var originalPaths: [String] {
    files.map { file in splits.first { $0.moving === file }?.original.path ?? file.path }.sorted()
  }

  /// The same declaration at file scope before any file was split.
  func original(of symbol: SymbolReference) -> SymbolReference { originals[symbol.outermost] ?? symbol }

  /// Moves the files. An obstacle names places as they are before the split.
  package func move(to destination: MoveDestination, widens: Bool) throws -> Rewrite {
    do {
      return try analyzer.move(files, to: destination, widens: widens)
    } catch let obstacle as Obstacle {
      var cause = obstacle.failure.cause
      var remedy = obstacle.failure.remedy
      for split in splits {
        cause = cause.replacing(split.moving.path, with: split.original.path)
        remedy = remedy.replacing(split.moving.path, with: split.original.path)
      }
      var reworded = Obstacle(cause, remedy: remedy, at: obstacle.failure.location.map(originalLocation))
      reworded.symbolsToTakeAlong = obstacle.symbolsToTakeAlong.map(original)
      throw reworded
    }
  }

  private func originalLocation(_ location: Location) -> Location {
    for split in splits {
      guard let numbers = split.lineNumbers[location.file], numbers.indices.contains(location.line - 1) else {
        continue
      }
      return Location(split.original.path, line: numbers[location.line - 1], column: location.column)
    }
    return location
  }

  private var needsInOtherParts: [SymbolReference] {
    splits.flatMap { analyzer.symbols(of: [$0.staying], usedBy: $0.moving) }.map(original)
  }
}

extension FileSplit {
  /// Nil if the two parts do not read back as the declarations of the file.
  fileprivate init?(
    _ groups: [DeclarationGroup],
    avoiding others: [FileSplit],
    in index: SymbolIndex,
    originals: inout [SymbolReference: SymbolReference]
  ) {
    let file = groups[0].file
    guard let layout = groups[0].layout else { return nil }
    let taken = Set(groups.flatMap(\.statements))
    let left = Set(layout.statements.indices).subtracting(taken)
    let stem = Self.stem(for: groups)
    let usedNames = index.files(of: file.unit).map(\.path) + others.map(\.moving.path)
    let used = Set(usedNames.map { Path.name(of: $0).lowercased() })
    let names = (0...).lazy.map { $0 == 0 ? stem : "\(stem)+Shared\($0 == 1 ? "" : String($0))" }
    guard let free = names.first(where: { !used.contains($0.lowercased() + ".swift") }) else { return nil }

    let (stayingText, movingText) = (layout.text(keeping: left), layout.text(keeping: taken))
    original = file
    stayingSymbols = Set(left.flatMap { layout.statements[$0].symbols })
    staying = file.copy(at: file.path, text: stayingText.text)
    moving = file.copy(at: Path.join(Path.parent(of: file.path), free + ".swift"), text: movingText.text)
    name = (stem == Path.stem(of: file.path) ? stem : free) + ".swift"
    lineNumbers = [staying.path: stayingText.lineNumbers, moving.path: movingText.lineNumbers]
    for (part, statements) in [(staying, left), (moving, taken)] {
      let expected = statements.sorted().flatMap { layout.statements[$0].symbols }
      let found = part.topLevelSymbols
      guard found.map(\.name) == expected.map(\.name), part.imports.count == file.imports.count else { return nil }
      for (symbol, same) in zip(found, expected) { originals[symbol] = same }
    }
  }

  /// A file is named after its type. Extensions alone give a name such as `String+Card`.
  private static func stem(for groups: [DeclarationGroup]) -> String {
    let own = Path.stem(of: groups[0].file.path)
    let types = groups.flatMap(\.namedSymbols).filter(\.kind.isType).map(\.spelling)
    if types.contains(own) { return own }
    if let type = types.first { return type }
    let extended = groups.flatMap(\.symbols).first { $0.kind == .extension }?.spelling
    guard let extended, !own.contains("+"), extended != own else { return own }
    return extended + "+" + own
  }
}
