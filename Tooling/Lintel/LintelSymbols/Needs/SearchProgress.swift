import LintelSyntax

/// What a `ReachSearch` has found so far, in terms of names and symbols instead of their numbers.
struct SearchProgress {
  let file: OutlinedFile
  let found: [SymbolReference]
  private let search: ReachSearch

  init(of search: ReachSearch, for file: OutlinedFile) {
    self.search = search
    self.file = file
    found = search.found.map(search.table.reference)
  }

  /// Whether the file gives a type an outside protocol whose requirements are not known.
  var adoptsUnfamiliarProtocol: Bool { !search.unfamiliarAdopters.isEmpty }

  func hasFollowed(_ symbol: SymbolReference) -> Bool {
    test(symbol) { id, _ in search.followed.contains(id) }
  }

  func marks(of name: Name) -> ReachSearch.Marks {
    let id = search.table.id(of: name)
    return id == .missing ? [] : search.marks[id]
  }

  /// Whether the name is in the file, or in a signature that it reaches.
  func isWritten(_ name: Name) -> Bool {
    let id = search.table.id(of: name)
    return id == .missing ? file.outline.refers(to: name) : search.isWritten(id)
  }

  /// Whether Swift may infer an associated type from a member of this name.
  func isWitnessName(_ name: Name) -> Bool {
    search.witnessNames.contains(search.table.id(of: name))
  }

  func mayMeetRequirement(_ member: SymbolReference) -> Bool {
    test(member) { id, row in
      search.mayMeetRequirement(row, of: search.table.rows[row.parent], id: id)
    }
  }

  func mayWitness(operator function: SymbolReference) -> Bool {
    test(function) { _, row in search.mayWitness(operator: row) }
  }

  func mayWitnessUnknownRequirement(in body: SymbolReference) -> Bool {
    test(body) { id, _ in search.mayWitnessUnknownRequirement(in: id) }
  }

  func isSynthesizedCall(to body: SymbolReference) -> Bool {
    test(body) { _, row in search.isSynthesizedCall(to: row) }
  }

  func mayIterate(over member: SymbolReference) -> Bool {
    test(member) { _, row in search.mayIterate(over: row) }
  }

  private func test(_ symbol: SymbolReference, _ holds: (SymbolID, SymbolRow) -> Bool)
    -> Bool
  {
    guard let id = search.table.id(of: symbol) else { return false }
    return holds(id, search.table.rows[id])
  }
}
