import LintelGraph
import LintelManifest
import LintelSources
import LintelSyntax

/// The file-scope declarations of the units that have been read, and which of them a file can name.
struct DeclarationTable: Sendable {
  /// What a lookup needs to know about a declaration. It holds only plain values, so skipping one touches no file.
  private struct Entry {
    let unit: CompilationUnit
    let access: Symbol.Access
    let isType: Bool
    /// The index of the entry before it with the same name, or -1.
    let earlier: Int32
  }

  /// For each module by id, the ids of the modules of the repository that it re-exports.
  let reExported: [[Int]]
  /// For each module by id, the name that follows `import`.
  let importNames: [Name]
  private var names: NameNumbering
  /// For each name by number, the index of its last entry.
  private var lastEntries: [Int32] = []
  private var entries: [Entry] = []
  private var symbols: [SymbolReference] = []

  init(_ graph: ModuleGraph, expecting count: Int) {
    reExported = graph.manifest.modules.map { module in
      graph.reExports(of: module).compactMap { $0.origin.target?.id }
    }
    importNames = graph.manifest.modules.map { Name($0.importName) }
    names = NameNumbering(expecting: count)
  }

  mutating func add(_ outline: UnitOutline) {
    for declaration in outline.declarations {
      let number = names.insert(declaration.name)
      if number == lastEntries.count { lastEntries.append(-1) }
      entries.append(
        Entry(
          unit: outline.unit,
          access: declaration.access,
          isType: declaration.isType,
          earlier: lastEntries[number]))
      lastEntries[number] = Int32(symbols.count)
      symbols.append(declaration.reference)
    }
  }

  /// Every declaration with this name, in any unit and at any access level.
  func all(named name: Name) -> [SymbolReference] { matches(for: name) { _, _ in true } }

  /// What a name with no dot before it can mean at file scope. A type of the file's own unit hides imported ones.
  func declarations(named name: Name, in file: OutlinedFile) -> [SymbolReference] {
    var hidesTypes = false
    let found = matches(for: name) { entry, index in
      guard entry.unit == file.unit else {
        return isVisible(entry, named: name, to: file)
      }
      guard entry.access != .private || symbols[index].file === file else { return false }
      if entry.isType, !symbols[index].symbol.isConditional { hidesTypes = true }
      return true
    }
    guard hidesTypes, found.count > 1 else { return found }
    return found.filter { $0.file.unit == file.unit || !$0.kind.isType }
  }

  /// What `Module.name` means, for the module with this id.
  func declarations(
    named name: Name, qualifiedBy module: Int, in file: OutlinedFile
  ) -> [SymbolReference] {
    let candidates = all(named: name).filter {
      !$0.file.unit.isTestFolder && $0.isAccessible(from: file)
    }
    guard !candidates.isEmpty else { return [] }
    let own = candidates.filter { $0.file.unit.moduleID == module }
    guard own.isEmpty else { return own }
    return candidates.filter { reExported[module].contains($0.file.unit.moduleID) }
  }

  /// The id of the module that this name stands for before a dot in the file, if there is one.
  func module(named name: Name, in file: OutlinedFile) -> Int? {
    func match(among id: Int) -> Int? {
      importNames[id] == name ? id : reExported[id].first { importNames[$0] == name }
    }
    if let own = match(among: file.unit.moduleID) { return own }
    return file.importedModules.lazy.compactMap { match(among: $0.id) }.first
  }

  /// The ids of the other modules whose declarations the file names. A name that its own unit declares does not count.
  func modulesNamed(in file: OutlinedFile) -> [Int] {
    var modules: [Int] = []
    for name in file.outline.unqualifiedNames {
      let before = modules.count
      var index = lastEntry(for: name)
      while index >= 0, entries[index].unit != file.unit {
        let entry = entries[index]
        if isVisible(entry, named: name, to: file) { modules.append(entry.unit.moduleID) }
        index = Int(entry.earlier)
      }
      if index >= 0 { modules.removeLast(modules.count - before) }
    }
    return modules
  }

  /// The declarations in other files of its unit that the file names.
  func ownUnitDeclarations(namedBy file: OutlinedFile) -> [SymbolReference] {
    var found: [SymbolReference] = []
    for name in file.outline.unqualifiedNames {
      found += matches(for: name) { entry, index in
        entry.unit == file.unit && entry.access != .private && symbols[index].file !== file
      }
    }
    return found
  }

  /// Whether a type alias is in the member's signature. It may stand for a closure, which a call need not label.
  func hasAlias(_ member: SymbolReference) -> Bool {
    let siblings = member.parent?.members.filter { $0.kind == .typealias } ?? []
    return member.signature.contains { mention in
      if siblings.contains(where: { $0.name == mention.name }) { return true }
      let candidates = declarations(named: mention.name, in: member.file)
      return candidates.contains { $0.kind == .typealias }
    }
  }

  /// Whether one of the file's imports, or a re-export of its own module, shows a declaration of another unit.
  private func isVisible(_ entry: Entry, named name: Name, to file: OutlinedFile) -> Bool {
    guard !entry.unit.isTestFolder, entry.access != .private else { return false }
    let module = entry.unit.moduleID
    let isExported = entry.access != .internal
    for found in file.importedModules {
      guard found.member == .absent || found.member == name else { continue }
      if found.id == module, isExported || found.isTestable { return true }
      if isExported, reExported[found.id].contains(module) { return true }
    }
    guard isExported, !file.unit.isTestFolder else { return false }
    return reExported[file.unit.moduleID].contains(module)
  }

  private func lastEntry(for name: Name) -> Int {
    guard let number = names.number(of: name) else { return -1 }
    return Int(lastEntries[number])
  }

  @inline(__always)
  private func matches(
    for name: Name, where isWanted: (Entry, Int) -> Bool
  ) -> [SymbolReference] {
    var found: [SymbolReference] = []
    var index = lastEntry(for: name)
    while index >= 0 {
      if isWanted(entries[index], index) { found.append(symbols[index]) }
      index = Int(entries[index].earlier)
    }
    if found.count > 1 { found.reverse() }
    return found
  }
}
