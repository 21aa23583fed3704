import LintelSyntax

/// Every symbol of the units that have been read, with the names in its signature resolved.
///
/// The search for a file's `Reach` visits thousands of symbols, so they are numbered and kept in flat arrays.
struct SymbolTable: Sendable {
  struct Member: Sendable {
    /// The name that any use of the member mentions, or `SymbolTable.anyName` if a use need not mention one.
    let neededName: NameID
    let symbol: SymbolID
  }

  struct SignatureName: Sendable {
    let name: NameID
    /// Whether it is listed after the colon of a type or extension.
    let isInherited: Bool
  }

  /// The name of `extension [Card]`, and the label of what needs none.
  static var noName: NameID { 0 }
  /// A name that every file counts as mentioning.
  static var anyName: NameID { 1 }
  static var initializer: NameID { 2 }
  static var unappliedInitializer: NameID { 3 }

  private(set) var files: [OutlinedFile] = []
  private var fileNumbers: [OutlinedFile: Int32] = [:]
  /// For each file by number, the id of its first symbol.
  private(set) var firstSymbols: [SymbolID] = []
  var rows: [SymbolRow] = []

  private var numbering: NameNumbering = NameNumbering(expecting: 4096)
  var names: [NameRow] = []

  private(set) var members: [Member] = []
  private(set) var membersByName: KeyedLists<(symbol: SymbolID, parent: SymbolID)> = KeyedLists()
  private(set) var signatureNames: [SignatureName] = []
  /// The declarations at file scope that each signature names.
  private(set) var signatureSymbols: [SymbolID] = []
  var extensions: ExtensionTable = ExtensionTable()

  init(moduleNames: [Name]) {
    for name in [.absent, ".any", .initializer, .unappliedInitializer] as [Name] {
      _ = insert(name)
    }
    // A call of one of these counts even if no signature has it.
    for name in StandardNames.genericParameters { _ = insert(name) }
    add(.isModule, to: moduleNames)
    add(.isStandardRequirement, to: StandardNames.requirements.names)
    add(.isConcreteType, to: StandardNames.concreteTypes.names)
    add(.isFamiliarSupertype, to: StandardNames.familiarSupertypes.names)
    add(.isCodingContainer, to: StandardNames.codingContainers.names)
    add(.isInStandardLibrary, to: StandardNames.library.names)
    add(.impliesOthers, to: Array(StandardNames.impliedNames.keys))
    add(.isCollection, to: StandardNames.collections)
    add(.requiresNothing, to: StandardNames.markerProtocols.names + SystemTypes.concreteTypes)
  }

  /// Adds the files of the declaration table that it does not have yet.
  mutating func update(from declarations: DeclarationTable) {
    let added = declarations.files[files.count...]
    let firstAdded = SymbolID(rows.count)
    let nameCount = added.reduce(0) { $0 + $1.outline.signatures.count }
    rows.reserveCapacity(declarations.symbolCount)
    members.reserveCapacity(declarations.symbolCount)
    signatureNames.reserveCapacity(signatureNames.count + nameCount)
    for file in added { add(file, resolvingIn: declarations) }
    addExtensions(from: firstAdded, resolvingIn: declarations)
  }

  // MARK: Looking up

  /// The name's number, or `.missing` if no symbol has it and no signature mentions it.
  @inline(__always)
  func id(of name: Name) -> NameID {
    numbering.number(of: name).map(NameID.init(truncatingIfNeeded:)) ?? .missing
  }

  func name(_ id: NameID) -> Name { numbering.names[id] }

  func number(of file: OutlinedFile) -> Int32? { fileNumbers[file] }

  func id(of symbol: SymbolReference) -> SymbolID? {
    fileNumbers[symbol.file].map { firstSymbols[$0] + SymbolID(symbol.index) }
  }

  func reference(to symbol: SymbolID) -> SymbolReference {
    let file = rows[symbol].file
    return SymbolReference(file: files[file], index: Int(symbol - firstSymbols[file]))
  }

  func members(of body: SymbolID) -> [SymbolID] {
    rows[body].members.map { members[$0].symbol }
  }

  /// A type's own declaration and its extensions.
  func bodies(of type: SymbolID) -> [SymbolID] { [type] + extensions.byType[type] }

  /// Whether it is a member that its module adds to a type from elsewhere.
  func isAddedByExtension(_ symbol: SymbolID) -> Bool {
    let parent = rows[symbol].parent
    return parent != .missing && rows[parent].traits.contains(.extendsOtherModule)
  }

  // MARK: Adding

  @inline(__always)
  private mutating func insert(_ name: Name) -> NameID {
    let number = numbering.insert(name)
    if number == names.count { names.append(NameRow()) }
    return NameID(truncatingIfNeeded: number)
  }

  private mutating func add(_ trait: NameRow.Traits, to list: [Name]) {
    for name in list { names[insert(name)].traits.insert(trait) }
  }

  private mutating func add(_ file: OutlinedFile, resolvingIn declarations: DeclarationTable) {
    let first = SymbolID(rows.count)
    fileNumbers[file] = Int32(files.count)
    firstSymbols.append(first)
    files.append(file)
    for symbol in file.outline.symbols {
      add(symbol, of: file, startingAt: first, resolvingIn: declarations)
    }
    for (index, symbol) in file.outline.symbols.enumerated() where symbol.kind.hasMembers {
      listMembers(file.outline.members(of: index), of: file, startingAt: first)
    }
  }

  @inline(__always)
  private mutating func add(
    _ symbol: Symbol,
    of file: OutlinedFile,
    startingAt first: SymbolID,
    resolvingIn declarations: DeclarationTable
  ) {
    let firstName = Int32(signatureNames.count)
    let firstSymbol = Int32(signatureSymbols.count)
    var traits = addSignature(of: symbol, in: file, resolvingIn: declarations)
    let parent = symbol.parent.map { first + SymbolID($0) } ?? .missing
    let isInStruct = parent != .missing && rows[parent].kind == .struct
    if isInStruct, symbol.traits.contains(.isStored), !symbol.traits.contains(.isStatic) {
      traits.insert(.isMemberwise)
    }
    if symbol.traits.contains(.isObjectiveC) { traits.insert(.isObjectiveC) }
    if symbol.mayHoldClosure { traits.insert(.mayHoldClosure) }
    let row = SymbolRow(
      name: insert(symbol.name),
      requiredLabel: symbol.requiredLabel == .absent ? Self.noName : insert(symbol.requiredLabel),
      file: Int32(files.count - 1),
      unit: Int32(file.unit.id),
      parent: parent,
      signature: firstName..<Int32(signatureNames.count),
      namedSymbols: firstSymbol..<Int32(signatureSymbols.count),
      kind: symbol.kind,
      access: symbol.access,
      traits: traits)
    if row.namesType { names[row.name].traits.insert(.isType) }
    if row.kind != .extension, row.access != .private, parent == .missing || row.namesType {
      names[row.name].addProvider(row.unit)
    }
    if parent != .missing { membersByName.append((SymbolID(rows.count), parent), to: row.name) }
    rows.append(row)
  }

  /// Records the names in a signature and what they mean. Returns `hasAlias` if one means a type alias.
  @inline(__always)
  private mutating func addSignature(
    of symbol: Symbol, in file: OutlinedFile, resolvingIn declarations: DeclarationTable
  ) -> SymbolRow.Traits {
    var traits: SymbolRow.Traits = []
    var namesModule = false
    for position in symbol.signature {
      let mention = file.outline.signatures[position]
      let name = insert(mention.name)
      let isInherited = mention.roles == .inherited
      signatureNames.append(SignatureName(name: name, isInherited: isInherited))
      guard mention.roles.contains(.unqualified) else { continue }
      if names[name].traits.contains(.isModule) { namesModule = true }
      declarations.forEachEntry(named: mention.name, in: file) { entry in
        signatureSymbols.append(entry.symbol)
        if entry.kind == .typealias { traits.insert(.hasAlias) }
      }
    }
    guard namesModule else { return traits }
    let signature = file.outline.signature(of: symbol)
    for entry in declarations.qualifiedEntries(among: signature, in: file) {
      signatureSymbols.append(entry.symbol)
      if entry.kind == .typealias { traits.insert(.hasAlias) }
    }
    return traits
  }

  /// Lists the members that are directly in a type or extension.
  ///
  /// - Parameter indices: The indices in the file of its members at any depth, which follow it.
  private mutating func listMembers(
    _ indices: Range<Int>, of file: OutlinedFile, startingAt first: SymbolID
  ) {
    let body = first + SymbolID(indices.lowerBound - 1)
    let start = Int32(members.count)
    var aliases: [NameID] = []
    var index = indices.lowerBound
    while index < indices.upperBound {
      let member = first + SymbolID(index)
      if rows[member].kind == .typealias { aliases.append(rows[member].name) }
      members.append(Member(neededName: neededName(of: member), symbol: member))
      index = file.outline.members(of: index).upperBound
    }
    rows[body].members = start..<Int32(members.count)
    if !aliases.isEmpty { markUsers(of: Set(aliases), in: body) }
  }

  /// Marks the members whose signatures have one of their own type's aliases.
  private mutating func markUsers(of aliases: Set<NameID>, in body: SymbolID) {
    for position in rows[body].members {
      let member = members[position].symbol
      let signature = rows[member].signature
      guard signature.contains(where: { aliases.contains(signatureNames[$0].name) }) else { continue }
      rows[member].traits.insert(.hasAlias)
      members[position] = Member(neededName: neededName(of: member), symbol: member)
    }
  }

  /// Most members can be used only by mentioning their names, which a search can test quickly.
  @inline(__always)
  private func neededName(of symbol: SymbolID) -> NameID {
    let member = rows[symbol]
    switch member.kind {
    case .initializer, .subscript, .typealias: return Self.anyName
    default: break
    }
    let mayBeClosure = !member.traits.isDisjoint(with: [.mayHoldClosure, .hasAlias])
    if member.traits.contains(.isMemberwise), mayBeClosure { return Self.anyName }
    let isRequirement = names[member.name].traits.contains(.isStandardRequirement)
    return isRequirement ? Self.anyName : member.name
  }
}
