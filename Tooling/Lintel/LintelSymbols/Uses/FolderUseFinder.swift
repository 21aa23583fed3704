import LintelDeclarations
import LintelGraph
import LintelManifest
import LintelSupport
import LintelSyntax

/// Finds what a file uses of the other parts of its target. It compares numbers, since it sees every edge of the target.
struct FolderUseFinder: Sendable {
  private let program: IndexedProgram

  init(_ program: IndexedProgram) {
    self.program = program
  }

  /// One for each part that the file uses, in order of module.
  func uses(in file: OutlinedFile) -> [FolderUse] {
    let graph = program.declarations
    let number = program.number(of: file)
    let own = program.places[number]
    var crossing: [(module: Int, edge: DeclarationEdge)] = []
    for edge in graph.edges(ofFile: number, depth: .sure).edges {
      let place = program.place(of: edge.target)
      guard place.unit == own.unit, place.module != own.module, program.isUse(edge) else { continue }
      crossing.append((place.module, edge))
    }
    crossing.sort { ($0.module, $0.edge.offset, $0.edge.target) < ($1.module, $1.edge.offset, $1.edge.target) }

    var uses: [FolderUse] = []
    var rest = crossing[...]
    while let first = rest.first {
      let edges = rest.prefix { $0.module == first.module }
      rest.removeFirst(edges.count)
      uses.append(
        FolderUse(
          scope: file.scope,
          target: program.file(of: first.edge.target).scope.module,
          location: Location(file.path, line: file.syntax.source.lines(at: [first.edge.offset])[0]),
          offset: first.edge.offset,
          names: names(of: edges.map(\.edge.target))))
    }
    return uses
  }

  /// A member comes and goes with its type, so it is named only where nothing else is.
  private func names(of targets: [DeclarationID]) -> [String] {
    let outer = targets.filter { !program.isNested($0) }
    return (outer.isEmpty ? targets : outer).unique().map { program.reference(to: $0).nameInUses }.unique()
  }
}
