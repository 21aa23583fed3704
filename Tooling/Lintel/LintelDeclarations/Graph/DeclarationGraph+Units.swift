import LintelSyntax

extension DeclarationGraph {
  /// The other units that declare a type which the file plainly names.
  ///
  /// It only looks names up, so it is much quicker than the file's edges, and finds less.
  package func unitsNamed(inFile file: Int) -> [Int] {
    let row = table.files[file + 1]
    var units: [Int] = []
    for node in row.nodes where node.flag && (node.kind == .namedType || node.kind == .identifier) {
      let entries = table.names.entries(named: node.name)
      guard !entries.hasMembers else { continue }
      table.forEachFileScopeDeclaration(in: entries, seenFrom: file + 1) { id in
        let unit = table.unit(of: id)
        let isElsewhere = id >= table.systemEnd && unit != row.unit
        if isElsewhere, !units.contains(unit) { units.append(unit) }
      }
    }
    return units
  }
}
