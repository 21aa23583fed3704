import LintelDeclarations
import LintelSupport
import LintelSyntax

/// Decides which dead declarations can be deleted without breaking the build or changing what the program does.
struct Deletion: Sendable {
  private let uses: ProgramUses
  private let liveness: Liveness
  private let graph: DeclarationGraph
  /// The names of the cases that some `switch` matches.
  private let matchedCases: Set<Name>
  /// Nil if no struct has a dead stored property.
  private let printedTypes: PrintedTypes?

  private static let error: Name = "Error"
  private static let expressibleByLiteral: Name = "_ExpressibleByLiteral"

  init(of dead: [DeclarationID], in uses: ProgramUses, liveness: Liveness) {
    self.uses = uses
    self.liveness = liveness
    graph = uses.graph
    let hasDeadCase = dead.contains { uses.graph.kind(of: $0) == .enumCase }
    let matched = hasDeadCase ? graph.files.parallelMap { $0.tree.matchedCaseNames } : []
    matchedCases = Set(matched.joined())
    let hasDeadField = dead.contains { id in
      uses.graph.isStoredInInstance(id) && uses.graph.parent(of: id).map(uses.graph.kind) == .struct
    }
    printedTypes = hasDeadField ? PrintedTypes(in: uses) : nil
  }

  /// Why a dead declaration must be deleted by hand, or nil if it need not.
  func obstacle(to id: DeclarationID) -> String? {
    let syntax = graph[id]
    let tree = graph.tree(of: id)
    if syntax.access >= .package, tree.imports.contains(where: \.isPublic) {
      return "a 'public import' of its file may depend on it"
    }
    if tree.splitsConditionalBlock(syntax.span) { return "a part of it is in an #if block" }
    if tree.followsWordOnItsLine(Int(syntax.start)) { return "it has a modifier that lintel does not know" }
    return switch syntax.kind {
    case .property: obstacle(toProperty: id)
    case .initializer: obstacle(toInitializer: id)
    case .enumCase: obstacle(toCase: id)
    default: nil
    }
  }

  private func obstacle(toProperty id: DeclarationID) -> String? {
    if uses.runsCodeWithInstance(id) || isMadeFromLiteral(id) { return "its initial value or its wrapper runs code" }
    if graph.traits(of: id).contains(.sharesKeyword) { return "it is declared together with others" }
    guard graph.isStoredInInstance(id), let type = graph.parent(of: id) else { return nil }
    if graph.child(.initialValue, of: id) == nil, !startsAsNil(id) { return "an initializer sets it" }
    guard graph.kind(of: type) == .struct else { return nil }
    if printedTypes?.showsProperties(of: type) == true { return "its struct may be printed, with all that it stores" }
    // With one parameter less, the memberwise initializer could clash with one that an extension declares.
    let extensions = graph.bodies(of: type).filter { $0 != type }
    let hasRival = extensions.flatMap(graph.members).contains { graph.kind(of: $0) == .initializer }
    return hasRival && designatedInitializers(of: type).isEmpty ? "the memberwise initializer takes it" : nil
  }

  /// Whether its initial value may be a literal that calls an initializer of the repository.
  private func isMadeFromLiteral(_ id: DeclarationID) -> Bool {
    guard graph.isStoredInInstance(id), graph.child(.initialValue, of: id) != nil else { return false }
    let types = uses.typesOfValue(of: id).filter { graph.kind(of: $0).isNominalType }
    return types.flatMap(graph.supertypes(of:)).contains { $0.name == Self.expressibleByLiteral }
  }

  private func startsAsNil(_ id: DeclarationID) -> Bool {
    guard graph.traits(of: id).contains(.isVariable), let annotation = graph.child(.annotation, of: id) else {
      return false
    }
    let tree = graph.tree(of: id)
    return tree.child(.optionalType, of: annotation) != nil
  }

  private func obstacle(toInitializer id: DeclarationID) -> String? {
    guard let type = graph.parent(of: id), [.struct, .class, .actor].contains(graph.kind(of: type)) else { return nil }
    let all = designatedInitializers(of: type)
    let hasOther = all.contains { other in
      liveness.contains(other) && (!graph.traits(of: other).contains(.isConditional) || isOnlyInBlock(of: type, other))
    }
    return all.contains(id) && !hasOther ? "its type would be left with no initializer" : nil
  }

  /// Whether no `#if` stands between the start of the type and the member.
  private func isOnlyInBlock(of type: DeclarationID, _ member: DeclarationID) -> Bool {
    !graph.tree(of: type).splitsConditionalBlock(Int(graph[type].start)..<Int(graph[member].start))
  }

  private func designatedInitializers(of type: DeclarationID) -> [DeclarationID] {
    graph.members(of: type).filter {
      graph.kind(of: $0) == .initializer && !graph.traits(of: $0).contains(.isConvenience)
    }
  }

  private func obstacle(toCase id: DeclarationID) -> String? {
    guard let type = graph.parent(of: id) else { return nil }
    if graph.supertypes(of: type).contains(where: { $0.name == Self.error }) {
      return "the codes of the other errors depend on it"
    }
    let others = graph.members(of: type).filter { graph.kind(of: $0) == .enumCase && liveness.contains($0) }
    let certain = others.filter { isOnlyInBlock(of: type, $0) }
    if certain.allSatisfy({ matchedCases.contains(graph.name(of: $0)) }) {
      return "a switch may have a default for it"
    }
    let group = graph.keywordGroup(of: id)
    let text = graph.tree(of: id).source.text(graph[group[group.count - 1]].span)
    let isPlainList = group.count == 1 || !(text.contains("`") || text.contains("/"))
    return isPlainList ? nil : "it is declared together with others"
  }
}

extension SyntaxTree {
  /// Whether a word stands just before this offset, with only spaces between them.
  fileprivate func followsWordOnItsLine(_ offset: Int) -> Bool {
    let before = source.text(max(0, offset - 40)..<offset)
    guard let last = before.last(where: { $0 != " " && $0 != "\t" }) else { return false }
    return last.isLetter || last.isNumber || last == ")"
  }

  /// Whether the range holds a directive of an `#if` block, but not the whole block.
  func splitsConditionalBlock(_ range: Range<Int>) -> Bool {
    guard conditionalBlocks.contains(where: range.overlaps) else { return false }
    var depth = 0
    for line in source.text(range).lines.map(\.trimmed) {
      if line.hasPrefix("#if") { depth += 1 }
      if line.hasPrefix("#else"), depth == 0 { return true }
      if line.hasPrefix("#endif") { depth -= 1 }
      if depth < 0 { return true }
    }
    return depth != 0
  }
}
