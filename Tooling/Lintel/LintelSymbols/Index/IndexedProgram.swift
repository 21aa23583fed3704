import LintelDeclarations
import LintelSyntax

/// The graph of the files that a `SymbolIndex` has read so far. Its ids are good for this graph only.
package final class IndexedProgram: Sendable {
  package let graph: ProgramGraph
  /// In the order of the graph's files.
  package let files: [OutlinedFile]
  private let numbers: [OutlinedFile: Int]
  private let finder: Memo<ConformanceFinder> = Memo()
  private let leaking: MemoTable<CompilationUnit, Bool> = MemoTable()

  init(of files: [OutlinedFile], in index: SymbolIndex) {
    self.files = files
    numbers = Dictionary(uniqueKeysWithValues: zip(files, files.indices))
    graph = ProgramGraph(
      index.repository,
      tree: index.tree,
      moduleGraph: index.graph,
      files: files.map(\.sourceFile),
      trees: files.map(\.syntax))
  }

  package var declarations: DeclarationGraph { graph.declarations }
  var conformances: ConformanceFinder { finder.value { ConformanceFinder(graph) } }

  /// The file's index in the graph. Its unit must have been loaded.
  package func number(of file: OutlinedFile) -> Int {
    guard let number = numbers[file] else { preconditionFailure("The file belongs to another index.") }
    return number
  }

  package func id(of symbol: SymbolReference) -> DeclarationID {
    declarations.ids(inFile: number(of: symbol.file)).lowerBound + symbol.index
  }

  package func reference(to id: DeclarationID) -> SymbolReference {
    SymbolReference(file: file(of: id), index: declarations.index(of: id))
  }

  func file(of id: DeclarationID) -> OutlinedFile { files[declarations.file(of: id)] }

  func unit(of id: DeclarationID) -> CompilationUnit {
    CompilationUnit(id: declarations.files[declarations.file(of: id)].unit)
  }

  /// Whether it is an extension of a type that its own unit does not declare.
  func extendsOtherModule(_ body: DeclarationID) -> Bool {
    guard declarations.kind(of: body) == .extension else { return false }
    return declarations.type(of: body).map(unit) != unit(of: body)
  }

  /// Whether the unit, which has these files, declares what can be used with no import: an operator, or an extension
  /// of another module's type.
  func leaks(_ unit: CompilationUnit, files: [OutlinedFile]) -> Bool {
    leaking.value(for: unit) {
      files.lazy.flatMap(\.topLevelSymbols).contains { $0.isOperator || extendsOtherModule(id(of: $0)) }
    }
  }
}
