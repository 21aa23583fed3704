import LintelDeclarations
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The files that go to another module, and the files that stay and use them.
final class ModuleSplit {
  let program: ProgramGraph
  let graph: DeclarationGraph
  /// In order. A file that several targets compile is here once.
  let movedFiles: [Int]
  /// The files that stay and reach a moved declaration, in order.
  let users: [Int]

  private let userLevels: [Int: AccessLevel]
  /// By file, the copy of it that is in `movedFiles`. It is nil for a file that stays.
  private let firstCopies: [Int?]
  private var fileEdges: [Int: FileEdges]
  private var edgesBySource: [Int: [DeclarationID: [DeclarationEdge]]] = [:]

  init(moving moved: Set<Int>, in program: ProgramGraph, edges: [Int: FileEdges], standing: (Int) -> Widening.Standing)
  {
    let graph = program.declarations
    self.program = program
    self.graph = graph
    fileEdges = edges

    let sorted = moved.sorted()
    let firstByPath = Dictionary(sorted.map { (program.files[$0].path, $0) }) { first, _ in first }
    var copies = [Int?](repeating: nil, count: program.files.count)
    for file in sorted { copies[file] = firstByPath[program.files[file].path] }
    firstCopies = copies
    movedFiles = firstByPath.values.sorted()

    let isMoved = { (id: DeclarationID) in copies[graph.file(of: id)] != nil }
    let using = edges.lazy.filter { file, found in
      guard copies[file] == nil else { return false }
      return found.reached.contains(where: isMoved) || found.edges.contains { isMoved($0.target) }
    }
    users = using.map(\.key).sorted()
    userLevels = Dictionary(uniqueKeysWithValues: users.map { ($0, standing($0).level) })
  }

  func isMoved(_ id: DeclarationID) -> Bool { firstCopies[graph.file(of: id)] != nil }

  /// The level that a moved declaration needs for this file to name it.
  func level(neededBy file: Int) -> AccessLevel { userLevels[file] ?? .internal }

  /// The same declaration in the copy of its file that is edited.
  func firstCopy(of id: DeclarationID) -> DeclarationID {
    let file = graph.file(of: id)
    guard let first = firstCopies[file], first != file else { return id }
    return graph.ids(inFile: first).lowerBound + graph.index(of: id)
  }

  func edges(ofFile file: Int) -> [DeclarationEdge] {
    if let known = fileEdges[file] { return known.edges }
    let found = graph.edges(ofFile: file)
    fileEdges[file] = found
    return found.edges
  }

  /// What the declaration itself uses, without what its members use.
  func edges(from id: DeclarationID) -> [DeclarationEdge] {
    let file = graph.file(of: id)
    if edgesBySource[file] == nil {
      edgesBySource[file] = Dictionary(grouping: edges(ofFile: file), by: \.source)
    }
    return edgesBySource[file]?[id] ?? []
  }

  /// The types, extensions and overrides that inherit from moved code, so that their members may need more access.
  func inheritors() -> [DeclarationID] {
    var found: [DeclarationID] = []
    for file in movedFiles + users {
      let isMovedFile = firstCopies[file] != nil
      for edge in edges(ofFile: file) where edge.role == .override || (edge.role == .witness && !isMovedFile) {
        if isMoved(edge.target) { found.append(edge.source) }
      }
      for id in graph.ids(inFile: file) where graph.kind(of: id).hasMembers {
        let extendsMovedType = !isMovedFile && graph.type(of: id).map(isMoved) == true
        if extendsMovedType || inheritsFromMovedType(id) { found.append(id) }
      }
    }
    return found
  }

  private func inheritsFromMovedType(_ body: DeclarationID) -> Bool {
    graph.has(.hasInheritance, body)
      && graph.supertypes(listedBy: body).contains { $0.declaration.map(isMoved) == true }
  }

  // MARK: Extensions that stay

  /// What an extension may do only in the module of its type.
  func obstaclesInExtensions() -> [SplitObstacle] {
    let extensions = users.flatMap(graph.ids(inFile:)).filter { graph.kind(of: $0) == .extension }
    return extensions.flatMap { body -> [SplitObstacle] in
      guard let type = graph.type(of: body), isMoved(type) else { return [] }
      let file = graph.file(of: body)
      guard graph.files[file].unit == graph.files[graph.file(of: type)].unit else { return [] }
      return initializerObstacles(in: body, of: type) + conformanceObstacles(in: body, of: type)
    }
  }

  private func initializerObstacles(in body: DeclarationID, of type: DeclarationID) -> [SplitObstacle] {
    guard graph.kind(of: type) == .struct else { return [] }
    let initializers = graph.members(of: body).filter { graph.kind(of: $0) == .initializer }
    return initializers.filter { !graph.delegates($0) }.map { initializer in
      SplitObstacle(
        "this initializer sets the stored properties of \(graph.qualifiedName(of: type)), which only its module may do",
        remedy: "Move the initializer with its type, or have it call 'self.init'.",
        at: program.location(of: initializer),
        takingAlong: graph.file(of: body))
    }
  }

  /// The compiler warns of a conformance in a package that has neither the type nor the protocol.
  private func conformanceObstacles(in body: DeclarationID, of type: DeclarationID) -> [SplitObstacle] {
    let file = graph.file(of: body)
    guard level(neededBy: file) == .public else { return [] }
    let declared = Set(graph.bodies(of: type).filter(isMoved).flatMap(graph.supertypes(listedBy:)).map(\.name))
    let isRetroactive = graph.supertypes(listedBy: body).contains { adopted in
      guard !declared.contains(adopted.name) else { return false }
      guard let declaration = adopted.declaration, !isMoved(declaration) else { return true }
      return graph.files[graph.file(of: declaration)].unit != graph.files[file].unit
    }
    guard isRetroactive else { return [] }
    let obstacle = SplitObstacle(
      "this conformance of \(graph.qualifiedName(of: type)) would be in neither its module nor the protocol's",
      remedy: "Move the extension with its type.",
      at: program.location(of: body),
      takingAlong: file)
    return [obstacle]
  }
}
