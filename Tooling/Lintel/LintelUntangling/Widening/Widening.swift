import LintelDeclarations
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The edits that keep code compiling when some files go to another module.
///
/// It widens access, and writes what a type loses by that: its implicit initializer, and `Sendable`. A file that stays
/// may get edits too, as when it holds the witnesses of a type that moves.
package struct Widening: Sendable {
  /// How a file that stays will see the module that the others go to.
  package enum Standing: Sendable {
    /// It is part of that module, or imports it with `@testable`.
    case seesInternal
    case samePackage
    case otherPackage

    /// The level that a declaration needs for such a file to name it.
    var level: AccessLevel {
      switch self {
      case .seesInternal: .internal
      case .samePackage: .package
      case .otherPackage: .public
      }
    }
  }

  /// By the file's path. The edits of one file do not overlap.
  package let edits: [String: [SourceEdit]]
  /// In order of file and line. Without an edit to access or a new initializer, it is empty.
  package let declarations: [WidenedDeclaration]
  package let obstacles: [SplitObstacle]
  /// The new level of each declaration that more code will see, with or without an edit.
  let levels: [DeclarationID: AccessLevel]

  /// Files are given by their index in the program.
  ///
  /// - Parameters:
  ///   - edges: Those of each file that stays and may use a moved one, at depth `all`. Other files may be among them.
  ///   - standing: It is asked only about files that stay.
  package init(moving moved: Set<Int>, in program: ProgramGraph, edges: [Int: FileEdges], standing: (Int) -> Standing) {
    let split = ModuleSplit(moving: moved, in: program, edges: edges, standing: standing)
    var solver = AccessSolver(split)
    solver.solve()
    var writer = WideningWriter(solver)
    writer.writeAll()
    levels = solver.levels
    edits = writer.edits.mapValues { $0.unique() }
    declarations = writer.widened.sorted(on: \.id)
    obstacles = (writer.obstacles + split.obstaclesInExtensions()).unique()
  }

  /// - Parameter users: The files that stay and may use a moved one.
  init(
    moving moved: [OutlinedFile], usedBy users: [OutlinedFile], in index: SymbolIndex,
    standing: (OutlinedFile) -> Standing
  ) {
    let program = index.program
    let edges = (users + moved).map { (program.number(of: $0), index.edges(of: $0)) }
    self.init(
      moving: Set(moved.map(program.number)),
      in: program.graph,
      edges: Dictionary(edges) { first, _ in first },
      standing: { standing(program.files[$0]) })
  }
}

/// A replacement of some bytes of a Swift file, which is read as UTF-8 with no byte order mark.
package struct SourceEdit: Hashable, Sendable {
  package let range: Range<Int>
  package let text: String

  package init(replacing range: Range<Int>, with text: String) {
    self.range = range
    self.text = text
  }

  package init(inserting text: String, at offset: Int) {
    self.init(replacing: offset..<offset, with: text)
  }
}

/// A declaration that gets a wider access level, or an initializer that is written out.
package struct WidenedDeclaration: Sendable, CustomStringConvertible {
  /// For an initializer that is written out, its type.
  package let id: DeclarationID
  /// Its name under its types: `Card.mask`.
  package let name: String
  package let level: AccessLevel
  package let location: Location
  package let isNewInitializer: Bool

  package var description: String { "\(name) becomes \(level.keyword)" }
}

/// Why some files cannot go to another module.
package struct SplitObstacle: Hashable, Sendable, CustomStringConvertible {
  package let cause: String
  package let remedy: String
  package let location: Location
  /// The index of a file that ends the obstacle by moving too.
  package let fileToTakeAlong: Int?

  package init(_ cause: String, remedy: String, at location: Location, takingAlong file: Int? = nil) {
    self.cause = cause
    self.remedy = remedy
    self.location = location
    fileToTakeAlong = file
  }

  package var description: String { "\(location): \(cause)" }
}
