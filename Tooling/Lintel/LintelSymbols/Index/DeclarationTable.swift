import LintelGraph
import LintelManifest
import LintelSources
import LintelSyntax

/// The file-scope declarations of the units that have been read, and which of them a file can name.
struct DeclarationTable: Sendable {
  /// What a lookup needs to know about a declaration. It holds only plain values, so skipping one touches no file.
  struct Entry: Sendable {
    let symbol: SymbolID
    let file: Int32
    let unit: CompilationUnit
    let kind: Declaration.Kind
    let access: Symbol.Access
    let isConditional: Bool
  }

  /// For each module by id, the ids of the modules of the repository that it re-exports.
  let reExported: [[Int]]
  /// For each module by id, the name that follows `import`.
  let importNames: [Name]
  /// In the order in which they were read.
  private(set) var files: [OutlinedFile] = []
  private(set) var symbolCount: Int = 0
  /// For each file by number, the id of its first symbol.
  private var firstSymbols: [SymbolID] = []
  private var moduleNames: NameNumbering
  private var names: NameNumbering
  private var entries: KeyedLists<Entry> = KeyedLists()

  init(_ graph: ModuleGraph, expecting count: Int) {
    reExported = graph.manifest.modules.map { module in
      graph.reExports(of: module).compactMap { $0.origin.target?.id }
    }
    importNames = graph.manifest.modules.map { Name($0.importName) }
    names = NameNumbering(expecting: count)
    moduleNames = NameNumbering(expecting: importNames.count)
    for name in importNames { _ = moduleNames.insert(name) }
  }

  mutating func add(_ outline: UnitOutline) {
    let firstFile = Int32(files.count)
    for file in outline.files {
      files.append(file)
      firstSymbols.append(SymbolID(symbolCount))
      symbolCount += file.outline.symbols.count
    }
    for declaration in outline.declarations {
      let file = firstFile + declaration.file
      let entry = Entry(
        symbol: firstSymbols[file] + declaration.index,
        file: file,
        unit: outline.unit,
        kind: declaration.kind,
        access: declaration.access,
        isConditional: declaration.isConditional)
      entries.append(entry, to: Int32(names.insert(declaration.name)))
    }
  }

  func reference(to entry: Entry) -> SymbolReference {
    let index = entry.symbol - firstSymbols[entry.file]
    return SymbolReference(file: files[entry.file], index: Int(index))
  }

  /// Whether a module of the repository is imported by this name.
  @inline(__always)
  func isModuleName(_ name: Name) -> Bool { moduleNames.number(of: name) != nil }

  /// Every declaration with this name, in any unit and at any access level.
  func all(named name: Name) -> [SymbolReference] { entries[key(for: name)].map(reference) }

  /// Visits what a name with no dot before it can mean at file scope. A type of the file's own unit hides imported ones.
  @inline(__always)
  func forEachEntry(named name: Name, in file: OutlinedFile, _ body: (Entry) -> Void) {
    let key = key(for: name)
    guard key != .missing else { return }
    var cursor = entries.cursor(for: key)
    var hidesTypes: Bool?
    while let entry = entries.next(&cursor) {
      guard isVisible(entry, named: name, to: file) else { continue }
      if entry.unit != file.unit, entry.kind.isType {
        hidesTypes = hidesTypes ?? hasOwnType(key, named: name, in: file)
        if hidesTypes == true { continue }
      }
      body(entry)
    }
  }

  func symbols(named name: Name, in file: OutlinedFile) -> [SymbolID] {
    var found: [SymbolID] = []
    forEachEntry(named: name, in: file) { found.append($0.symbol) }
    return found
  }

  func declarations(named name: Name, in file: OutlinedFile) -> [SymbolReference] {
    var found: [SymbolReference] = []
    forEachEntry(named: name, in: file) { found.append(reference(to: $0)) }
    return found
  }

  /// What `Module.name` means, for the module with this id.
  func entries(named name: Name, qualifiedBy module: Int, in file: OutlinedFile) -> [Entry] {
    let candidates = entries[key(for: name)].filter {
      !$0.unit.isTestFolder && reference(to: $0).isAccessible(from: file)
    }
    let own = candidates.filter { $0.unit.moduleID == module }
    guard own.isEmpty else { return own }
    return candidates.filter { reExported[module].contains($0.unit.moduleID) }
  }

  /// What `Module.name` could mean, for each module that is mentioned and each name that has a dot before it.
  func qualifiedEntries(among mentions: ArraySlice<Mention>, in file: OutlinedFile) -> [Entry] {
    var found: [Entry] = []
    for mention in mentions where mention.roles.contains(.unqualified) {
      guard let module = module(named: mention.name, in: file) else { continue }
      for member in mentions where member.roles.contains(.member) {
        found += entries(named: member.name, qualifiedBy: module, in: file)
      }
    }
    return found
  }

  /// The id of the module that this name stands for before a dot in the file, if there is one.
  func module(named name: Name, in file: OutlinedFile) -> Int? {
    guard isModuleName(name) else { return nil }
    func match(among id: Int) -> Int? {
      importNames[id] == name ? id : reExported[id].first { importNames[$0] == name }
    }
    if let own = match(among: file.unit.moduleID) { return own }
    return file.importedModules.lazy.compactMap { match(among: $0.id) }.first
  }

  /// The ids of the other modules whose declarations the file names. A name that its own unit declares does not count.
  func modulesNamed(in file: OutlinedFile) -> [Int] {
    var modules: [Int] = []
    for mention in file.outline.mentions where mention.roles.contains(.unqualified) {
      let before = modules.count
      var cursor = entries.cursor(for: key(for: mention.name))
      while let entry = entries.next(&cursor) {
        guard entry.unit != file.unit else {
          modules.removeLast(modules.count - before)
          break
        }
        guard !modules.contains(entry.unit.moduleID) else { continue }
        if isImported(entry, named: mention.name, by: file) { modules.append(entry.unit.moduleID) }
      }
    }
    return modules
  }

  /// The declarations in other files of its unit that the file names.
  func ownUnitDeclarations(namedBy file: OutlinedFile) -> [SymbolReference] {
    var found: [SymbolReference] = []
    for mention in file.outline.mentions where mention.roles.contains(.unqualified) {
      var cursor = entries.cursor(for: key(for: mention.name))
      while let entry = entries.next(&cursor) {
        guard entry.unit == file.unit, entry.access != .private else { continue }
        if files[entry.file] !== file { found.append(reference(to: entry)) }
      }
    }
    return found
  }

  @inline(__always)
  private func key(for name: Name) -> Int32 {
    names.number(of: name).map(Int32.init(truncatingIfNeeded:)) ?? .missing
  }

  private func hasOwnType(_ key: Int32, named name: Name, in file: OutlinedFile) -> Bool {
    var cursor = entries.cursor(for: key)
    while let entry = entries.next(&cursor) {
      guard entry.unit == file.unit, entry.kind.isType, !entry.isConditional else { continue }
      if isVisible(entry, named: name, to: file) { return true }
    }
    return false
  }

  @inline(__always)
  private func isVisible(_ entry: Entry, named name: Name, to file: OutlinedFile) -> Bool {
    guard entry.unit == file.unit else { return isImported(entry, named: name, by: file) }
    return entry.access != .private || files[entry.file] === file
  }

  /// Whether one of the file's imports, or a re-export of its own module, shows a declaration of another unit.
  private func isImported(_ entry: Entry, named name: Name, by file: OutlinedFile) -> Bool {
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
}
