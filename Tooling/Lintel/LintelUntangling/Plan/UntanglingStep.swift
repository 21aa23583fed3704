import LintelManifest
import LintelSupport

/// One module's dependence on another, by the modules at its ends.
package struct ModulePair: Hashable, Sendable {
  package let from: Module
  package let target: Module

  package init(from: Module, target: Module) {
    self.from = from
    self.target = target
  }

  /// Whether both ends are parts of one target, so that the edge comes from names and has no import.
  package var isInsideTarget: Bool { from !== target && from.host === target.host }

  /// The command that deletes its unused imports.
  package var cutCommand: String {
    ["lintel", "cut", from.name, target.name].shellCommand
  }
}

/// One thing to do, and the edges that it cuts.
package struct UntanglingStep: Sendable {
  /// The cases are in order of cost, cheapest first.
  package enum Action: String, CaseIterable, Sendable {
    case reassign
    case deleteImport = "delete-import"
    case move, invert
  }

  package let action: Action
  /// The edges that it cuts. There is at least one.
  package var edges: [ModulePair]
  /// What the importing files use, sorted. For an inversion these are the entry points.
  package var names: [String] = []
  package var findings: Int = 0
  /// How many imports it deletes or redirects.
  package var imports: Int = 0
  /// The files that a move takes declarations from, or that one would have to take where the step is an inversion.
  package var files: [String] = []
  package var destination: MoveDestination?
  /// For `reassign`, the kind that the module should have.
  package var kind: Kind?
  /// The shell command that carries it out, if one can.
  package var command: String?
  /// What stands in the way of a command, or is left to do after it, in full sentences.
  package var note: String?
  /// The loops and forbidden chains that it breaks, each as "A → B → A".
  package var loops: [String] = []
  /// What the command of a move names.
  package var operands: [String] = []
  /// Whether other files keep its edges, which another step then cuts.
  var isPartial: Bool = false
  /// Those edges of a partial step that no other file keeps.
  var cutEdges: [ModulePair] = []
  /// How many modules a move takes declarations from.
  var sourceCount: Int = 0
  /// How many of the files of a move keep some of their declarations.
  var splitFiles: Int = 0
  /// The imports, or between folders the uses, that it ends.
  var places: [Location] = []
  /// How many of its imports the command has to leave for a person to delete.
  var keptImports: Int = 0

  var edgesCutForGood: [ModulePair] { isPartial ? cutEdges : edges }

  /// How many findings the command fixes with no manual work.
  package var findingsFixedByCommand: Int {
    guard command != nil else { return 0 }
    guard keptImports > 0 else { return findings }
    let importFindings = min(imports, findings - loops.count)
    return max(importFindings - keptImports, 0)
  }

  /// Orders steps from the cheapest. Among equals, the one that fixes more findings comes first.
  static func isCheaper(_ left: UntanglingStep, _ right: UntanglingStep) -> Bool {
    guard left.cost == right.cost else {
      return left.cost.lexicographicallyPrecedes(right.cost)
    }
    let first = left.edges[0]
    let second = right.edges[0]
    return (first.from.name, first.target.name) < (second.from.name, second.target.name)
  }

  private var cost: [Int] {
    let rank = Action.allCases.firstIndex(of: action) ?? 0
    let size = action == .move ? files.count : names.count
    return [rank, command == nil ? 1 : 0, size, -findings, imports]
  }
}
