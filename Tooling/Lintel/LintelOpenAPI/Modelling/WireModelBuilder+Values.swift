import LintelManifest
import LintelSupport

/// The types of schemas whose values are all of one kind.
extension WireModelBuilder {
  func type(
    of schema: MergedSchema,
    kind: SchemaKind,
    at site: Site
  ) throws -> WireType {
    switch kind {
    case .array: try arrayType(of: schema, at: site)
    case .object: try objectType(of: schema, at: site)
    default: scalarType(of: schema, kind: kind, values: try schema.allowedValues(), at: site)
    }
  }

  func scalarType(
    of schema: MergedSchema,
    kind: SchemaKind,
    values: [Node],
    at site: Site
  ) -> WireType {
    let format = schema.values(of: "format").last?.spelling
    let rawType = Self.rawType(of: kind, format: format)
    var spellings = values.compactMap(\.spelling)
    if kind == .integer {
      let numbers = spellings.compactMap { Int($0) }
      spellings = numbers.filter { $0 >= 0 || rawType != .uint64 }.map { String($0) }
    }
    guard kind == .string || kind == .integer, !spellings.isEmpty else { return rawType }
    let index = addDeclaration(for: schema, at: site)
    declarations[index].body = .openEnum(rawType: rawType, values: spellings.unique())
    return .declared(index)
  }

  static func rawType(of kind: SchemaKind, format: String? = nil) -> WireType {
    switch kind {
    case .string: .string
    case .boolean: .bool
    case .number: .decimal
    case .integer: format == "int64" ? .int64 : format == "uint64" ? .uint64 : .int
    case .array, .object: .json
    }
  }

  func properties(
    of schema: MergedSchema,
    in declaration: Int,
    at site: Site
  ) throws -> [WireProperty] {
    let requiredKeys = try schema.requiredKeys()
    return try schema.properties().map { key, schemas in
      let type = try type(of: schemas, at: site.member(key, of: declaration))
      // A property that only requests or only replies have is absent from the others.
      let merged = try MergedSchema(schemas, in: files)
      let isOneWay = merged.isTrue("readOnly") || merged.isTrue("writeOnly")
      let isRequired = requiredKeys.contains(key) && !isOneWay
      let summary = schemas.compactMap(\.summary).last
      return WireProperty(
        key: key,
        type: isRequired ? type : type.madeOptional,
        isRequired: isRequired,
        summary: summary)
    }
  }

  /// The type of the values under keys that are not listed, or nil if the schema does not ask for any.
  func additionalType(
    of schema: MergedSchema, at site: Site
  ) throws -> WireType? {
    if let conditional = schema.parts.first(where: Self.hasConditionalProperties) {
      return json(at: conditional, because: "each property that is only listed under a condition")
    }
    let written =
      schema.values(of: "additionalProperties") + schema.values(of: "unevaluatedProperties")
    let allowed = written.filter { $0.spelling?.asciiLowercased != "false" }
    let patternPairs = try schema.parts.flatMap { try $0.entries("patternProperties") }
    let patterns = patternPairs.map(\.value)
    if let pattern = patterns.first, patterns.count + allowed.count > 1 {
      return json(at: pattern, because: "the type of each property depends on its name")
    }
    let valueSchemas = allowed + patterns
    if !valueSchemas.isEmpty { return try type(of: valueSchemas, at: site) }
    // A parent with a discriminator also stands for its subtypes, whose properties must not be lost.
    return schema.parts.last?["discriminator"] == nil ? nil : .json
  }

  private func arrayType(
    of schema: MergedSchema, at site: Site
  ) throws -> WireType {
    let items = schema.values(of: "items")
    let itemList = items.first { !$0.elements.isEmpty }
    if let tuple = schema.values(of: "prefixItems").first ?? itemList {
      return .array(json(at: tuple, because: "the type of each item depends on its position"))
    }
    return .array(try type(of: items, at: site.element("Item")))
  }

  private func objectType(
    of schema: MergedSchema, at site: Site
  ) throws -> WireType {
    if try schema.properties().isEmpty {
      let values = try additionalType(of: schema, at: site.element("Value"))
      let isClosed = values == nil && !schema.values(of: "additionalProperties").isEmpty
      if !isClosed { return .dictionary(values ?? .json) }
    }
    let index = addDeclaration(for: schema, at: site)
    let properties = try properties(of: schema, in: index, at: site)
    let additionalSite = site.member("AdditionalValue", of: index)
    let additional = try additionalType(of: schema, at: additionalSite)
    declarations[index].body = .structure(properties, additional: additional)
    return .declared(index)
  }

  private static func hasConditionalProperties(_ schema: Node) -> Bool {
    let dependents = schema["dependentSchemas"]?.members.map(\.value) ?? []
    let branches = [schema["then"], schema["else"]].compactMap(\.self) + dependents
    return branches.contains(where: \.hasStructure)
  }
}
