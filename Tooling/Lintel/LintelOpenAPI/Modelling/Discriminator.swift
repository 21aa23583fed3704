import LintelManifest
import LintelSupport

/// One member of a `oneOf` or an `anyOf`.
struct SchemaAlternative {
  let written: Node
  /// The schemas that a value must satisfy: the alternative itself, and the keywords beside the choice.
  let schemas: [Node]
  let merged: MergedSchema
  /// The kind of its values, or nil if it allows several.
  let kind: SchemaKind?
  /// The name of the schema that it refers to.
  let referencedName: String?
}

/// The property whose value tells the alternatives of a choice apart.
struct Discriminator {
  /// The values that stand for one alternative, by where the contract gives them.
  struct Tags {
    /// The keys of the `mapping` that lead to it.
    var mapped: [String] = []
    /// The name of its schema, where that may be a value.
    var names: [String] = []
    /// What the alternative's own property allows, where nothing else gives a value.
    var fixed: [String] = []
    /// The further values that its own property allows, and that can mean no other alternative.
    var unmapped: [String] = []

    /// The one to write comes first.
    var all: [String] { (mapped + fixed + names + unmapped).unique() }

    mutating func add(_ other: Tags) {
      mapped += other.mapped
      names += other.names
      fixed += other.fixed
      unmapped += other.unmapped
    }
  }

  let key: String
  /// Nil if the contract does not declare the discriminator, and only the alternatives imply it.
  private let mapping: [Node.Pair]?
  private let alternatives: [SchemaAlternative]
  private let files: ContractFiles

  /// The discriminator that a choice declares, or that its alternatives imply or all inherit.
  init?(
    of alternatives: [SchemaAlternative],
    declared: Node?,
    mayInherit: Bool,
    in files: ContractFiles
  ) throws {
    self.alternatives = alternatives
    self.files = files
    if declared?["propertyName"] == nil, let implied = try Self.impliedKey(of: alternatives, in: files) {
      key = implied
      mapping = try declared?.entries("mapping")
      return
    }
    let node = declared ?? (mayInherit ? Self.inherited(by: alternatives) : nil)
    guard let node, let name = node["propertyName"] else { return nil }
    key = try name.text("'propertyName'")
    mapping = try node.entries("mapping")
  }

  func tags(of alternative: SchemaAlternative) throws -> Tags {
    let fixed = try fixedValues(in: alternative)
    guard let mapping else { return Tags(fixed: fixed) }
    var tags = Tags(mapped: try mapping.filter { try leads($0.value, to: alternative) }.map(\.key))
    if let name = alternative.referencedName, !mapping.contains(where: { $0.key == name }) {
      // A parent may list the names of all its subtypes as the values of the discriminator.
      if fixed.isEmpty || fixed.contains(name) { tags.names = [name] }
    }
    guard alternatives.contains(where: { $0.written === alternative.written }) else {
      if tags.all.isEmpty { tags.fixed = fixed }
      return tags
    }
    // A mapping may list only some of the values.
    let unmapped = fixed.filter { value in !mapping.contains { $0.key == value } }
    if tags.all.isEmpty {
      tags.fixed = unmapped.isEmpty ? fixed : unmapped
    } else if !unmapped.isEmpty {
      let taken = try values(ofAllBut: alternative)
      tags.unmapped = unmapped.filter { !taken.contains($0) }
    }
    return tags
  }

  /// The fixed values and the names of the other alternatives.
  private func values(ofAllBut alternative: SchemaAlternative) throws -> Set<String> {
    let others = alternatives.filter { $0.written !== alternative.written }
    return Set(try others.flatMap(fixedValues) + others.compactMap(\.referencedName))
  }

  func fixedValues(in alternative: SchemaAlternative) throws -> [String] {
    try Self.fixedValues(of: key, in: alternative.merged, files: files)
  }

  /// The value as JSON must have it for this alternative. Nil if its property cannot hold that.
  func tag(_ spelling: String, for alternative: SchemaAlternative) throws -> WireTag? {
    switch try Self.property(key, of: alternative.merged, in: files).kinds() {
    case [.boolean]: Bool(spelling).map { WireTag(spelling: "\($0)", isText: false) }
    case [.integer], [.number]: Int(spelling).map { WireTag(spelling: "\($0)", isText: false) }
    default: WireTag(spelling: spelling, isText: true)
    }
  }

  /// Whether a value of the mapping means this alternative, or the one schema that the alternative extends in place.
  private func leads(_ value: Node, to alternative: SchemaAlternative) throws -> Bool {
    let bases = try alternative.written.allOfMembers().filter { $0["$ref"] != nil }
    let reference = alternative.referencedName == nil && bases.count == 1 ? bases[0] : alternative.written
    // A value is a schema's name or a reference, and two references may be spelled differently.
    if try value.text("a value of 'mapping'") == files.target(of: reference)?.name { return true }
    guard let destination = try files.targets(along: reference).last else { return false }
    guard let first = try? files.target(ofReference: value) else { return false }
    return (try files.targets(along: first.node).last ?? first.node) === destination
  }

  /// A property that has fixed values in every alternative, where no two alternatives share a value.
  private static func impliedKey(
    of alternatives: [SchemaAlternative], in files: ContractFiles
  ) throws -> String? {
    let objects = alternatives.filter { $0.kind == .object }
    guard objects.count > 1 else { return nil }
    return try objects[0].merged.properties().map(\.key).first { key in
      let tags = try objects.map { try fixedValues(of: key, in: $0.merged, files: files) }
      let areDistinct = Set(tags.joined()).count == tags.joined().count
      return areDistinct && !tags.contains(where: \.isEmpty)
    }
  }

  /// The discriminator of a parent that every alternative extends.
  private static func inherited(by alternatives: [SchemaAlternative]) -> Node? {
    let nodes = alternatives.map { $0.merged.values(of: "discriminator") }
    return nodes[0].last { node in
      nodes.allSatisfy { others in others.contains { $0 === node } }
    }
  }

  private static func fixedValues(
    of key: String,
    in schema: MergedSchema,
    files: ContractFiles
  ) throws -> [String] {
    let property = try property(key, of: schema, in: files)
    let kinds = try property.kinds()
    let spellings = try property.allowedValues().compactMap(\.spelling).unique()
    if kinds == [.boolean] { return spellings.map(\.asciiLowercased) }
    return kinds == [.string] || kinds == [.integer] ? spellings : []
  }

  private static func property(
    _ key: String,
    of schema: MergedSchema,
    in files: ContractFiles
  ) throws -> MergedSchema {
    let schemas = try schema.properties().first { $0.key == key }?.schemas
    return try MergedSchema(schemas ?? [], in: files)
  }
}
