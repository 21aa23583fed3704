import LintelSyntax

extension GraphTable {
  /// How near a file-scope declaration is to a file that can name it. A nearer type hides those further away.
  private enum Distance: Int {
    case file, unit, scopedImport, imported, reExported, system, hidden
  }

  /// Visits the file-scope declarations among the entries of one name that the file can mean by it.
  @inline(__always)
  func forEachFileScopeDeclaration(in entries: NameIndex.Entries, seenFrom file: Int, _ body: (Int) -> Void) {
    var count = 0
    while count < entries.count, entries[count].owner < 0 { count &+= 1 }
    var nearestType = Distance.system
    for position in 0..<count where count > 1 {
      let id = Int(entries[position].declaration)
      // A type in an `#if` block may be absent, and then hides nothing of the repository.
      guard rows[id].kind.isType else { continue }
      var distance = distance(of: id, from: file)
      if rows[id].traits.contains(.isConditional), distance != .hidden { distance = .reExported }
      if distance.rawValue < nearestType.rawValue { nearestType = distance }
    }
    for position in 0..<count {
      let id = Int(entries[position].declaration)
      let limit = rows[id].kind.isType ? nearestType : .system
      if distance(of: id, from: file).rawValue <= limit.rawValue { body(id) }
    }
  }

  /// Visits what `Module.name` means, among the entries of that name.
  func forEachDeclaration(
    in entries: NameIndex.Entries, qualifiedBy module: Int, seenFrom file: Int, _ body: (Int) -> Void
  ) {
    var isFound = false
    for isOwn in [true, false] where !isFound {
      for entry in entries {
        guard entry.owner < 0 else { break }
        let id = Int(entry.declaration)
        let home = unit(of: id)
        guard isOwn ? home == module : units[module].reExports.contains(home) else { continue }
        guard distance(of: id, from: file) != .hidden else { continue }
        isFound = true
        body(id)
      }
    }
  }

  /// The unit that this name stands for before a dot in the file, if there is one.
  @inline(__always)
  func module(named name: Name, in file: Int) -> Int? {
    for found in files[file].imports where units[found.unit].name == name { return found.unit }
    return units[files[file].unit].name == name ? files[file].unit : nil
  }

  /// The unit that the name at this node stands for, if the name after its dot is one that the unit declares.
  ///
  /// A module may have the name of a type of the SDK, as `App` has. The SDK's type is then not meant.
  func module(qualifyingAt node: Int, in file: Int) -> Int? {
    let nodes = files[file].nodes
    let next = nodes[node].kind == .namedType ? nodes.child(.memberType, of: node) : nodes.end(of: node)
    guard let next, next < nodes.count, nodes[next].kind == .member || nodes[next].kind == .memberType else {
      return nil
    }
    guard let module = module(named: nodes[node].name, in: file) else { return nil }
    var isDeclared = false
    forEachDeclaration(in: names.entries(named: nodes[next].name), qualifiedBy: module, seenFrom: file) { _ in
      isDeclared = true
    }
    return isDeclared ? module : nil
  }

  /// Whether the file can name the internal declarations of another unit.
  func hasTestableImport(of unit: Int, in file: Int) -> Bool {
    files[file].imports.contains { $0.isTestable && $0.unit == unit }
  }

  @inline(__always)
  private func distance(of id: Int, from file: Int) -> Distance {
    if id < systemEnd { return .system }
    let row = rows[id]
    if row.access.isPrivate { return row.file == file ? .file : .hidden }
    let home = files[Int(row.file)].unit
    if home == files[file].unit { return .unit }
    var isImported = false
    for found in files[file].imports where found.unit == home {
      guard row.access != .internal || found.isTestable else { continue }
      if found.member == row.name { return .scopedImport }
      if found.member == .absent { isImported = true }
    }
    guard isImported else { return .hidden }
    let isReExported = files[file].imports.contains { units[$0.unit].reExports.contains(home) }
    return isReExported ? .reExported : .imported
  }
}
