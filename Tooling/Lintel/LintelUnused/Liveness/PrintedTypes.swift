import LintelDeclarations
import LintelSupport
import LintelSyntax

/// The types whose values may be turned into text. The text of a struct lists every stored property.
struct PrintedTypes: Sendable {
  private static let withOwnText: NameSet = ["CustomStringConvertible", "View", "ViewModifier"]

  private let graph: DeclarationGraph
  private let types: Set<DeclarationID>

  init(in uses: ProgramUses) {
    let graph = uses.graph
    let found = Array(uses.files.indices).parallelMap { file in
      var values: [DeclarationID] = []
      var handlers: [DeclarationID] = []
      for (name, index) in graph.files[file].tree.printedNames {
        let id = graph.ids(inFile: file).lowerBound + index
        let meanings = uses.targets(of: id).filter { graph.name(of: $0) == name }
        // A name with no meaning in the graph is a local variable, or a member of an outside type.
        if meanings.isEmpty { handlers.append(id) }
        values += meanings.flatMap(uses.typesOfValue)
        handlers += meanings.filter(uses.takesAnyValue)
      }
      return (values: values, handlers: handlers)
    }
    self.graph = graph
    types = uses.types(handledBy: found.flatMap(\.handlers), adding: found.flatMap(\.values))
  }

  /// Whether the program may print the stored properties of this struct.
  func showsProperties(of type: DeclarationID) -> Bool {
    let supertypes = graph.supertypes(of: type)
    if supertypes.contains(where: { Self.withOwnText.contains($0.name) }) { return false }
    return types.contains(type) || supertypes.compactMap(\.declaration).contains(where: types.contains)
  }
}

extension SyntaxTree {
  private static let printingFunctions: NameSet = ["print", "debugPrint"]
  private static let printingLabels: NameSet = ["describing", "reflecting"]

  /// The names that stand for a printed value, each with the index of its declaration. In `card.title` that is `title`.
  fileprivate var printedNames: [(name: Name, declaration: Int)] {
    let nodes = nodes.view
    return printedRanges.flatMap { range in
      range.filter { isValue(at: $0, before: range.upperBound) }.map { (nodes[$0].name, declaration(around: $0)) }
    }
  }

  /// The nodes of each interpolation, and of the arguments of `print` and `String(describing:)`.
  private var printedRanges: [Range<Int>] {
    let nodes = nodes.view
    return nodes.indices.compactMap { index in
      let end = nodes.end(of: index)
      switch nodes[index].kind {
      case .stringLiteral where end > index + 1: return index + 1..<end
      case .argument where Self.printingLabels.contains(nodes[index].name): return index..<end
      case .identifier where Self.printingFunctions.contains(nodes[index].name):
        return end < nodes.count && nodes[end].kind == .call ? end..<nodes.end(of: end) : nil
      default: return nil
      }
    }
  }

  /// Whether the node is a name that no further member follows.
  private func isValue(at index: Int, before end: Int) -> Bool {
    let nodes = nodes.view
    let names: [SyntaxKind] = [.identifier, .member, .implicitMember, .selfValue, .anonymousParameter]
    guard names.contains(nodes[index].kind) else { return false }
    var next = nodes.end(of: index)
    while next < end, nodes[next].kind.isSuffix {
      if nodes[next].kind == .member { return false }
      next = nodes.end(of: next)
    }
    return true
  }
}
