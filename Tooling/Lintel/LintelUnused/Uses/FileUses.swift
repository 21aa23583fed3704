import LintelDeclarations
import LintelSyntax

/// What each declaration of one file uses. It holds much less than the edges that it is made from.
struct FileUses: Sendable {
  struct Use: Sendable {
    let target: Int32
    /// Whether it counts only if the target's type is used too.
    let dependsOnType: Bool
    /// Whether the target must be as visible as the declaration that uses it.
    let isInInterface: Bool
  }

  private let firstID: DeclarationID
  private let uses: GroupedList<Use>
  private let names: GroupedList<Name>
  let mentions: FileMentions
  /// The types whose stored properties the file may read without naming them, by reflection or as bytes.
  private(set) var reflectedTypes: [DeclarationID] = []

  /// An operand of any other operator may get its type from the operator alone.
  private static let comparisons: NameSet = ["==", "!=", "<", "~="]

  /// - Parameter writesCode: Whether the file is part of a macro or a plugin, whose strings become code.
  init(ofFile file: Int, in graph: DeclarationGraph, writesCode: Bool) {
    let ids = graph.ids(inFile: file)
    let found = graph.edges(ofFile: file)
    let tree = graph.files[file].tree
    firstID = ids.lowerBound
    mentions = FileMentions(in: tree, writesCode: writesCode)

    var uses: [(group: Int, element: Use)] = []
    uses.reserveCapacity(found.edges.count)
    for edge in found.edges {
      let source = edge.source - ids.lowerBound
      uses.append((source, Self.use(for: edge, in: graph)))
      guard edge.role == .implicitInitializer else { continue }
      // In `map(Card.init)`, no label says which properties are set.
      guard !edge.isSure || tree.spelling(at: edge.offset) == "init" else { continue }
      for property in graph.memberwiseProperties(of: edge.target) {
        uses.append((source, Use(target: Int32(property), dependsOnType: true, isInInterface: false)))
      }
    }
    for (name, source) in mentions.namesInStrings {
      for type in graph.declarations(named: name) where graph.kind(of: type) == .class {
        uses.append((source, Use(target: Int32(type), dependsOnType: false, isInInterface: false)))
      }
    }
    self.uses = GroupedList(uses, groupCount: ids.count)
    let openNames = found.openNames.map { (group: $0.source - ids.lowerBound, element: $0.name) }
    names = GroupedList(openNames, groupCount: ids.count)
    if !mentions.reflectingDeclarations.isEmpty { findReflectedTypes(in: graph) }
  }

  func uses(by id: DeclarationID) -> ArraySlice<Use> { uses[id - firstID] }

  /// The names of members that the declaration uses on values of unknown types.
  func openNames(in id: DeclarationID) -> ArraySlice<Name> { names[id - firstID] }

  var allOpenNames: [Name] { names.elements }

  private static func use(for edge: DeclarationEdge, in graph: DeclarationGraph) -> Use {
    var dependsOnType = !edge.isSure && (edge.role == .name || edge.role == .call)
    if dependsOnType {
      let target = graph[edge.target]
      dependsOnType = !target.traits.contains(.isOperator) || comparisons.contains(target.name)
    }
    let isImplied = edge.role == .language || edge.role == .override || edge.role == .witness
    let isInCode = edge.region == .body || edge.region == .initialValue
    return Use(target: Int32(edge.target), dependsOnType: dependsOnType, isInInterface: isImplied || !isInCode)
  }

  private mutating func findReflectedTypes(in graph: DeclarationGraph) {
    for index in mentions.reflectingDeclarations {
      let id = firstID + index
      if let type = graph.owner(of: id) { reflectedTypes.append(type) }
      for target in uses(by: id).map({ Int($0.target) }) {
        let kind = graph.kind(of: target)
        if kind.isNominalType { reflectedTypes.append(target) }
        if kind == .property || kind == .function { reflectedTypes += graph.inferredTypes(of: target) }
      }
    }
  }
}
