/// Tells whether a reference means something that is declared around it in its own file.
///
/// Declarations at file scope do not count here, since the whole module decides what they hide.
package struct LocalNames {
  /// The most declarations of one name that are tried. It keeps the time linear in generated files.
  private static let mostCandidates: Int = 64

  private let facts: FileFacts
  private(set) var numbering: NameNumbering
  /// For each name by number, the index of its last declaration.
  private var lastDeclarations: [Int32] = []
  /// For each declaration, the index of the one before it that has its name, or -1.
  private var earlierDeclarations: [Int32] = []
  /// For each scope, the index of the last scope inside it.
  private var lastInnerScopes: [Int32]

  package init(_ facts: FileFacts) {
    self.facts = facts
    let expectedCount = facts.declarations.count + facts.references.count / 4
    numbering = NameNumbering(expecting: expectedCount)
    lastInnerScopes = Array(0..<Int32(facts.scopes.count))
    for scope in facts.scopes.indices.dropFirst().reversed() {
      let parent = Int(facts.scopes[scope].parent)
      lastInnerScopes[parent] = max(lastInnerScopes[parent], lastInnerScopes[scope])
    }
    lastDeclarations.reserveCapacity(facts.declarations.count)
    earlierDeclarations.reserveCapacity(facts.declarations.count)
    for index in facts.declarations.indices {
      guard facts.declarations[index].kind != .extension else {
        earlierDeclarations.append(-1)
        continue
      }
      let number = numbering.insert(facts.declarations[index].name)
      if number == lastDeclarations.count { lastDeclarations.append(-1) }
      earlierDeclarations.append(lastDeclarations[number])
      lastDeclarations[number] = Int32(index)
    }
  }

  /// The names that the file declares have the numbers below this.
  var declaredCount: Int { lastDeclarations.count }

  /// The name's number. One that the file does not declare gets the next free one.
  @inline(__always)
  mutating func number(for name: Name) -> Int { numbering.insert(name) }

  /// Whether a declaration around the reference has its name, and so may be what it means.
  package func mayShadow(_ reference: Reference) -> Bool {
    guard let number = numbering.number(of: reference.name) else { return false }
    return hasDeclaration(number, around: reference, limit: .max) { declaration in
      !isValue(declaration, beside: reference)
    }
  }

  /// A reference counts as local, or as a member, only if it is so in every build configuration.
  @inline(__always)
  func roles(of reference: Reference, numbered number: Int) -> Mention.Roles {
    guard !reference.isMember, !reference.isAttribute else { return reference.roles }
    // `$0` is a closure's parameter.
    guard reference.firstByte != "$" else { return .local }
    guard number < declaredCount else { return reference.roles }
    let offset = reference.identifier.start
    var isMember = false
    let limit = Self.mostCandidates
    let isShadowed = hasDeclaration(number, around: reference, limit: limit) { declaration in
      isMember = false
      if declaration.kind == .genericParameter { return true }
      if isValue(declaration, beside: reference) { return false }
      if facts.isConditional(declaration.identifier.offset) { return false }
      // A member hides a name in its type's whole body, and a local only after its own declaration.
      let owner = Int(facts.scopes[Int(declaration.scope)].owner)
      let isInType = owner >= 0 && facts.declarations[owner].kind.hasMembers
      isMember = isInType && declaration.kind != .binding
      guard isMember else { return offset >= declaration.signatureEnd }
      return offset >= facts.declarations[owner].signatureEnd
    }
    guard isShadowed else { return reference.roles }
    return reference.roles.subtracting(.unqualified).union(isMember ? .member : .local)
  }

  /// Whether the declaration is a value while the reference may be a type, as in `case Card(Card)`.
  @inline(__always)
  private func isValue(_ declaration: Declaration, beside reference: Reference) -> Bool {
    let kind = declaration.kind
    guard reference.isCapitalized else { return false }
    return !kind.isType && kind != .genericParameter && kind != .associatedtype
  }

  @inline(__always)
  private func hasDeclaration(
    _ number: Int,
    around reference: Reference,
    limit: Int,
    where matches: (Declaration) -> Bool
  ) -> Bool {
    var index = number < lastDeclarations.count ? Int(lastDeclarations[number]) : -1
    var tried = 0
    while index >= 0, tried < limit {
      let scope = facts.declarations[index].scope
      let opensBefore = scope > 0 && scope <= reference.scope
      let isAround = opensBefore && reference.scope <= lastInnerScopes[Int(scope)]
      if isAround, matches(facts.declarations[index]) { return true }
      index = Int(earlierDeclarations[index])
      tried &+= 1
    }
    return false
  }
}
