import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The files that leave a target, and what they still need of the files that stay.
package struct ExtractedFiles {
  /// One file's use of a declaration in another file of its target.
  struct Need {
    let user: OutlinedFile
    let declaration: DeclarationID
    /// Where the use stands. Nil for a conformance, which no name stands for.
    let offset: Int?
    /// A type that the user must be able to have a value of, or else it cannot be using the declaration.
    let receiver: DeclarationID?
  }

  /// A file that several targets compile is here once for each.
  private(set) var copies: Set<OutlinedFile> = []
  /// For each path that was taken along, the need that asked for it.
  private(set) var reasons: [String: Need] = [:]
  private var needs: [Need] = []

  let index: SymbolIndex
  let program: IndexedProgram
  private let host: Module
  private let copiesByPath: [String: [OutlinedFile]]
  let surroundings: RunTimeSurroundings

  /// It reads every target that may use the files.
  package init(_ selection: ExtractionSelection, using analyzer: FileAnalyzer) throws {
    let tree = analyzer.index.tree
    let hostPaths = Set(tree.files(compiledBy: selection.host).map(\.path))
    let sharers = tree.files.joined().filter { hostPaths.contains($0.path) }.map { CompilationUnit($0.scope) }.unique()
    let modules = sharers.map(analyzer.index.module).unique()
    try analyzer.index.load(sharers + analyzer.index.importGraph.units(loading: modules.map { CompilationUnit($0) }))
    index = analyzer.index
    program = index.program
    host = selection.host
    copiesByPath = Dictionary(grouping: program.files, by: \.path)
    surroundings = analyzer.surroundings
    add(selection.paths)
  }

  /// The files of a move, which has seen to their needs already.
  init(moving files: [OutlinedFile], using analyzer: FileAnalyzer) {
    index = analyzer.index
    program = index.program
    host = files[0].module
    copies = Set(files)
    copiesByPath = [:]
    surroundings = analyzer.surroundings
  }

  /// Each file once, in order of path. It is the host's copy if the host has one.
  package var files: [OutlinedFile] {
    let byPath = Dictionary(grouping: copies, by: \.path).sorted(on: \.key)
    return byPath.map { _, copies in copies.first { $0.module === host } ?? copies.sorted(on: \.unit.id)[0] }
  }

  /// What the files use and would leave behind.
  var unmetNeeds: [Need] {
    needs.filter { need in
      guard !isMoved(need.declaration) else { return false }
      guard let type = need.receiver, program.reference(to: type).file.unit == need.user.unit else { return true }
      return isMoved(type)
    }
  }

  /// Takes along what the files need, and what that needs in turn.
  package mutating func addNeeds() {
    while case let unmet = unmetNeeds, !unmet.isEmpty {
      let paths = unmet.map { program.reference(to: $0.declaration).file.path }
      for (path, need) in zip(paths, unmet) where reasons[path] == nil { reasons[path] = need }
      add(paths)
    }
  }

  package mutating func add(_ paths: [String]) {
    let added = paths.unique().flatMap { copiesByPath[$0] ?? [] }.filter { copies.insert($0).inserted }
    index.prepareNeeds(of: added)
    let found = added.parallelMap(minimum: 8) { [index] in Self.needs(of: $0, in: index) }
    needs = (needs + found.joined()).filter { !isMoved($0.declaration) }
  }

  func isMoved(_ id: DeclarationID) -> Bool { copies.contains(program.reference(to: id).file) }

  func location(of need: Need) -> Location {
    guard let offset = need.offset else { return Location(need.user.path) }
    return program.graph.location(at: offset, inFile: program.number(of: need.user))
  }

  /// The sure ones come first, so that a message names one of those.
  private static func needs(of file: OutlinedFile, in index: SymbolIndex) -> [Need] {
    let program = index.program
    let graph = program.declarations
    let found = index.edges(of: file)
    let edges = found.edges.sorted { ($0.isSure ? 0 : 1, $0.offset) < ($1.isSure ? 0 : 1, $1.offset) }
    let named = edges.map { edge in
      let owner = graph.kind(of: edge.target) == .extension ? graph.type(of: edge.target) : graph.owner(of: edge.target)
      return Need(user: file, declaration: edge.target, offset: edge.offset, receiver: edge.isSure ? nil : owner)
    }
    let adopted = program.conformances.extensions(
      neededBy: program.number(of: file), edges: found, keepsTypesWhole: false)
    let all = named + adopted.map { Need(user: file, declaration: $0, offset: nil, receiver: graph.type(of: $0)) }
    return all.filter { need in
      let home = program.reference(to: need.declaration).file
      return home.unit == file.unit && home !== file
    }
  }
}
