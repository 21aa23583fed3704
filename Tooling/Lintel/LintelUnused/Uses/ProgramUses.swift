import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// All that may use a declaration of a repository: its Swift code, and the files that the graph does not hold.
struct ProgramUses: Sendable {
  let program: ProgramGraph
  let graph: DeclarationGraph
  /// In the order of the graph's files.
  let files: [FileUses]
  let isTestFile: [Bool]
  let twins: Twins
  let foreignNames: ForeignNames
  /// What Swift files in no module name, and what macros and plugins may write.
  let namesInUnreadCode: Set<Name>
  /// The types whose stored properties may be read by reflection or as bytes.
  private(set) var reflectedTypes: Set<DeclarationID> = []

  init(of program: ProgramGraph) throws {
    let graph = program.declarations
    self.program = program
    self.graph = graph
    files = Array(program.files.indices).parallelMap { index in
      let type = program.files[index].scope.module.host.type
      return FileUses(ofFile: index, in: graph, writesCode: type == .macro || type == .plugin)
    }
    isTestFile = program.files.map(\.scope.isTest)
    twins = Twins(in: program)
    foreignNames = try ForeignNames(in: program.tree.index)
    let unowned = program.tree.unowned.filter { $0.hasSuffix(".swift") }
    let usedByUnowned = try unowned.parallelMap(minimum: 16) { path in
      SyntaxTree(try SourceText(reading: path, in: program.repository.root)).usedNames.unique()
    }
    namesInUnreadCode = Set(usedByUnowned.joined()).union(files.flatMap(\.mentions.namesInWrittenCode))
    findReflectedTypes()
  }

  func isInTests(_ id: DeclarationID) -> Bool { isTestFile[graph.file(of: id)] }

  /// The declarations that code outside the graph may mean.
  var namedByUnreadCode: [DeclarationID] {
    let named = namesInUnreadCode.flatMap(graph.declarations(named:))
    return named.filter { !graph[$0].access.isPrivate && graph.kind(of: $0) != .extension }.sorted()
  }

  /// What a reflected value holds is read along with it.
  private mutating func findReflectedTypes() {
    var pending = files.flatMap(\.reflectedTypes)
    while let type = pending.popLast() {
      guard graph.kind(of: type).isNominalType, reflectedTypes.insert(type).inserted else { continue }
      let stored = graph.members(of: type).filter(graph.isStoredInInstance)
      pending += stored.flatMap(graph.inferredTypes).filter { graph.kind(of: $0) == .struct }
    }
  }
}
