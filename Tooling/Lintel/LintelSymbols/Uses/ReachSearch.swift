import LintelManifest
import LintelSyntax

/// Works out the `Reach` of one file.
struct ReachSearch {
  /// What the search has learned of a name.
  struct Marks: OptionSet {
    let rawValue: UInt8

    /// The file has it where it could mean a member.
    static var inFile: Marks { Marks(rawValue: 1) }
    /// The signature of a symbol that was followed has it. Such a name can lead to what the file cannot access.
    static var inSignature: Marks { Marks(rawValue: 1 << 1) }
    static var label: Marks { Marks(rawValue: 1 << 2) }
    /// The file could call an initializer of the type with this name.
    static var constructible: Marks { Marks(rawValue: 1 << 3) }
    /// A type that the file declares or extends is, or inherits from, the type with this name.
    static var inherited: Marks { Marks(rawValue: 1 << 4) }
    /// A member of this name could be overridden by the file, or meet a requirement of one of its conformances.
    static var required: Marks { Marks(rawValue: 1 << 5) }
  }

  private static let ownType: Name = "Self"

  let file: OutlinedFile
  let index: SymbolIndex
  let loaded: [Bool]
  private(set) var found: [SymbolReference] = []
  private(set) var followed: Set<SymbolReference> = []
  /// Whether the file gives a type a superclass or a protocol.
  private(set) var declaresConformance: Bool = false
  private var names: NameNumbering
  private var marks: [Marks] = []
  /// Members and conformances that the file could use, if it turns out to mention them.
  private var waiting: [SymbolReference] = []
  private var hasNewMarks: Bool = false

  init(file: OutlinedFile, index: SymbolIndex, loaded: [Bool]) {
    self.file = file
    self.index = index
    self.loaded = loaded
    names = NameNumbering(expecting: file.outline.mentions.count * 2)
  }

  mutating func run() {
    wait(for: index.extensions.alwaysOpen)
    for name in StandardNames.implicitMembers { mark(name, .inFile) }
    readMentions()
    var next = 0
    repeat {
      hasNewMarks = false
      while next < found.count {
        readSignature(of: found[next])
        next += 1
      }
      for type in found where type.kind.hasMembers || type.kind == .typealias { passMarksUp(from: type) }
      let candidates = waiting
      waiting = []
      for candidate in candidates {
        if mayUse(candidate) { follow(candidate) } else { waiting.append(candidate) }
      }
    } while hasNewMarks || next < found.count
  }

  func marks(of name: Name) -> Marks { names.number(of: name).map { marks[$0] } ?? [] }

  private mutating func readMentions() {
    let mentions = file.outline.mentions
    for mention in mentions {
      let roles = mention.roles
      if !roles.isDisjoint(with: [.unqualified, .member, .operator, .attribute]) { mark(mention.name, .inFile) }
      if !roles.isDisjoint(with: [.called, .attribute]) { mark(mention.name, .constructible) }
      if roles.contains(.label) { mark(mention.name, .label) }
      if roles.contains(.inherited) {
        declaresConformance = true
        mark(mention.name, .inherited)
      }
      guard !roles.isDisjoint(with: [.unqualified, .attribute]) else { continue }
      for symbol in index.declarations(named: mention.name, in: file) { follow(symbol) }
    }
    followQualifiedNames(among: mentions[...], in: file)
    let callsSelf = marks(of: Self.ownType).contains(.constructible)
    for (position, symbol) in file.outline.symbols.enumerated() {
      if symbol.parent != nil { mark(symbol.name, .required) }
      guard symbol.kind.hasMembers else { continue }
      mark(symbol.name, callsSelf ? [.inherited, .constructible] : .inherited)
      if symbol.kind != .extension { follow(SymbolReference(file: file, index: position)) }
    }
  }

  /// Follows what `Module.name` could mean, for each module that is mentioned and each name that has a dot before it.
  private mutating func followQualifiedNames(among mentions: ArraySlice<Mention>, in writer: OutlinedFile) {
    for mention in mentions where mention.roles.contains(.unqualified) && index.moduleNames.contains(mention.name) {
      guard let module = index.qualifiers(in: writer).first(where: { $0.name == mention.name })?.module else {
        continue
      }
      for member in mentions where member.roles.contains(.member) {
        for symbol in index.declarations(named: member.name, qualifiedBy: module, in: writer) { follow(symbol) }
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
        for named in index.declarations(named: mention.name, in: symbol.file) { follow(named) }
      }
      followQualifiedNames(among: signature, in: symbol.file)
    }
    guard symbol.isNominalType else { return }
    for body in index.extensions.bodies(of: symbol) where loaded[body.file.unit.id] && body.file !== file {
      waiting += body.members
      if body.kind == .extension, index.extensions.conformances[body] != nil { waiting.append(body) }
    }
  }

  /// A type has the initializers and the requirements of what it inherits from, and an alias those of its target.
  private mutating func passMarksUp(from type: SymbolReference) {
    let passed = marks(of: type.name).intersection([.constructible, .inherited])
    guard !passed.isEmpty else { return }
    for mention in type.signature where mention.roles == .inherited || type.kind == .typealias {
      mark(mention.name, passed)
    }
    guard passed.contains(.inherited), type.kind == .protocol, declaresConformance else { return }
    for requirement in type.members { mark(requirement.name, .required) }
  }

  private mutating func follow(_ symbol: SymbolReference) {
    if followed.insert(symbol).inserted { found.append(symbol) }
  }

  private mutating func mark(_ name: Name, _ added: Marks) {
    let number = names.insert(name)
    if number == marks.count {
      marks.append([])
      wait(for: index.extensions.open(under: name))
    }
    guard !marks[number].contains(added) else { return }
    if added.contains(.inherited), !marks[number].contains(.inherited) {
      wait(for: index.extensions.openByTypeName[name]?.flatMap(\.members) ?? [])
    }
    marks[number].formUnion(added)
    hasNewMarks = true
  }

  private mutating func wait(for symbols: [SymbolReference]) {
    for symbol in symbols where loaded[symbol.file.unit.id] && symbol.file !== file { waiting.append(symbol) }
  }
}
