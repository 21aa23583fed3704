import LintelDeclarations
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Turns the levels that an `AccessSolver` has found into edits.
struct WideningWriter {
  let solver: AccessSolver
  let split: ModuleSplit
  let graph: DeclarationGraph
  var sendability: SendableJudge
  private(set) var edits: [String: [SourceEdit]] = [:]
  private(set) var widened: [WidenedDeclaration] = []
  var obstacles: [SplitObstacle] = []

  init(_ solver: AccessSolver) {
    self.solver = solver
    split = solver.split
    graph = solver.graph
    sendability = SendableJudge(solver.split)
  }

  mutating func writeAll() {
    for (id, level) in solver.levels.sorted(on: \.key) {
      if level > graph[id].access, !graph.inheritsAccess(id) { writeAccess(level, of: id) }
      if solver.oldLevel(of: id) < .public { writeSendable(for: id) }
      if needsNonisolated(id) { add(SourceEdit(inserting: "nonisolated ", at: keywordStart(of: id)), to: id) }
    }
    for (id, level) in solver.setterLevels.sorted(on: \.key) { writeSetter(level, of: id) }
    for type in solver.initializerUses.keys.sorted() { writeInitializers(of: type) }
  }

  mutating func add(_ edit: SourceEdit, to id: DeclarationID) {
    edits[split.program.file(of: id).path, default: []].append(edit)
  }

  mutating func note(_ id: DeclarationID, named name: String, level: AccessLevel, isNewInitializer: Bool = false) {
    let location = split.program.location(of: id)
    widened.append(
      WidenedDeclaration(id: id, name: name, level: level, location: location, isNewInitializer: isNewInitializer))
  }

  private mutating func remove(_ range: Range<Int>?, from id: DeclarationID) {
    if let range { add(SourceEdit(replacing: range, with: ""), to: id) }
  }

  // MARK: Access

  private mutating func writeAccess(_ level: AccessLevel, of id: DeclarationID) {
    note(id, named: graph.qualifiedName(of: id), level: level)
    let start = Int(graph[id].modifiersStart)
    add(SourceEdit(replacing: writtenAccess(of: id) ?? start..<start, with: level.keyword + " "), to: id)
    if level >= .public { removeUsableFromInline(from: id) }
    let keepsSetter = graph[id].setterAccess != nil || !graph.has(.isVariable, id) || !graph.has(.isStored, id)
    if graph[id].access.isPrivate, !keepsSetter {
      add(SourceEdit(inserting: graph[id].access.keyword + "(set) ", at: keywordStart(of: id)), to: id)
    }
    guard let parent = graph.parent(of: id), graph.kind(of: parent) == .extension else { return }
    if let written = graph[parent].writtenAccess, written < min(level, .public) { moveAccess(written, off: parent) }
  }

  private mutating func writeSetter(_ level: AccessLevel, of id: DeclarationID) {
    let modifier = (graph[id].setterAccess?.keyword ?? "") + "(set)"
    guard let range = graph.tree(of: id).range(of: modifier, in: modifiers(of: id)) else { return }
    let isNarrower = level < min(max(solver.newLevel(of: id), graph[id].access), .public)
    add(SourceEdit(replacing: range, with: isNarrower ? level.keyword + "(set) " : ""), to: id)
  }

  /// No member may be wider than the modifier of its extension, so that goes to the other members.
  private mutating func moveAccess(_ written: AccessLevel, off body: DeclarationID) {
    remove(writtenAccess(of: body), from: body)
    guard written != .internal else { return }
    for member in graph.members(of: body) where graph[member].writtenAccess == nil {
      let access = graph[member].access
      guard solver.levels[member].map({ $0 <= access }) ?? true else { continue }
      add(SourceEdit(inserting: access.keyword + " ", at: Int(graph[member].modifiersStart)), to: member)
    }
  }

  private mutating func removeUsableFromInline(from id: DeclarationID) {
    guard graph.hasAttribute("usableFromInline", id) else { return }
    let tree = graph.tree(of: id)
    let attributes = Int(graph[id].start)..<Int(graph[id].modifiersStart)
    guard let found = tree.range(of: "@usableFromInline", in: attributes) else { return }
    let blanks = tree.source.text(found.upperBound..<attributes.upperBound).prefix(while: \.isWhitespace)
    remove(found.lowerBound..<found.upperBound + blanks.utf8.count, from: id)
  }

  private func modifiers(of id: DeclarationID) -> Range<Int> {
    let start = Int(graph[id].modifiersStart)
    return start..<max(start, Int(graph[id].nameStart))
  }

  private func writtenAccess(of id: DeclarationID) -> Range<Int>? {
    guard let written = graph[id].writtenAccess else { return nil }
    return graph.tree(of: id).range(of: written.keyword, in: modifiers(of: id)) { $0 != UInt8(ascii: "(") }
  }

  /// Where the `let` or `var` of a property starts.
  private func keywordStart(of property: DeclarationID) -> Int {
    let keyword = graph.has(.isVariable, property) ? "var" : "let"
    let range = modifiers(of: property)
    return (graph.tree(of: property).range(of: keyword, in: range) ?? range).lowerBound
  }

  // MARK: Concurrency

  private mutating func writeSendable(for type: DeclarationID) {
    guard sendability.losesConformance(type) else { return }
    let tree = graph.tree(of: type)
    if let inheritance = graph.node(.inheritance, of: type) {
      return add(SourceEdit(inserting: ", Sendable", at: tree.nodes[inheritance].span.upperBound), to: type)
    }
    var end = Int(graph[type].nameStart) + graph.spelling(of: type).utf8.count
    if tree.lineSuffix(from: end).hasPrefix("`") { end += 1 }
    if let last = graph.members(of: type).last(where: { graph.kind(of: $0) == .genericParameter }) {
      let rest = Int(graph[last].end)..<Int(graph[type].end)
      end = (tree.range(of: ">", in: rest) ?? rest).lowerBound + 1
    }
    add(SourceEdit(inserting: ": Sendable", at: end), to: type)
  }

  /// Only its own module may read an actor's constant without `await`, unless that is `nonisolated`. The same holds
  /// for what a struct on the main actor stores.
  private mutating func needsNonisolated(_ id: DeclarationID) -> Bool {
    guard graph.kind(of: id) == .property, let owner = graph.owner(of: id), split.isMoved(id) else { return false }
    let traits = graph[id].traits
    guard traits.isDisjoint(with: [.isStatic, .isNonisolated, .isLazy, .hasCustomAttribute]) else { return false }
    let isPartOfValue = graph.kind(of: owner) == .struct && traits.contains(.isStored)
    guard isPartOfValue || !traits.contains(.isVariable) else { return false }
    let isOnMainActor = graph.hasAttribute("MainActor", owner)
    guard graph.kind(of: owner) == .actor || isOnMainActor else { return false }
    let uses = split.users.flatMap(split.edges(ofFile:)).filter { $0.target == id }
    let isReadAtOnce = uses.contains { use in
      let isAwaited = graph.tree(of: use.source).linePrefix(before: use.offset).contains("await ")
      return !isAwaited && !(isOnMainActor && mayBeOnMainActor(use.source))
    }
    return isReadAtOnce && sendability.verdict(on: StoredProperty(id, in: graph)) == .sendable
  }

  func mayBeOnMainActor(_ id: DeclarationID) -> Bool {
    if graph.has(.isNonisolated, id) { return false }
    if graph.kind(of: id) == .file || graph.hasAttribute("MainActor", id) { return true }
    if graph.kind(of: id).isNominalType {
      return graph.supertypes(of: id).contains { $0.kind == .class || $0.name == "View" }
    }
    return graph.owner(of: id).map(mayBeOnMainActor) ?? false
  }
}
