import LintelSyntax

// Quick ways to see that a file needs some units. Each stops as soon as it has found all of them.
extension DeclarationGraph {
  /// Those of the units of which the file plainly names no type.
  ///
  /// It only looks names up, so it is much quicker than the file's edges, and finds less.
  package func units(_ units: [Int], notNamedInFile file: Int) -> [Int] {
    var unnamed = units
    for node in table.files[file + 1].nodes where node.flag && (node.kind == .namedType || node.kind == .identifier) {
      if unnamed.isEmpty { break }
      let entries = table.names.entries(named: node.name)
      guard !entries.hasMembers else { continue }
      table.forEachFileScopeDeclaration(in: entries, seenFrom: file + 1) { id in
        if let position = unnamed.firstIndex(of: table.unit(of: id)) { unnamed.remove(at: position) }
      }
    }
    return unnamed
  }

  /// All edges of the file, or nil if its code has turned out to use each of the units.
  package func edges(ofFile file: Int, unlessItUses units: [Int]) -> FileEdges? {
    withResolver { resolver in
      resolver.unitSearch = UnitSearch(missing: units)
      resolver.walkCode(ofFile: file + 1, depth: .all)
      let usesAll = resolver.hasFoundAllUnits()
      resolver.unitSearch = nil
      guard !usesAll else { return nil }
      return resolver.finishEdges(ofFile: file + 1, strayNames: files[file].tree.strayNames)
    }
  }
}

/// The units that a walk is looking for.
struct UnitSearch {
  /// Those to which no edge has led so far.
  var missing: [Int]
  var checkedEdgeCount: Int = 0
}

extension Resolver {
  /// Whether a search is under way, and has an edge to each of its units.
  func hasFoundAllUnits() -> Bool {
    guard var search = unitSearch.take() else { return false }
    for edge in edges.view[search.checkedEdgeCount...] {
      if let position = search.missing.firstIndex(of: table.unit(of: edge.target)) {
        search.missing.remove(at: position)
      }
    }
    search.checkedEdgeCount = edges.count
    unitSearch = search
    return search.missing.isEmpty
  }
}
