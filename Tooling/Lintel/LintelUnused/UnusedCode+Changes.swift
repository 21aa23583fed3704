import LintelDeclarations
import LintelSources
import LintelSymbols
import LintelSyntax

extension UnusedCode {
  /// The changes that delete the chosen dead declarations, apart from those that code which stays still names.
  package func deletions(where isChosen: (UnusedItem) -> Bool) -> [SourceChange] {
    var staying = liveness
    let dead = items.filter { $0.problem == .dead }
    staying.keep(dead.filter { $0.obstacle != nil || !isChosen($0) }.map(\.id))
    // An extension of a dead type has no finding of its own, and may be in a file that must not change.
    let deadExtensions = graph.ids.filter { graph.kind(of: $0) == .extension && !staying.contains($0) }
    staying.keep(
      deadExtensions.filter { id in
        program.isGenerated(file: graph.file(of: id)) || graph.tree(of: id).splitsConditionalBlock(graph[id].span)
      })
    return changes { change, file in
      addDeletions(inside: graph.ids(inFile: file).lowerBound, staying: staying, to: &change)
    }
  }

  /// The changes that make the chosen declarations internal, apart from those that public ones still show.
  package func narrowings(where isChosen: (UnusedItem) -> Bool) -> [SourceChange] {
    var staying = exposure
    staying.keep(items.filter { $0.problem == .needlesslyPublic && !isChosen($0) }.map(\.id))
    // A `public import` that no public declaration needs is a warning.
    let fixedFiles = reportedFiles.filter { file in
      guard publicDeclarations(inFile: file).contains(where: { !staying.contains($0) }) else { return false }
      return graph.files[file].tree.imports.contains(where: \.isPublic) || program.isGenerated(file: file)
    }
    staying.keep(fixedFiles.flatMap(publicDeclarations))
    let narrowed = Set(items.filter { $0.problem == .needlesslyPublic && !staying.contains($0.id) }.map(\.id))
    return changes { change, file in
      for id in publicDeclarations(inFile: file) where !staying.contains(id) && goes(id, with: narrowed) {
        let parent = graph.parent(of: id).flatMap { graph.kind(of: $0) == .extension ? $0 : nil }
        let isInPublic = parent.map { graph.access(of: $0) >= .public && staying.contains($0) } ?? false
        change.replacements += [graph.narrowing(of: id, inPublicExtension: isInPublic)].compactMap { $0 }
      }
    }
  }

  /// Whether it is one of the declarations, is part of one, or is an extension that holds or names one.
  private func goes(_ id: DeclarationID, with narrowed: Set<DeclarationID>) -> Bool {
    let types = sequence(first: id, next: graph.owningType)
    if types.contains(where: narrowed.contains) { return true }
    guard graph.kind(of: id) == .extension else { return false }
    let named = uses.targets(of: id)
    return (graph.members(of: id) + named).contains(where: narrowed.contains)
  }

  private func changes(_ plan: (inout SourceChange, _ file: Int) -> Void) -> [SourceChange] {
    reportedFiles.compactMap { file in
      var change = SourceChange(copies: uses.twins.copies(ofFile: file).map { program.files[$0] })
      plan(&change, file)
      return change.deletions.isEmpty && change.replacements.isEmpty ? nil : change
    }
  }

  private func addDeletions(inside body: DeclarationID, staying: Liveness, to change: inout SourceChange) {
    for id in graph.members(of: body) where !graph.traits(of: id).contains(.isLocal) {
      if graph.traits(of: id).contains(.sharesKeyword) {
        let group = graph.keywordGroup(of: id)
        if id == group.first { addDeletions(fromList: group, staying: staying, to: &change) }
      } else if !staying.contains(id) || isLeftEmpty(id, staying: staying) {
        change.deletions.append(graph[id].span)
      } else if graph.kind(of: id).hasMembers {
        addDeletions(inside: id, staying: staying, to: &change)
      }
    }
  }

  /// Whether it is an extension that loses all of its members, and adds nothing else.
  private func isLeftEmpty(_ id: DeclarationID, staying: Liveness) -> Bool {
    guard graph.kind(of: id) == .extension else { return false }
    let members = graph.members(of: id)
    guard !members.isEmpty, !members.contains(where: staying.contains) else { return false }
    let tree = graph.tree(of: id)
    let plainParts: [SyntaxKind] = [.builtinAttribute, .annotation, .genericRequirement, .declaration]
    let isPlain = tree.children(of: Int(graph[id].node)).allSatisfy { plainParts.contains(tree.nodes[$0].kind) }
    return isPlain && !tree.splitsConditionalBlock(graph[id].span)
  }

  /// Takes names out of a list such as `case a, b, c`, each with its comma.
  private func addDeletions(fromList group: [DeclarationID], staying: Liveness, to change: inout SourceChange) {
    let last = graph[group[group.count - 1]]
    guard let lastStaying = group.lastIndex(where: staying.contains) else {
      return change.deletions.append(last.span)
    }
    var ranges = [Int(graph[group[lastStaying]].end)..<Int(last.end)]
    for position in 0..<lastStaying where !staying.contains(group[position]) {
      ranges.append(Int(graph[group[position]].nameStart)..<Int(graph[group[position + 1]].nameStart))
    }
    change.replacements += ranges.filter { !$0.isEmpty }.map { SourceChange.Replacement(range: $0, text: "") }
  }
}
