import LintelManifest
import LintelSyntax

/// Works out the `Reach` of one file.
struct ReachSearch {
  /// What the search has learned of a name.
  struct Marks: OptionSet {
    let rawValue: UInt8

    /// The file mentions the name where it could mean a member.
    static var inFile: Marks { Marks(rawValue: 1) }
    /// The signature of a reached symbol mentions the name. It can lead to symbols that the file cannot access.
    static var inSignature: Marks { Marks(rawValue: 1 << 1) }
    /// The file uses the name as an argument label.
    static var label: Marks { Marks(rawValue: 1 << 2) }
    /// The file could call an initializer of the type with this name.
    static var constructible: Marks { Marks(rawValue: 1 << 3) }
    /// A type that the file declares or extends is, or inherits from, the type with this name.
    static var inherited: Marks { Marks(rawValue: 1 << 4) }
    /// A member of this name could be overridden by the file, or meet a requirement of one of its conformances.
    static var required: Marks { Marks(rawValue: 1 << 5) }
    /// A protocol of the repository that the file adopts has a requirement of this name.
    static var requirement: Marks { Marks(rawValue: 1 << 6) }

    static var written: Marks { inFile.union(inSignature).union(label) }
    /// The marks that a type passes on to its supertypes.
    static var heritable: Marks { constructible.union(inherited) }
  }

  private static let ownType: Name = "Self"

  let table: SymbolTable
  let viewpoint: Viewpoint
  /// Whether the file gives a type a superclass or a protocol.
  private(set) var declaresConformance: Bool = false
  /// The types to which the file gives an outside protocol whose requirements are not known.
  private(set) var unfamiliarAdopters: [NameID] = []
  /// Whether the file, or a signature that it reaches, names one of the protocols of collections.
  private(set) var namesCollection: Bool = false
  /// The names of the members from which Swift may infer an associated type.
  private(set) var witnessNames: [NameID] = []
  /// By name id.
  private(set) var marks: [Marks]
  /// The protocols whose names, or whose members' names, are written in the file or in a signature that it reaches.
  private(set) var namedProtocols: SymbolSet

  private(set) var found: [SymbolID] = []
  private(set) var followed: SymbolSet
  /// The types and extensions whose members have been looked through.
  private var opened: SymbolSet
  private var hasOpenedAny: Bool = false
  /// The reached types that can pass marks on.
  private var types: [SymbolID] = []
  /// Members and conformances that the file might use, and that have not been tested since the last new mark.
  private var candidates: [SymbolID] = []
  private var rejected: [SymbolID] = []
  private var hasNewMarks: Bool = false
  /// How many of the found symbols have had their signatures read.
  private var next: Int = 0

  /// Whether what the file reaches by a name alone is put in `heldBack` for the caller to judge, and not followed.
  var holdsBack: Bool = false
  private(set) var heldBack: [SymbolID] = []

  init(from viewpoint: Viewpoint, in table: SymbolTable) {
    self.table = table
    self.viewpoint = viewpoint
    marks = Array(repeating: [], count: table.names.count)
    marks[SymbolTable.anyName] = .inFile
    namedProtocols = SymbolSet(capacity: table.rows.count)
    followed = namedProtocols
    opened = namedProtocols
    found.reserveCapacity(256)
    candidates.reserveCapacity(256)
  }

  /// - Parameter wanted: The ids of some modules. If there are any, the search ends once it has reached them all.
  mutating func run(for file: OutlinedFile, declarations: DeclarationTable, until wanted: [Int]) {
    for symbol in table.extensions.implicitlyUsable { addCandidate(symbol) }
    for name in StandardNames.implicitMembers { mark(table.id(of: name), .inFile) }
    readMentions(of: file, declarations: declarations)
    markUnnamedInitializers(of: file)
    readOwnSymbols(of: file)
    for name in StandardNames.implicitTypes {
      declarations.forEachEntry(named: name, in: file) { follow($0.symbol) }
    }
    propagate(until: wanted)
  }

  /// Follows some of the symbols that were held back, and goes on from them.
  mutating func resume(following symbols: [SymbolID]) {
    for symbol in symbols { follow(symbol) }
    propagate(until: [])
  }

  private mutating func propagate(until wanted: [Int]) {
    var missing = wanted
    repeat {
      hasNewMarks = false
      candidates += rejected
      rejected.removeAll(keepingCapacity: true)
      while next < found.count || !candidates.isEmpty {
        if !wanted.isEmpty, hasReached(&missing, from: next) { return }
        let end = found.count
        for position in next..<end { readSignature(of: found[position]) }
        next = end
        testCandidates()
      }
      for position in types.indices { propagateMarks(from: types[position]) }
    } while hasNewMarks
  }

  /// Takes the modules that the latest symbols belong to off the list, and returns whether none is left.
  private func hasReached(_ missing: inout [Int], from start: Int) -> Bool {
    // A module's tests have its id, so a test's own declarations do not show that the module is reached.
    for symbol in found[start...] where table.rows[symbol].unit != viewpoint.unit {
      let module = table.rows[symbol].moduleID
      if missing.contains(module) { missing.removeAll { $0 == module } }
    }
    return missing.isEmpty
  }

  private mutating func testCandidates() {
    for position in candidates.indices {
      let candidate = candidates[position]
      guard !followed.contains(candidate) else { continue }
      if !mayUse(candidate) {
        rejected.append(candidate)
      } else if holdsBack, table.isReachedLoosely(candidate, from: viewpoint.unit) {
        heldBack.append(candidate)
      } else {
        follow(candidate)
      }
    }
    candidates.removeAll(keepingCapacity: true)
  }

  private mutating func readMentions(of file: OutlinedFile, declarations: DeclarationTable) {
    var namesModule = false
    for mention in file.outline.mentions {
      let roles = mention.roles
      if roles.contains(.inherited) { declaresConformance = true }
      let name = table.id(of: mention.name)
      guard name != .missing else { continue }
      mark(name, Marks(for: roles))
      guard roles.contains(.unqualified) || roles.contains(.attribute) else { continue }
      if table.names[name].traits.contains(.isModule) { namesModule = true }
      declarations.forEachEntry(named: mention.name, in: file) { follow($0.symbol) }
    }
    guard namesModule else { return }
    let qualified = declarations.qualifiedEntries(among: file.outline.mentions[...], in: file)
    for entry in qualified { follow(entry.symbol) }
  }

  /// Marks the initializers that a property wrapper's attribute calls, and those that a generic parameter may stand for.
  private mutating func markUnnamedInitializers(of file: OutlinedFile) {
    for name in StandardNames.genericParameters { markIfCalled(table.id(of: name)) }
    let mentions = file.outline.mentions
    let mayHaveWrapper = mentions.contains { mention in
      guard mention.roles.contains(.attribute), mention.roles.contains(.unqualified) else { return false }
      return !StandardNames.attributes.contains(mention.name)
    }
    guard mayHaveWrapper else { return }
    for label in StandardNames.wrapperLabels { mark(table.id(of: label), .label) }
    // In `@Store.Kept`, only the first name stands after the sign.
    for mention in mentions where mention.roles.contains(.member) && mention.roles.contains(.capitalized) {
      mark(table.id(of: mention.name), .constructible)
    }
  }

  /// A call of a name that can stand for any type may mean any initializer.
  private mutating func markIfCalled(_ placeholder: NameID) {
    if marks[placeholder].contains(.constructible) { mark(SymbolTable.initializer, .inFile) }
  }

  private mutating func readOwnSymbols(of file: OutlinedFile) {
    let callsSelf = file.outline.mentions.contains {
      $0.name == Self.ownType && $0.roles.contains(.called)
    }
    let first = table.firstSymbols[viewpoint.file]
    for symbol in first..<first + SymbolID(file.outline.symbols.count) {
      let row = table.rows[symbol]
      if row.parent != .missing { mark(row.name, .required) }
      if row.kind == .typealias || row.kind == .associatedtype { markIfCalled(row.name) }
      guard row.kind.hasMembers else { continue }
      if adoptsUnfamiliarProtocol(row) { unfamiliarAdopters.append(row.name) }
      mark(row.name, callsSelf ? .heritable : .inherited)
      if row.kind != .extension { follow(symbol) }
    }
  }

  private mutating func readSignature(of symbol: SymbolID) {
    let row = table.rows[symbol]
    // The names in the file's own signatures are among its mentions already.
    if row.file != viewpoint.file {
      for position in row.signature { mark(table.signatureNames[position].name, .inSignature) }
      for position in row.namedSymbols { follow(table.signatureSymbols[position]) }
    }
    if row.kind == .associatedtype { markWitnesses(of: row) }
    if row.kind == .associatedtype || row.kind == .genericParameter { markIfCalled(row.name) }
    if row.kind.hasMembers || row.kind == .typealias { types.append(symbol) }
    guard row.isNominalType else { return }
    open(symbol)
    var cursor = table.extensions.byType.cursor(for: symbol)
    while let body = table.extensions.byType.next(&cursor) { open(body) }
  }

  /// Takes the members of a type or extension whose names have been marked. `mark` takes the others when theirs are.
  private mutating func open(_ body: SymbolID) {
    let row = table.rows[body]
    guard viewpoint.loadsElsewhere(row), opened.insert(body) else { return }
    hasOpenedAny = true
    let takesAll = mayWitnessUnknownRequirement(in: body)
    for position in row.members {
      let member = table.members[position]
      if takesAll || !marks[member.neededName].isEmpty { candidates.append(member.symbol) }
    }
    if row.traits.contains(.addsConformance) { candidates.append(body) }
  }

  /// Swift infers an associated type from the members that meet the protocol's requirements, so their signatures count.
  private mutating func markWitnesses(of associatedType: SymbolRow) {
    guard associatedType.parent != .missing else { return }
    for requirement in table.members(of: associatedType.parent) {
      let row = table.rows[requirement]
      let namesIt = row.signature.contains { table.signatureNames[$0].name == associatedType.name }
      guard namesIt else { continue }
      mark(row.name, .inSignature)
      witnessNames.append(row.name)
    }
  }

  /// A type has the initializers and the requirements of what it inherits from, and an alias those of its target.
  @inline(__always)
  private mutating func propagateMarks(from type: SymbolID) {
    let row = table.rows[type]
    let passed = marks[row.name].intersection(.heritable)
    guard !passed.isEmpty else { return }
    for position in row.signature {
      let mention = table.signatureNames[position]
      if row.kind == .typealias || mention.isInherited { mark(mention.name, passed) }
    }
    guard passed.contains(.inherited), declaresConformance, row.kind == .protocol else { return }
    for position in row.members {
      mark(table.rows[table.members[position].symbol].name, [.required, .requirement])
    }
  }

  @inline(__always)
  private mutating func follow(_ symbol: SymbolID) {
    if followed.insert(symbol) { found.append(symbol) }
  }

  @inline(__always)
  private mutating func mark(_ name: NameID, _ added: Marks) {
    guard name != .missing, !marks[name].contains(added) else { return }
    addMarks(added, to: name)
  }

  private mutating func addMarks(_ added: Marks, to name: NameID) {
    let before = marks[name]
    marks[name] = before.union(added)
    hasNewMarks = true
    if before.isEmpty { addMembers(named: name) }
    if before.isDisjoint(with: .written), !added.isDisjoint(with: .written) {
      addProtocols(namedBy: name)
      if table.names[name].traits.contains(.isCollection) { namesCollection = true }
    }
    let gained = added.subtracting(before)
    guard !gained.isDisjoint(with: .heritable) else { return }
    var cursor = table.extensions.externalByTypeName.cursor(for: name)
    while let body = table.extensions.externalByTypeName.next(&cursor) {
      if table.rows[body].traits.contains(.addsConformance) { addCandidate(body) }
      guard gained.contains(.inherited) else { continue }
      for position in table.rows[body].members { addCandidate(table.members[position].symbol) }
    }
    guard gained.contains(.inherited), table.names[name].traits.contains(.impliesOthers) else { return }
    for implied in StandardNames.impliedNames[table.name(name)] ?? [] {
      mark(table.id(of: implied), [.inherited, .required])
    }
  }

  /// Takes the members with this name of external extensions, and of the types that have been opened.
  @inline(__always)
  private mutating func addMembers(named name: NameID) {
    var cursor = table.extensions.externalByName.cursor(for: name)
    while let member = table.extensions.externalByName.next(&cursor) { addCandidate(member) }
    guard hasOpenedAny else { return }
    var named = table.membersByName.cursor(for: name)
    while let member = table.membersByName.next(&named) {
      if opened.contains(member.parent) { candidates.append(member.symbol) }
    }
  }

  @inline(__always)
  private mutating func addProtocols(namedBy name: NameID) {
    var cursor = table.extensions.protocolsByName.cursor(for: name)
    while let adopted = table.extensions.protocolsByName.next(&cursor) {
      guard namedProtocols.insert(adopted) else { continue }
      var bodies = table.extensions.externalConformances.cursor(for: adopted)
      while let body = table.extensions.externalConformances.next(&bodies) { addCandidate(body) }
    }
  }

  @inline(__always)
  private mutating func addCandidate(_ symbol: SymbolID) {
    if viewpoint.loadsElsewhere(table.rows[symbol]) { candidates.append(symbol) }
  }
}

extension ReachSearch.Marks {
  /// What the file's own use of a name says about it.
  fileprivate init(for roles: Mention.Roles) {
    self = []
    if roles.isReference { insert(.inFile) }
    if roles.contains(.called) || roles.contains(.attribute) { insert(.constructible) }
    if roles.contains(.label) { insert(.label) }
    if roles.contains(.inherited) { insert(.inherited) }
  }
}
