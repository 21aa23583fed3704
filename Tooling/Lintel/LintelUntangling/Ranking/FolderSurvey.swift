import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// What each folder module uses and is used by, from one pass over the graph of declarations.
struct FolderSurvey: Sendable {
  private struct FileSurvey: Sendable {
    let edges: FileEdges
    let lines: Int
    /// For a file of a folder, the declarations that it names in the rest of its target.
    let blockers: [DeclarationID]
    /// The ids of the other folder modules that it uses.
    let usedFolders: [Int]
  }

  private let program: ProgramGraph
  private let surveys: [FileSurvey]
  private let blockers: [DeclarationID: ExtractionCandidate.Blocker]
  /// By module id, the indices of its source files.
  let files: [[Int]]
  /// By module id, the indices of the files outside it that use it.
  private let users: [[Int]]
  /// By module id, the lines that it compiles.
  private let compiledLines: [Int]

  init(_ program: ProgramGraph) {
    self.program = program
    let modules = program.repository.manifest.modules
    let owners = program.files.map { $0.scope.isTestFolder ? -1 : $0.scope.module.id }
    let isFolder = modules.map(\.isFolder)
    let surveys = Array(program.files.indices).parallelMap {
      Self.survey(file: $0, in: program.declarations, owners: owners, isFolder: isFolder)
    }
    var files = [[Int]](repeating: [], count: modules.count)
    var users = files
    var compiledLines = [Int](repeating: 0, count: modules.count)
    for (file, survey) in surveys.enumerated() where owners[file] >= 0 {
      files[owners[file]].append(file)
      compiledLines[modules[owners[file]].host.id] += survey.lines
      for folder in survey.usedFolders where !program.files[file].scope.isTest { users[folder].append(file) }
    }
    (self.surveys, self.files, self.users, self.compiledLines) = (surveys, files, users, compiledLines)
    blockers = Self.describe(Set(surveys.flatMap(\.blockers)), in: program)
  }

  func candidate(for folder: Module) -> ExtractionCandidate {
    let own = files[folder.id]
    let named = Set(own.flatMap { surveys[$0].blockers })
    // A type that is in the way stands for its members, unless they are in another module.
    let direct = named.filter { id in
      guard let body = graph.parent(of: id), let type = graph.type(of: body), named.contains(type) else { return true }
      return program.file(of: type).scope.module !== program.file(of: id).scope.module
    }
    let described = direct.compactMap { blockers[$0] }.unique().sorted { left, right in
      left.module === right.module ? left.location < right.location : left.module.name < right.module.name
    }
    return ExtractionCandidate(
      module: folder,
      lines: own.reduce(0) { $0 + surveys[$1].lines },
      hostLines: compiledLines[folder.host.id],
      widens: countWidened(in: folder),
      blockers: described)
  }

  private var graph: DeclarationGraph { program.declarations }

  private func countWidened(in folder: Module) -> Int {
    let involved = files[folder.id] + users[folder.id]
    let edges = Dictionary(uniqueKeysWithValues: involved.map { ($0, surveys[$0].edges) })
    let split = ModuleSplit(moving: Set(files[folder.id]), in: program, edges: edges) { _ in .otherPackage }
    var solver = AccessSolver(split)
    solver.solve()
    return solver.levels.keys.count { !graph.inheritsAccess($0) }
  }

  /// - Parameter owners: For each file the id of its module, or -1 for a file in a folder of tests.
  private static func survey(file: Int, in graph: DeclarationGraph, owners: [Int], isFolder: [Bool]) -> FileSurvey {
    let found = graph.edges(ofFile: file)
    let owner = owners[file]
    let unit = graph.files[file].unit
    var blockers: [DeclarationID] = []
    var usedFolders: [Int] = []
    for edge in found.edges {
      let home = graph.file(of: edge.target)
      let other = owners[home]
      guard other != owner, other >= 0 else { continue }
      if isFolder[other], !usedFolders.contains(other) { usedFolders.append(other) }
      guard owner >= 0, isFolder[owner], graph.files[home].unit == unit else { continue }
      // A possible member in a type's own body comes with its type, which something else has to name.
      let isInType = graph.parent(of: edge.target).map { graph.kind(of: $0).isNominalType } ?? false
      if edge.isSure || !isInType { blockers.append(edge.target) }
    }
    let lines = graph.files[file].tree.source.lineCount
    return FileSurvey(edges: found, lines: lines, blockers: blockers.unique(), usedFolders: usedFolders)
  }

  private static func describe(
    _ ids: Set<DeclarationID>, in program: ProgramGraph
  ) -> [DeclarationID: ExtractionCandidate.Blocker] {
    let graph = program.declarations
    let byFile = Array(Dictionary(grouping: ids.sorted(), by: graph.file))
    let described = byFile.parallelMap { file, ids in
      let positions = graph.files[file].tree.source.positions(of: ids.map { Int(graph[$0].nameStart) })
      let source = program.files[file]
      return zip(ids, positions).map { id, position in
        let location = Location(source.path, line: position.line, column: position.column)
        let name = graph.qualifiedName(of: id)
        return (id, ExtractionCandidate.Blocker(module: source.scope.module, name: name, location: location))
      }
    }
    return Dictionary(uniqueKeysWithValues: described.joined())
  }
}
