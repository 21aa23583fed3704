import LintelSupport

/// Gives the cases of every union the values of its discriminator. A union may hold another, so it runs once all
/// types are known.
struct UnionTagger {
  /// What a union was modelled from, with one alternative for each of its first cases.
  struct Source {
    let discriminator: Discriminator?
    let alternatives: [SchemaAlternative]
  }

  private typealias Path = [(union: Int, case: Int)]

  private static let deepestNesting: Int = 24

  let declarations: [WireDeclaration]
  /// By the index of the union's declaration.
  let sources: [Int: Source]

  /// The declarations with their tags.
  func tagged() throws -> [WireDeclaration] {
    let own = UnionTagger(declarations: try mapUnions(addingTags), sources: sources)
    return try own.mapUnions(own.addingNestedCases)
  }

  private func mapUnions(_ transform: (WireUnion, Int) throws -> WireUnion) throws -> [WireDeclaration] {
    try declarations.enumerated().map { index, declaration in
      guard case .union(let union) = declaration.body else { return declaration }
      var changed = declaration
      changed.body = .union(try transform(union, index))
      return changed
    }
  }

  private func addingTags(to original: WireUnion, at index: Int) throws -> WireUnion {
    var union = original
    for position in union.cases.indices {
      let inner = unions(inside: union.cases[position].type).map(\.union)
      let innerKeys = inner.flatMap(\.cases).flatMap(\.keys) + inner.compactMap(\.discriminator)
      union.cases[position].keys = (union.cases[position].keys + innerKeys).unique()
    }
    guard let source = sources[index], let discriminator = source.discriminator else { return union }
    let allTags = try zip(source.alternatives, union.cases).map { alternative, unionCase in
      try tags(of: alternative, type: unionCase.type, under: discriminator)
    }
    let uses = Dictionary(allTags.flatMap(\.all).map { ($0, 1) }, uniquingKeysWith: +)
    for (position, alternative) in source.alternatives.enumerated() {
      let tags = allTags[position]
      let unionCase = union.cases[position]
      // A value that the alternative has no property for can be kept only as a case of its own.
      let extraTags = keeps(discriminator.key, in: unionCase) ? [] : tags.mapped.unique().dropFirst()
      for tag in extraTags {
        let written = try discriminator.tag(tag, for: alternative)
        union.cases.append(
          WireCase(name: tag, type: unionCase.type, tags: [tag], writtenTag: written, keys: unionCase.keys))
      }
      union.cases[position].tags = tags.all.filter { !extraTags.contains($0) }
      guard mayLeaveOut(discriminator.key, alternative, type: unionCase.type) else { continue }
      let ownTag = tags.all.first { uses[$0] == 1 }
      union.cases[position].writtenTag = try ownTag.flatMap { try discriminator.tag($0, for: alternative) }
    }
    return union
  }

  private func addingNestedCases(to original: WireUnion, at index: Int) throws -> WireUnion {
    guard let discriminator = sources[index]?.discriminator else { return original }
    var union = original
    var visited: Set<Int> = [index]
    for position in union.cases.indices {
      let nested = try nestedCases(
        in: union.cases[position].type, at: [(index, position)], under: [discriminator], visited: &visited)
      let taken = Set(nested.flatMap(\.alternative.tags))
      union.cases[position].tags.removeAll(where: taken.contains)
      union.nestedCases += nested
    }
    return union
  }

  /// The cases of an inner union that has the same discriminator, or none. The deepest come first.
  ///
  /// - Parameter outer: The discriminators of the unions around it, from the outermost inwards.
  private func nestedCases(
    in type: WireType,
    at path: Path,
    under outer: [Discriminator],
    visited: inout Set<Int>
  ) throws -> [WireNestedCase] {
    guard let (index, union) = declarations.union(of: type), let source = sources[index] else { return [] }
    guard !hasOtherDiscriminator(union, than: outer[0]), path.count < Self.deepestNesting else { return [] }
    guard visited.insert(index).inserted else { return [] }
    let enclosing = outer + [source.discriminator].compactMap(\.self)
    var found: [WireNestedCase] = []
    for (position, innerCase) in union.cases.enumerated() {
      let path = path + [(index, position)]
      let deeper = try nestedCases(in: innerCase.type, at: path, under: enclosing, visited: &visited)
      var nested = innerCase
      nested.writtenTag = nil
      if position < union.alternativeCount {
        nested = try addingTags(of: outer, to: innerCase, from: source.alternatives[position], in: union)
      }
      let taken = Set(deeper.flatMap(\.alternative.tags))
      nested.tags.removeAll(where: taken.contains)
      found += deeper
      if !nested.tags.isEmpty { found.append(WireNestedCase(path: path, alternative: nested)) }
    }
    return found
  }

  /// A case of an inner union, with the values that the outer ones give it besides its own.
  private func addingTags(
    of outer: [Discriminator],
    to innerCase: WireCase,
    from alternative: SchemaAlternative,
    in union: WireUnion
  ) throws -> WireCase {
    let outerTags = try outer.map { try tags(of: alternative, type: innerCase.type, under: $0) }
    let ofOthers = Set(union.cases.flatMap(\.tags)).subtracting(innerCase.tags)
    let isFree = { (tag: String) in !ofOthers.contains(tag) }
    var nested = innerCase
    nested.tags = (innerCase.tags + outerTags.flatMap(\.all).filter(isFree)).unique()
    nested.writtenTag = nil
    guard mayLeaveOut(outer[0].key, alternative, type: innerCase.type) else { return nested }
    // Its bare name is not written, since the specification names only what the outer union lists.
    let fixed = outerTags[0].fixed.count == 1 ? outerTags[0].fixed : []
    let written = (outerTags[0].mapped + fixed).first(where: isFree)
    nested.writtenTag = try written.flatMap { try outer[0].tag($0, for: alternative) }
    return nested
  }

  /// A union with another discriminator must choose its own case, so it takes the values of all that it holds.
  private func tags(
    of alternative: SchemaAlternative,
    type: WireType,
    under discriminator: Discriminator
  ) throws -> Discriminator.Tags {
    var tags = try discriminator.tags(of: alternative)
    let inner = unions(inside: type)
    guard let first = inner.first, hasOtherDiscriminator(first.union, than: discriminator) else { return tags }
    for member in inner.flatMap({ sources[$0.index]?.alternatives ?? [] }) {
      tags.add(try discriminator.tags(of: member))
    }
    return tags
  }

  private func hasOtherDiscriminator(_ union: WireUnion, than outer: Discriminator) -> Bool {
    union.discriminator != nil && union.discriminator != outer.key
  }

  /// Whether a value that is decoded as this case still has the key when it is encoded.
  private func keeps(_ key: String, in unionCase: WireCase) -> Bool {
    let inner = unions(inside: unionCase.type).map(\.union)
    if inner.first?.discriminator == key { return true }
    return ([unionCase] + inner.flatMap(\.cases)).allSatisfy { member in
      switch declarations.body(of: member.type) {
      case .structure(_, additional: nil), .existing: member.keys.contains(key)
      default: true
      }
    }
  }

  /// Whether a value of this type can be an object that lacks the key.
  private func mayLeaveOut(
    _ key: String,
    _ alternative: SchemaAlternative,
    type: WireType
  ) -> Bool {
    switch declarations.body(of: type) {
    case .structure(let properties, _): return !properties.contains { $0.key == key && $0.isRequired }
    case .union(let union): return union.discriminator != key
    case .existing: return alternative.kind == .object
    default: return declarations.resolved(type).isDictionary
    }
  }

  /// The union that a type stands for, if it does, and then every union among its cases at any depth.
  private func unions(inside type: WireType) -> [(index: Int, union: WireUnion)] {
    var found: [(index: Int, union: WireUnion)] = []
    var visited: Set<Int> = []
    var pending = [type]
    while let next = pending.popLast() {
      guard let inner = declarations.union(of: next), visited.insert(inner.index).inserted else { continue }
      found.append(inner)
      pending += inner.union.cases.map(\.type).reversed()
    }
    return found
  }
}
