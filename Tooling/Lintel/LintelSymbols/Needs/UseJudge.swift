import LintelSyntax

/// Decides whether a file may use an extension's member, a conformance or an operator that its reach has come to.
///
/// It says no only where the source rules the use out.
struct UseJudge {
  /// Code can call any member that Objective-C sees on a value of these types, or from these properties.
  private static let dynamicReceivers: [Name] = [
    "AnyObject", "AnyClass", "target", "firstItem", "secondItem",
  ]

  private static let entryPoint: Name = "main"

  let search: SearchProgress
  let index: SymbolIndex
  let sites: FileSites
  /// The names in the file that the repository and the standard library do not account for.
  let outsideNames: [Mention]
  let readSites: (OutlinedFile) -> FileSites?
  /// The types of the repository that the file has reached, by name.
  let reachedTypes: [Name: [SymbolReference]]
  /// The names in the signatures that it has reached in other files of its own unit.
  private let ownSignatureNames: Set<Name>

  /// Nil if the file cannot be read.
  init?(
    search: SearchProgress, index: SymbolIndex,
    readSites: @escaping (OutlinedFile) -> FileSites?
  ) {
    let file = search.file
    guard let sites = readSites(file) else { return nil }
    self.search = search
    self.index = index
    self.sites = sites
    self.readSites = readSites
    outsideNames = file.unknownNames(besides: search.found)
    reachedTypes = Dictionary(grouping: search.found.filter(\.namesType), by: \.name)
    let neighbours = search.found.filter {
      $0.file.unit == file.unit && $0.file !== file
    }
    ownSignatureNames = Set(neighbours.flatMap(\.signature).map(\.name))
  }

  var file: OutlinedFile { search.file }

  func mayUse(_ candidate: SymbolReference) -> Bool {
    if candidate.kind == .extension { return mayRely(on: candidate) }
    guard let owner = candidate.parent else {
      return search.mayWitness(operator: candidate) || mayPassArguments(to: candidate)
    }
    let types = owner.kind == .extension ? index.types(extendedBy: owner) : [owner]
    if candidate.isObjectiveCMember, mayLookUpDynamically(candidate) { return true }
    guard types.isEmpty || types.contains(where: search.hasFollowed) else {
      return false
    }
    if owner.kind != .extension || isNamedBySignature(candidate) { return true }
    guard candidate.isAccessible(from: file) else { return false }
    if mayMeetRequirement(candidate, of: owner) { return true }
    if search.isSynthesizedCall(to: owner) { return true }
    if mayBeUsedUnnamed(candidate, of: owner) { return true }
    return hasSite(for: candidate, addedBy: owner) && mayPassArguments(to: candidate)
  }

  /// Whether the file has a use of this name that fits the member and the type that the extension extends.
  func hasSite(for member: SymbolReference, addedBy body: SymbolReference) -> Bool {
    let isFunction = [.function, .initializer, .subscript].contains(member.kind)
    let isStatic =
      member.symbol.traits.contains(.isStatic) || member.kind == .initializer
      || member.namesType
    let named = sites.sites(of: member.name).filter { isStatic || !$0.isImplicitMember }
    let parameters = isFunction && !named.isEmpty ? parameters(of: member) : nil
    let fitting = named.filter { site in
      if member.kind == .function, site.labels == nil, !mayRefer(to: member, at: site) {
        return false
      }
      return parameters.map(site.mayCall) ?? true
    }
    return Set(fitting.map(\.receivers)).contains { receivers in
      guard let receivers else { return mayHold(typeOf: body) }
      return receivers.contains { mayHave(receiver: $0, membersOf: body) }
    }
  }

  /// Whether the file may send the member to an object of any class.
  private func mayLookUpDynamically(_ member: SymbolReference) -> Bool {
    guard Self.dynamicReceivers.contains(where: search.isWritten) else { return false }
    return sites.sites(of: member.name).contains { site in
      guard let receivers = site.receivers else { return !site.isImplicitMember }
      // A name that is not a type of the repository or of the system may be an alias.
      return receivers.contains { receiver in
        let isNominal = reachedTypes[receiver]?.allSatisfy(\.isNominalType) == true
        return !isNominal && !SystemTypes.isConcrete(receiver)
      }
    }
  }

  /// Whether a name with no arguments after it could mean the function.
  private func mayRefer(to function: SymbolReference, at site: UseSite) -> Bool {
    // The type of a function has no members, so a leading dot cannot give one.
    if site.isImplicitMember { return false }
    return !site.followsValueName || !function.symbol.traits.contains(.isStatic)
  }

  /// Whether the member could meet a requirement for a type of the file, or be what the file overrides.
  private func mayMeetRequirement(_ member: SymbolReference, of body: SymbolReference)
    -> Bool
  {
    guard search.mayMeetRequirement(member), mayMeetConstraints(of: body) else {
      return false
    }
    let marks = search.marks(of: member.name)
    // An enum gets no members from its raw type.
    if SystemTypes.isValue(body.name), index.types(extendedBy: body).isEmpty {
      let isExtended = file.outline.symbols.contains {
        $0.kind == .extension && $0.name == body.name
      }
      guard isExtended else { return false }
    }
    if marks.contains(.requirement) || search.mayWitnessUnknownRequirement(in: body) {
      return true
    }
    // Only what Objective-C sees of an extension can be overridden.
    if marks.contains(.required), member.isObjectiveCMember { return true }
    if StandardNames.requirements.contains(member.mentionedAs) { return true }
    guard index.types(extendedBy: body).isEmpty else { return member.kind == .operator }
    if SystemTypes.isConcrete(body.name) { return search.adoptsUnfamiliarProtocol }
    return !StandardNames.familiarSupertypes.contains(body.name)
  }

  /// Whether the file reaches each type of the repository that the extension's `where` clause names.
  private func mayMeetConstraints(of body: SymbolReference) -> Bool {
    let adopted = body.inheritedNames
    return body.signature.dropFirst().allSatisfy { mention in
      guard mention.roles.isTypeName, !adopted.contains(mention.name) else {
        return true
      }
      let types = index.declarations(named: mention.name, in: body.file).filter(
        \.isNominalType)
      return types.isEmpty || types.contains(where: search.hasFollowed)
    }
  }

  /// A signature in another unit cannot mean a member of the file's own unit.
  private func isNamedBySignature(_ member: SymbolReference) -> Bool {
    guard member.kind != .initializer,
      search.marks(of: member.name).contains(.inSignature)
    else { return false }
    guard member.file.unit == file.unit else { return true }
    guard member.symbol.access > .private else { return false }
    return ownSignatureNames.contains(member.name) || search.isWitnessName(member.name)
  }

  /// Whether the language may call the member, or look through it, where the source does not have its name.
  private func mayBeUsedUnnamed(_ member: SymbolReference, of body: SymbolReference)
    -> Bool
  {
    let isOfRepositoryType = !index.types(extendedBy: body).isEmpty
    switch member.kind {
    case .typealias: return isOfRepositoryType
    case .operator: return mayHold(typeOf: body) && mayPassArguments(to: member)
    case .subscript where isOfRepositoryType && search.mayIterate(over: member):
      return true
    default: break
    }
    if member.name == Self.entryPoint,
      file.outline.mentions.contains(where: isEntryPointAttribute)
    {
      return true
    }
    // Each interpolation has a site.
    guard member.name != .interpolation else { return false }
    guard StandardNames.implicitMembers.contains(member.mentionedAs) else {
      return false
    }
    return (isOfRepositoryType || hasCause(toCall: member)) && mayHold(typeOf: body)
  }

  private func isEntryPointAttribute(_ mention: Mention) -> Bool {
    mention.name == Self.entryPoint && mention.roles.contains(.attribute)
  }

  /// Whether the file has the construct for which the language calls a member of this name.
  private func hasCause(toCall member: SymbolReference) -> Bool {
    guard let keywords = StandardNames.keywordsCalling[member.name] else {
      return sites.hasCode
    }
    return keywords.contains { sites.spelling(of: $0) != nil }
  }

  /// Whether the file could have a value for each parameter that needs one.
  private func mayPassArguments(to function: SymbolReference) -> Bool {
    guard [.function, .initializer, .subscript, .operator].contains(function.kind)
    else { return true }
    if function.kind == .operator, !hasCause(toApply: function) { return false }
    let required = parameters(of: function)?.filter { !$0.isOmissible } ?? []
    let types = required.compactMap(\.type)
    // Where a function is named without being called, its parameters need no values.
    let isUnapplied = sites.sites(of: function.name).contains { $0.labels == nil }
    return isUnapplied || types.allSatisfy { mayMake(valueOf: $0, for: function) }
  }

  private func hasCause(toApply operation: SymbolReference) -> Bool {
    if file.outline.refers(to: operation.name) || isNamedBySignature(operation) {
      return true
    }
    return StandardNames.keywordsCalling[operation.name] != nil
      && hasCause(toCall: operation)
  }

  /// Nil if the member's file cannot be read.
  private func parameters(of member: SymbolReference) -> [FileSites.Parameter]? {
    readSites(member.file)?.parameters(of: member.symbol)
  }
}

extension UseSite {
  /// Whether it could call, or refer to, a function with these parameters.
  fileprivate func mayCall(_ parameters: [FileSites.Parameter]) -> Bool {
    guard let labels else { return !isValue }
    let declared = parameters.map(\.label)
    // A variadic parameter takes further arguments that have no label.
    let mayBeVariadic = parameters.contains(where: \.isVariadic)
    let isKnown = labels.allSatisfy {
      declared.contains($0) || ($0 == .absent && mayBeVariadic)
    }
    guard isKnown else { return false }
    return parameters.allSatisfy { parameter in
      if parameter.isOmissible || labels.contains(parameter.label) { return true }
      return hasTrailingClosure && parameter.type.map(SystemTypes.isConcrete) != true
    }
  }
}

extension SymbolReference {
  /// The name that a use of this member is most likely to mention.
  var mentionedAs: Name {
    symbol.requiredLabel == .absent ? name : symbol.requiredLabel
  }

  fileprivate var namesType: Bool {
    kind.isType || kind == .associatedtype || kind == .genericParameter
  }

  fileprivate var isObjectiveCMember: Bool {
    guard let parent else { return false }
    return symbol.traits.union(parent.symbol.traits).contains(.isObjectiveC)
  }
}
