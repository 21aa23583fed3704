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
    static var written: Marks { inFile.union(inSignature).union(label) }
    /// The marks that a type passes on to its supertypes.
    static var heritable: Marks { constructible.union(inherited) }
  }

  private static let ownType: Name = "Self"

  let file: OutlinedFile
  let table: DeclarationTable
  let extensions: ExtensionTable
  private let moduleNames: NameNumbering
  private let loaded: [Bool]
  private(set) var found: [SymbolReference] = []
  private(set) var followed: Set<SymbolReference> = []
  /// Whether the file gives a type a superclass or a protocol.
  private(set) var declaresConformance: Bool = false
  private var names: NameNumbering
  private var marks: [Marks] = []
  /// Members and conformances that the file could use, if it turns out to mention them.
  private var candidates: [SymbolReference] = []
  /// Members that are deferred until the file, or a signature that it reaches, mentions their name.
  private var deferred: [(name: Name, member: SymbolReference)] = []
  private var hasNewMarks: Bool = false

  init(file: OutlinedFile, index: SymbolIndex, loaded: [Bool]) {
    self.file = file
    table = index.table
    extensions = index.extensions
    moduleNames = index.moduleNames
    self.loaded = loaded
    names = NameNumbering(expecting: file.outline.mentions.count * 2)
  }

  /// - Parameter wanted: The ids of some modules. If there are any, the search ends once it has reached them all.
  mutating func run(until wanted: [Int] = []) {
    var missing = wanted
    addCandidates(extensions.implicitlyUsable)
    for name in StandardNames.implicitMembers { mark(name, .inFile) }
    readMentions()
    var next = 0
    var checked = 0
    repeat {
      hasNewMarks = false
      while next < found.count {
        // A module's tests have its id, so a test's own declarations do not show that the module is reached.
        for symbol in found[checked...] where !missing.isEmpty {
          guard symbol.file.unit != file.unit else { continue }
          missing.removeAll { $0 == symbol.file.unit.moduleID }
        }
        checked = found.count
        if missing.isEmpty, !wanted.isEmpty { return }
        readSignature(of: found[next])
        next += 1
      }
      for type in found where type.kind.hasMembers || type.kind == .typealias {
        propagateMarks(from: type)
      }
      promoteDeferredMembers()
      let untested = candidates
      candidates = []
      for candidate in untested {
        if mayUse(candidate) { follow(candidate) } else { candidates.append(candidate) }
      }
    } while hasNewMarks || next < found.count
  }

  func marks(of name: Name) -> Marks {
    guard let number = names.number(of: name) else { return [] }
    return marks[number]
  }

  private mutating func promoteDeferredMembers() {
    var position = 0
    while position < deferred.count {
      guard names.number(of: deferred[position].name) != nil else {
        position += 1
        continue
      }
      deferred.swapAt(position, deferred.count - 1)
      candidates.append(deferred.removeLast().member)
    }
  }

  private mutating func readMentions() {
    let mentions = file.outline.mentions
    for mention in mentions {
      let roles = mention.roles
      if roles.isReference { mark(mention.name, .inFile) }
      if roles.contains(.called) || roles.contains(.attribute) {
        mark(mention.name, .constructible)
      }
      if roles.contains(.label) { mark(mention.name, .label) }
      if roles.contains(.inherited) {
        declaresConformance = true
        mark(mention.name, .inherited)
      }
      guard roles.contains(.unqualified) || roles.contains(.attribute) else { continue }
      follow(table.declarations(named: mention.name, in: file))
    }
    followQualifiedNames(among: mentions[...], in: file)
    let callsSelf = marks(of: Self.ownType).contains(.constructible)
    for (position, symbol) in file.outline.symbols.enumerated() {
      if symbol.parent != nil { mark(symbol.name, .required) }
      guard symbol.kind.hasMembers else { continue }
      mark(symbol.name, callsSelf ? .heritable : .inherited)
      guard symbol.kind != .extension else { continue }
      follow(SymbolReference(file: file, index: position))
    }
  }

  /// Follows what `Module.name` could mean, for each module that is mentioned and each name that has a dot before it.
  private mutating func followQualifiedNames(
    among mentions: ArraySlice<Mention>, in sourceFile: OutlinedFile
  ) {
    for mention in mentions where moduleNames.number(of: mention.name) != nil {
      guard mention.roles.contains(.unqualified),
        let module = table.module(named: mention.name, in: sourceFile)
      else { continue }
      for member in mentions where member.roles.contains(.member) {
        follow(table.declarations(named: member.name, qualifiedBy: module, in: sourceFile))
      }
    }
  }

  private mutating func readSignature(of symbol: SymbolReference) {
    // The names in the file's own signatures are among its mentions already.
    if symbol.file !== file {
      let signature = symbol.signature
      for mention in signature {
        mark(mention.name, .inSignature)
        guard mention.roles.contains(.unqualified) else { continue }
        follow(table.declarations(named: mention.name, in: symbol.file))
      }
      followQualifiedNames(among: signature, in: symbol.file)
    }
    if symbol.kind == .associatedtype { markWitnesses(of: symbol) }
    guard symbol.isNominalType else { return }
    for body in extensions.bodies(of: symbol) where isLoadedElsewhere(body) {
      for member in body.members {
        if needsName(member, of: body) {
          deferred.append((member.name, member))
        } else {
          candidates.append(member)
        }
      }
      if body.kind == .extension, extensions.conformances[body] != nil {
        candidates.append(body)
      }
    }
  }

  /// Swift infers an associated type from the members that meet the protocol's requirements, so their signatures count.
  private mutating func markWitnesses(of associatedType: SymbolReference) {
    for requirement in associatedType.parent?.members ?? [] {
      let namesIt = requirement.signature.contains { $0.name == associatedType.name }
      if namesIt { mark(requirement.name, .inSignature) }
    }
  }

  /// A type has the initializers and the requirements of what it inherits from, and an alias those of its target.
  private mutating func propagateMarks(from type: SymbolReference) {
    let passed = marks(of: type.name).intersection(.heritable)
    guard !passed.isEmpty else { return }
    let isAlias = type.kind == .typealias
    for mention in type.signature where isAlias || mention.roles == .inherited {
      mark(mention.name, passed)
    }
    guard passed.contains(.inherited), declaresConformance else { return }
    guard type.kind == .protocol else { return }
    for requirement in type.members { mark(requirement.name, .required) }
  }

  private mutating func follow(_ symbols: [SymbolReference]) {
    for symbol in symbols { follow(symbol) }
  }

  private mutating func follow(_ symbol: SymbolReference) {
    if followed.insert(symbol).inserted { found.append(symbol) }
  }

  private mutating func mark(_ name: Name, _ added: Marks) {
    let number = names.insert(name)
    if number == marks.count {
      marks.append([])
      addCandidates(extensions.externalSymbols(under: name))
    }
    guard !marks[number].contains(added) else { return }
    if added.contains(.inherited), !marks[number].contains(.inherited) {
      let bodies = extensions.externalByTypeName[name] ?? []
      addCandidates(bodies.flatMap(\.members))
    }
    marks[number].formUnion(added)
    hasNewMarks = true
  }

  private mutating func addCandidates(_ symbols: [SymbolReference]) {
    for symbol in symbols where isLoadedElsewhere(symbol) { candidates.append(symbol) }
  }

  /// Whether the symbol is in another file, and building this file loads it.
  private func isLoadedElsewhere(_ symbol: SymbolReference) -> Bool {
    loaded[symbol.file.unit.id] && symbol.file !== file
  }
}
