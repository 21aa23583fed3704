import LintelSyntax

// Names with no dot before them.
extension Resolver {
  /// The most locals that one lookup goes through. It keeps the time linear in generated code.
  private static let mostLocals: Int = 1024

  /// Looks a name up from the innermost scope outward, records what it means, and returns its type.
  func lookUp(nameAt node: Int, usage: NameUsage, position: inout Int) -> InferredType {
    lastTypeDeclaration = -1
    var name = nodes[node].name
    // The type of the local that may be meant, if there is one.
    var localType: InferredType?
    if !usage.wantsType, usage != .macro, let local = local(named: name) {
      // A closure takes no labels, so `limit(for: card)` may mean a function though a local has that name.
      let mayMeanFunction = usage.call.map { local.type.kind != .function || hasLabels($0) } ?? false
      guard local.isConditional || mayMeanFunction else {
        return nodes[node].kind == .projectedIdentifier ? .unknown : local.type
      }
      localType = local.isConditional ? .unknown : local.type
    }
    let isShadowed = localType != nil
    var entries = table.names.entries(named: name)
    let isStorage = entries.isEmpty && nodes[node].kind == .identifier && nodes[node].size > 1
    if isStorage {
      name = nodes[node &+ 1].name
      entries = table.names.entries(named: name)
    }
    guard !entries.isEmpty else { return localType ?? undeclaredName(at: node, usage: usage) }
    let site = NameSite(node: node, name: name, entries: entries, usage: usage, localType: localType)
    let type = lookUpDeclared(site, position: &position)
    return isStorage || (isShadowed && usage.call == nil) ? .unknown : type
  }

  private struct NameSite {
    let node: Int
    let name: Name
    let entries: NameIndex.Entries
    let usage: NameUsage
    /// The type of the local that may be meant instead, if there is one.
    let localType: InferredType?

    var isShadowed: Bool { localType != nil }
  }

  @inline(__always)
  private func local(named name: Name) -> Local? {
    var index = locals.count
    let first = max(context.firstLocal, index &- Self.mostLocals)
    while index > first {
      index &-= 1
      if locals[index].name == name { return locals[index] }
    }
    return nil
  }

  private func lookUpDeclared(_ site: NameSite, position: inout Int) -> InferredType {
    let mark = candidates.count
    let offset = nodes[site.node].start
    var hidden: HiddenMembers = []
    var innermost: InferredType?
    var scope = site.entries.hasMembers ? context.declaration : -1
    while scope >= 0 {
      var base = InferredType.unknown
      if table.rows[scope].kind.hasMembers, scope != context.headerOf {
        base = selfType(in: scope)
        if base.isOptional { base = makeType(table.system.optional, of: base.unwrapped) }
        innermost = innermost ?? base
        let found = collectMembers(site.entries, of: base, usage: site.usage, receiver: .any, from: mark)
        hidden.formUnion(found)
      } else {
        collectLocalDeclarations(site, in: scope, from: mark)
      }
      if hasMatch(from: mark) {
        let isDoubtful = isDoubtful(from: mark, name: site.name, usage: site.usage, on: base, hidden: hidden)
        let isUnsure = isDoubtful || (site.isShadowed && site.usage.call.map(hasLabels) != true)
        return use(
          candidatesFrom: mark, at: site.node, on: base, usage: site.usage, isDoubtful: isUnsure, position: &position)
      }
      scope = Int(table.rows[scope].parent)
    }
    table.forEachFileScopeDeclaration(in: site.entries, seenFrom: context.file) { id in
      consider(Candidate(declaration: id, fit: fit(of: id, for: site.usage)), from: mark)
    }
    let isOwnName = site.isShadowed || (hasMatch(from: mark) && candidates[mark].declaration >= table.systemEnd)
    if !isOwnName, let unit = table.module(qualifyingAt: site.node, in: context.file) {
      candidates.truncate(to: mark)
      return InferredType(.module, id: unit)
    }
    if hasMatch(from: mark) {
      let isDoubtful = site.isShadowed || isDoubtfulAtFileScope(candidates[mark].declaration, usage: site.usage)
      return use(
        candidatesFrom: mark, at: site.node, on: .unknown, usage: site.usage, isDoubtful: isDoubtful,
        position: &position)
    }
    // Arguments that suit no declaration most likely belong to a function of the SDK with the same name.
    if isCommon(site.name, usage: .value) {
      candidates.truncate(to: mark)
    } else {
      discardAsPossible(from: mark, at: offset)
    }
    if let innermost, !site.isShadowed, !nodes[site.node].flag || hidden.contains(.ofUnknownType) {
      collectOutsideMembers(
        named: site.name, of: innermost, hidden: hidden, usage: site.usage, receiver: .any, from: mark)
    }
    guard hasMatch(from: mark) else {
      candidates.truncate(to: mark)
      return site.localType ?? undeclaredName(at: site.node, usage: site.usage)
    }
    let isDoubtful = nodes[site.node].flag || isCommon(site.name, usage: site.usage)
    return use(
      candidatesFrom: mark, at: site.node, on: innermost ?? .unknown, usage: site.usage, isDoubtful: isDoubtful,
      position: &position)
  }

  /// Collects the generic parameters of a declaration, and what its code declares around the name.
  @inline(__always)
  private func collectLocalDeclarations(_ site: NameSite, in scope: Int, from mark: Int) {
    let row = table.rows[scope]
    let isHeader = row.kind.hasMembers
    guard row.descendantsEnd > scope &+ 1, row.kind != .extension else { return }
    for position in site.entries.positions(ownedBy: isHeader ? Int(row.owner) : scope) {
      let id = Int(site.entries[position].declaration)
      let file = table.files[context.file]
      if table.rows[id].kind != .genericParameter {
        guard !isHeader else { continue }
        let block = Int(file.declarations[id &- file.firstDeclaration].block)
        guard block >= 0, block < site.node, site.node < nodes.end(of: block) else { continue }
      }
      consider(Candidate(declaration: id, fit: fit(of: id, for: site.usage)), from: mark)
    }
  }

  /// Whether the SDK may give the name a nearer meaning, or an overload.
  private func isDoubtfulAtFileScope(_ id: Int, usage: NameUsage) -> Bool {
    guard id >= table.systemEnd else { return false }
    let row = table.rows[id]
    let mayBeSystemName = row.kind.isType ? table.system.isNestedTypeName(row.name) : isCommon(row.name, usage: usage)
    guard mayBeSystemName else { return false }
    if row.kind == .function, table.system.isGlobalFunction(row.name) { return true }
    var scope = context.declaration
    while scope >= 0 {
      let isInBody = table.rows[scope].kind.hasMembers && scope != context.headerOf
      if isInBody, hiddenMembers(of: selfType(in: scope)).mayHaveAnyName { return true }
      scope = Int(table.rows[scope].parent)
    }
    return false
  }

  /// The type of a name that means no declaration: `Self`, a module, or something of the SDK.
  private func undeclaredName(at node: Int, usage: NameUsage) -> InferredType {
    let name = nodes[node].name
    if name == table.system.names.selfType { return enclosingSelf().metatype }
    if usage.call == nil, let unit = table.module(named: name, in: context.file) {
      return InferredType(.module, id: unit)
    }
    if nodes[node].flag || usage.wantsType { return InferredType(kind: .outside, name: name).metatype }
    // A member that a class of the SDK gives to `self`, such as `view`.
    guard usage.call == nil else { return .unknown }
    let base = enclosingSelf()
    return isOwnConcreteType(base) && hasForeignMembers(base, hidden: hiddenMembers(of: base)) ? .foreign : .unknown
  }

  /// The type of `self` in the code that is being read, with the metatype left aside.
  func enclosingSelf() -> InferredType {
    var scope = context.declaration
    while scope >= 0, !table.rows[scope].kind.hasMembers { scope = Int(table.rows[scope].parent) }
    return scope < 0 ? .unknown : selfType(in: scope)
  }

  /// Whether the SDK has a member of this name, and the labels of the call do not tell the two apart.
  func isCommon(_ name: Name, usage: NameUsage) -> Bool {
    if isPartial { return true }
    guard table.system.isCommon(name) else { return false }
    guard let call = usage.call else { return true }
    for argument in nodes.children(of: call) {
      let label = nodes[argument].name
      if label != .absent, !table.system.isCommon(label) { return false }
    }
    return true
  }
}
