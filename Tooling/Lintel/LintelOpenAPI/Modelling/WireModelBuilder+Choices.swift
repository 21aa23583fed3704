import LintelManifest
import LintelSupport

/// The types of schemas that have a `oneOf` or an `anyOf`.
extension WireModelBuilder {
  private struct Alternative {
    let written: Node
    /// The schemas that a value must satisfy: the alternative itself, and the keywords beside the choice.
    let schemas: [Node]
    let merged: MergedSchema
    /// The kind of its values, or nil if it allows several.
    let kind: SchemaKind?
    /// The name of the schema that it refers to.
    let referencedName: String?
  }

  func type(
    of choice: MergedSchema.Choice,
    in schema: MergedSchema,
    at site: Site
  ) throws -> WireType {
    let alternatives = try choice.alternatives.map { written in
      try alternative(written, of: choice, in: schema)
    }
    let kinds = Set(alternatives.map(\.kind))
    if kinds == [.integer, .number] { return .decimal }
    if kinds.count == 1, let kind = alternatives[0].kind, kind.isScalar {
      let values = try alternatives.flatMap { try $0.merged.allowedValues() }
      return scalarType(of: schema, kind: kind, values: values, at: site)
    }
    let index = addDeclaration(for: schema, at: site)
    let declared = schema.values(of: "discriminator").last
    let declaredKey = try declared?["propertyName"]?.text("'propertyName'")
    let discriminator = try declaredKey ?? impliedDiscriminator(of: alternatives)
    let areAllStructures =
      try kinds == [.object]
      && alternatives.allSatisfy { try !$0.merged.properties().isEmpty }
    if choice.isAnyOf, discriminator == nil, areAllStructures {
      let body = try combination(of: alternatives, in: schema, as: index, at: site)
      declarations[index].body = body
      return .declared(index)
    }
    let cases = try alternatives.enumerated().map { position, alternative in
      var tags: [String] = []
      if let discriminator {
        tags = try self.tags(of: alternative, under: discriminator, declared: declared)
      }
      let name = Self.caseName(of: alternative, tags: tags, position: position)
      let caseSite = site.member(name, of: index)
      return WireCase(
        name: name,
        type: try nonNullType(of: alternative.schemas, at: caseSite),
        tags: tags,
        keys: try knownKeys(of: alternative.merged))
    }
    declarations[index].body = .union(cases, discriminator: discriminator)
    return .declared(index)
  }

  private func alternative(
    _ written: Node,
    of choice: MergedSchema.Choice,
    in schema: MergedSchema
  ) throws -> Alternative {
    let merged = try MergedSchema(schema.parts + [written], in: files)
    let extendsOwner = try MergedSchema([written], in: files).contains(choice.owner)
    let hasSharedStructure =
      try schema.parts.contains(where: \.hasOwnStructure) || schema.openChoices().count > 1
    let includesSharedParts = extendsOwner && schema.parts.last === choice.owner
    let needsNoSharedParts = !hasSharedStructure && written.hasShape
    let standsAlone = includesSharedParts || needsNoSharedParts
    let kinds = try merged.openChoices().isEmpty ? merged.kinds() : nil
    return Alternative(
      written: written,
      schemas: standsAlone ? [written] : schema.parts + [written],
      merged: merged,
      kind: kinds?.count == 1 ? kinds?.first : nil,
      referencedName: try files.target(of: written)?.name)
  }

  /// Any number of an `anyOf`'s objects may hold at once, so one struct has the properties of all.
  private func combination(
    of alternatives: [Alternative],
    in schema: MergedSchema,
    as index: Int,
    at site: Site
  ) throws -> WireDeclaration.Body {
    var properties = try properties(of: schema, in: index, at: site)
    let shared = Set(properties.map(\.key))
    let allProperties = try alternatives.flatMap { try $0.merged.properties() }
    let offered = allProperties.filter { !shared.contains($0.key) }
    let variants = Dictionary(grouping: offered, by: \.key)
    for key in offered.map(\.key).unique() {
      let schemas = variants[key, default: []].map(\.schemas)
      let type = try commonType(of: schemas, at: site.member(key, of: index))
      let summary = schemas.joined().compactMap(\.summary).first
      properties.append(
        WireProperty(key: key, type: .optional(type), isRequired: false, summary: summary))
    }
    let additional = try additionalType(of: schema, at: site.member("Value", of: index))
    return .structure(properties, additional: additional)
  }

  private func commonType(
    of variants: [[Node]], at site: Site
  ) throws -> WireType {
    let merged = try variants.map { try MergedSchema($0, in: files) }
    if Set(merged.map { $0.parts.first.map(ObjectIdentifier.init) }).count == 1 {
      return try nonNullType(of: variants[0], at: site)
    }
    let kinds = try merged.map { try $0.kinds() }.unique()
    if kinds.count == 1, kinds[0]?.count == 1, let kind = kinds[0]?.first, kind.isScalar {
      return Self.rawType(of: kind)
    }
    return json(at: variants[0][0], because: "the alternatives of 'anyOf' give this property different types")
  }

  /// A property that has fixed values in every alternative, where no two alternatives share a value.
  private func impliedDiscriminator(of alternatives: [Alternative]) throws -> String? {
    let objects = alternatives.filter { $0.kind == .object }
    guard objects.count > 1 else { return nil }
    return try objects[0].merged.properties().map(\.key).first { key in
      let tags = try objects.map { try fixedValues(of: key, in: $0.merged) }
      let areDistinct = Set(tags.joined()).count == tags.joined().count
      return areDistinct && !tags.contains(where: \.isEmpty)
    }
  }

  private func tags(
    of alternative: Alternative,
    under key: String,
    declared: Node?
  ) throws -> [String] {
    let mapping = try declared?.entries("mapping") ?? []
    let destination = try files.targets(along: alternative.written).last
    let mapped = try mapping.filter { pair in
      let target = try pair.value.text("a value of 'mapping'")
      if target == alternative.referencedName { return true }
      // A value is a schema's name or a reference, and two references may be spelled differently.
      guard let destination else { return false }
      guard let first = try? files.target(ofReference: pair.value) else { return false }
      return (try files.targets(along: first.node).last ?? first.node) === destination
    }
    if !mapped.isEmpty { return mapped.map(\.key) }
    let fixed = try fixedValues(of: key, in: alternative.merged)
    guard declared != nil, let name = alternative.referencedName else { return fixed }
    // A parent may list the names of all its subtypes as the values of the discriminator.
    return fixed.isEmpty || fixed.contains(name) ? [name] : fixed
  }

  private func fixedValues(
    of key: String, in schema: MergedSchema
  ) throws -> [String] {
    let schemas = try schema.properties().first { $0.key == key }?.schemas ?? []
    let property = try MergedSchema(schemas, in: files)
    let kinds = try property.kinds()
    let spellings = try property.allowedValues().compactMap(\.spelling).unique()
    if kinds == [.boolean] { return spellings.map(\.asciiLowercased) }
    return kinds == [.string] || kinds == [.integer] ? spellings : []
  }

  /// The keys that an object lists, those of its own alternatives included.
  private func knownKeys(of schema: MergedSchema) throws -> [String] {
    let alternatives = try schema.openChoices().flatMap(\.alternatives)
    let merged = try MergedSchema(schema.parts + alternatives, in: files)
    return try merged.properties().map(\.key)
  }

  private static func caseName(
    of alternative: Alternative,
    tags: [String],
    position: Int
  ) -> String {
    if let name = alternative.referencedName { return name }
    // A tag such as `2` or `true` makes a poor name.
    if tags.count == 1, Int(tags[0]) == nil, Bool(tags[0]) == nil { return tags[0] }
    let title = alternative.written["title"]?.spelling
    if let title, title.count <= 40 { return title }
    guard let kind = alternative.kind, kind != .object else {
      return "option\(position + 1)"
    }
    return kind.rawValue
  }
}
