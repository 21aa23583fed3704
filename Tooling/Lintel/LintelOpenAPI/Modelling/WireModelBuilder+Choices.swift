import LintelManifest
import LintelSupport

/// The types of schemas that have a `oneOf` or an `anyOf`.
extension WireModelBuilder {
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
    let discriminator = try Discriminator(
      of: alternatives,
      declared: schema.values(of: "discriminator").last,
      mayInherit: !choice.isAnyOf,
      in: files)
    let areAllStructures =
      try kinds == [.object]
      && alternatives.allSatisfy { try !$0.merged.properties().isEmpty }
    if choice.isAnyOf, discriminator == nil, areAllStructures {
      let body = try combination(of: alternatives, in: schema, as: index, at: site)
      declarations[index].body = body
      return .declared(index)
    }
    try defineUnion(of: alternatives, by: discriminator, as: index, at: site)
    return .declared(index)
  }

  /// The only alternative of a choice, if it lacks the property that the choice's discriminator names.
  ///
  /// Such a choice needs a type that writes the property. Any other choice of one is just that alternative.
  func loneAlternative(of schema: Node) throws -> SchemaAlternative? {
    guard let key = schema["discriminator"]?["propertyName"]?.spelling else { return nil }
    guard !schema.hasOwnStructure, !schema.hasAny(of: ["$ref", "allOf"]) else { return nil }
    let written = try schema.alternatives("oneOf") + schema.alternatives("anyOf")
    guard written.count == 1, let name = try files.target(of: written[0])?.name else { return nil }
    let merged = try MergedSchema(written, in: files)
    let keys = try merged.properties().map(\.key)
    guard !merged.contains(schema), !keys.isEmpty, !keys.contains(key) else { return nil }
    return SchemaAlternative(
      written: written[0], schemas: written, merged: merged, kind: .object, referencedName: name)
  }

  func type(
    ofLone alternative: SchemaAlternative,
    in schema: MergedSchema,
    at site: Site
  ) throws -> WireType {
    let index = addDeclaration(for: schema, at: site)
    let declared = schema.values(of: "discriminator").last
    let discriminator = try Discriminator(of: [alternative], declared: declared, mayInherit: false, in: files)
    try defineUnion(of: [alternative], by: discriminator, as: index, at: site)
    return .declared(index)
  }

  private func defineUnion(
    of alternatives: [SchemaAlternative],
    by discriminator: Discriminator?,
    as index: Int,
    at site: Site
  ) throws {
    let cases = try alternatives.enumerated().map { position, alternative in
      let values = try discriminator?.fixedValues(in: alternative) ?? []
      let name = Self.caseName(of: alternative, tags: values, position: position)
      return WireCase(
        name: name,
        type: try nonNullType(of: alternative.schemas, at: site.member(name, of: index)),
        keys: try knownKeys(of: alternative.merged))
    }
    declarations[index].body = .union(WireUnion(cases: cases, discriminator: discriminator?.key))
    unionSources[index] = UnionTagger.Source(discriminator: discriminator, alternatives: alternatives)
  }

  private func alternative(
    _ written: Node,
    of choice: MergedSchema.Choice,
    in schema: MergedSchema
  ) throws -> SchemaAlternative {
    let merged = try MergedSchema(schema.parts + [written], in: files)
    let extendsOwner = try MergedSchema([written], in: files).contains(choice.owner)
    let hasSharedStructure =
      try schema.parts.contains(where: \.hasOwnStructure) || schema.openChoices().count > 1
    let includesSharedParts = extendsOwner && schema.parts.last === choice.owner
    let needsNoSharedParts = !hasSharedStructure && written.hasShape
    let standsAlone = includesSharedParts || needsNoSharedParts
    let kinds = try merged.openChoices().isEmpty ? merged.kinds() : nil
    return SchemaAlternative(
      written: written,
      schemas: standsAlone ? [written] : schema.parts + [written],
      merged: merged,
      kind: kinds?.count == 1 ? kinds?.first : nil,
      referencedName: try files.target(of: written)?.name)
  }

  /// Any number of an `anyOf`'s objects may hold at once, so one struct has the properties of all.
  private func combination(
    of alternatives: [SchemaAlternative],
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

  /// The keys that an object lists, those of its own alternatives included.
  private func knownKeys(of schema: MergedSchema) throws -> [String] {
    let alternatives = try schema.openChoices().flatMap(\.alternatives)
    let merged = try MergedSchema(schema.parts + alternatives, in: files)
    return try merged.properties().map(\.key)
  }

  private static func caseName(
    of alternative: SchemaAlternative,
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
