/// Finds each `UseSite` of a file in one pass over its tokens.
struct SiteCollector {
  /// A type or extension whose body is being read.
  private struct OpenType {
    let end: Int
    /// What `self` is there. Nil if that has no plain name.
    let names: [Name]?
    let properties: Set<Name>
  }

  private static let ownType: Name = "Self"
  /// Deeper than this, the types around a name are not listed. It keeps the time linear.
  private static let deepestNesting: Int = 16

  private let facts: FileFacts
  private let reader: FactReader
  private let tokens: [Token]
  private let types: WrittenTypes
  private var locals: LocalNames
  private var openTypes: [OpenType] = []
  /// The offsets of the names that surely mean a local or a member that the file declares.
  private var declaredHere: Set<Int> = []
  private var sites: [Name: [UseSite]] = [:]
  private(set) var hasCode: Bool = false
  private(set) var hasDictionary: Bool = false

  init(_ facts: FileFacts, reader: FactReader, types: WrittenTypes) {
    self.facts = facts
    self.reader = reader
    self.types = types
    tokens = reader.tokens
    locals = LocalNames(facts)
  }

  mutating func collect() -> [Name: [UseSite]] {
    var references = facts.references[...]
    var bodies = facts.declarations.filter(\.kind.hasMembers)[...]
    let typeBraces = Set(bodies.map { Int($0.signatureEnd) })
    let properties = Dictionary(
      grouping: facts.declarations.filter(\.kind.isProperty), by: \.scope)
    for (index, token) in tokens.enumerated() {
      while let last = openTypes.last, last.end < token.offset {
        openTypes.removeLast()
      }
      while let body = bodies.first, body.identifier.offset <= token.offset {
        open(body, at: index, properties: properties[body.body] ?? [])
        bodies.removeFirst()
      }
      switch token.kind {
      case .word where references.first?.identifier.offset == token.offset:
        add(references.removeFirst(), at: index)
      case .openBracket: addBrackets(at: index)
      case .string: addInterpolations(of: index)
      case .assign: hasCode = true
      case .openBrace where !typeBraces.contains(token.offset):
        if !holdsOnlyAccessorNames(index) { hasCode = true }
      default: break
      }
    }
    return sites
  }

  private mutating func open(
    _ body: Declaration, at index: Int, properties: [Declaration]
  ) {
    let header = tokens[index...].prefix { $0.start < body.signatureEnd }
    let constraints = header.drop { $0.keyword != .where }.filter(\.isCapitalizedName)
      .map(\.name)
    let names = body.name == .absent ? nil : [body.name] + constraints
    openTypes.append(
      OpenType(
        end: Int(body.end), names: names, properties: Set(properties.map(\.name))))
  }

  /// Whether the braces are those of a requirement, as in `{ get set }`.
  private func holdsOnlyAccessorNames(_ brace: Int) -> Bool {
    let inside = tokens[brace...].dropFirst().prefix { $0.kind == .declaredWord }
    return inside.endIndex == tokens[brace].partner
  }

  private mutating func add(_ reference: Reference, at index: Int) {
    let roles = locals.roles(
      of: reference, numbered: locals.number(for: reference.name))
    if !reference.isMember, !roles.contains(.unqualified) {
      declaredHere.insert(reference.identifier.offset)
    }
    var site = call(after: index)
    if reference.isCapitalized, site.labels != nil || reference.isAttribute {
      addConstruction(site, at: index, isAttribute: reference.isAttribute)
    }
    if let property = facts.wrappedProperty(behind: reference) {
      sites[property, default: []].append(UseSite())
    }
    guard !roles.contains(.local) else { return }
    if reference.isMember {
      let base = tokens[index - 2]
      site.followsValueName = base.isName && !base.isCapitalizedName
      site.isImplicitMember = !endsOperand(index - 2)
      site.receivers = site.isImplicitMember ? nil : types(ofOperandEndingAt: index - 2)
    } else {
      site.receivers = enclosingTypes(openTypes[...])
      if openTypes.last?.properties.contains(reference.name) == true { site.isValue = true }
    }
    sites[reference.name, default: []].append(site)
  }

  /// The arguments of an attribute are not all that its initializer gets, so they are left out.
  private mutating func addConstruction(
    _ call: UseSite, at index: Int, isAttribute: Bool
  ) {
    var site =
      isAttribute || reader.attributeStart(endingAt: index) != nil ? UseSite() : call
    site.receivers = types(namedBy: tokens[index])
    sites[.initializer, default: []].append(site)
  }

  private mutating func addBrackets(at open: Int) {
    var cursor = open + 1
    while cursor < tokens[open].partner, !hasDictionary {
      hasDictionary = tokens[cursor].kind == .colon
      cursor = reader.after(cursor)
    }
    // `[Card](…)` calls an initializer of an array.
    let construction = call(after: tokens[open].partner)
    if construction.labels != nil {
      sites[.initializer, default: []].append(construction)
    }
    guard !tokens[open].startsLine else { return }
    guard endsOperand(open - 1) || tokens[open - 1].kind == .dot else { return }
    var site = UseSite(receivers: types(ofOperandEndingAt: open - 1))
    site.labels = reader.argumentLabels(in: open)
    site.hasTrailingClosure = tokens[reader.after(open)].kind == .openBrace
    sites[.subscripting, default: []].append(site)
  }

  private mutating func addInterpolations(of string: Int) {
    var open = string + 1
    while open < reader.after(string) {
      sites[.interpolation, default: []].append(
        UseSite(labels: reader.argumentLabels(in: open)))
      open = reader.after(open)
    }
  }

  /// What follows the name at this index.
  private func call(after word: Int) -> UseSite {
    guard tokens[word].kind != .end else { return UseSite() }
    var cursor = tokens[word].kind == .word ? reader.afterOperand(word) : word + 1
    if tokens[cursor].isPostfixMark { cursor += 1 }
    let next = tokens[cursor]
    var site = UseSite()
    switch next.kind {
    case .openParenthesis where !next.startsLine:
      // `mask(digits:)` names a function without calling it.
      guard tokens[next.partner - 1].kind != .colon else { return site }
      site.labels = reader.argumentLabels(in: cursor)
      site.hasTrailingClosure = tokens[reader.after(cursor)].kind == .openBrace
    case .openBrace where !next.flags.contains(.isBody):
      site.labels = []
      site.hasTrailingClosure = true
    case .dot: site.isValue = !next.followsSpace
    case .assign: site.isValue = true
    default: break
    }
    return site
  }

  /// Whether an operand ends at this token, so that a dot or a bracket after it applies to that operand.
  private func endsOperand(_ index: Int) -> Bool {
    let token = tokens[index]
    switch token.kind {
    case .word: return token.isName || token.keyword.isValue
    case .symbol: return !token.followsSpace
    case .openParenthesis, .openBracket, .openBrace, .comma, .colon, .semicolon,
      .assign:
      return false
    default: return true
    }
  }

  /// The types of a plain operand: a name, a property of `self`, a string, or a call of a type.
  private func types(ofOperandEndingAt last: Int) -> [Name]? {
    let index = tokens[last].isPostfixMark ? last - 1 : last
    let token = tokens[index]
    // A dot that starts a line may start a new statement, and so may one that follows a directive.
    guard !tokens[last + 1].followsSpace else { return nil }
    switch token.kind {
    case .string: return ["String"]
    case .closeParenthesis:
      let callee = tokens[token.partner - 1]
      let isOfType = callee.isCapitalizedName && !tokens[token.partner].followsSpace
      return isOfType ? types(namedBy: callee) : nil
    case .word where token.keyword == .lowercaseSelf || token.keyword == .super:
      return enclosingTypes(openTypes.suffix(1))
    case .word where token.isCapitalizedName: return types(namedBy: token)
    case .word:
      guard declaredHere.contains(token.offset) || isOwnProperty(index) else {
        return nil
      }
      return types.type(ofValueNamed: token.name).map { [$0] }
    default: return nil
    }
  }

  private func isOwnProperty(_ word: Int) -> Bool {
    guard tokens[word - 1].kind == .dot, tokens[word - 2].keyword == .lowercaseSelf
    else { return false }
    return openTypes.last?.properties.contains(tokens[word].name) == true
  }

  private func types(namedBy token: Token) -> [Name]? {
    if token.name == Self.ownType { return enclosingTypes(openTypes.suffix(1)) }
    return types.placeholders.contains(token.name) ? nil : [token.name]
  }

  private func enclosingTypes(_ open: ArraySlice<OpenType>) -> [Name]? {
    guard open.count <= Self.deepestNesting, open.allSatisfy({ $0.names != nil }) else {
      return nil
    }
    return open.flatMap { $0.names ?? [] }
  }
}

extension Token {
  /// Whether it is the `?` or `!` that unwraps what stands before it.
  fileprivate var isPostfixMark: Bool {
    !followsSpace && (isSymbol("?") || isSymbol("!"))
  }
}
