import Primitives

/// A contract of random schemas, with JSON documents that are valid under them.
struct SampleContract {
  /// A schema as JSON, and values of it as `JSONEncoder` writes them with sorted keys.
  private typealias Sample = (schema: String, values: [String])
  /// The name of a schema of objects, and the members of each of its values.
  private typealias Objects = (name: String, values: [[String: String]])

  private static let numbers: [String] = [
    "0", "4.99", "-0.1", "12345678901234567890.123456789", "1e+150", "-1e+300",
    "1.7976931348623157e+308", "2.2250738585072014e-308", "5e-324",
  ]
  private static let scalars: [Sample] = [
    (#"{"type": "string"}"#, [#""""#, #""a \"b\"""#, #""é""#]),
    (#"{"type": "boolean"}"#, ["true", "false"]),
    (#"{"type": "integer", "format": "int64"}"#, ["0", "-1", "9007199254740993"]),
    (#"{"enum": ["open", "closed"]}"#, [#""open""#, #""closed""#, #""later""#]),
    (#"{"type": "number"}"#, numbers),
    (#"{"type": "number", "format": "double"}"#, numbers),
    ("{}", numbers + [#"{"a":[1e+300,null]}"#]),
  ]
  private static let keys: [String] = ["amount", "default", "id", "value"]

  private var random: SeededGenerator
  private var schemas: [String: String] = [:]
  private(set) var documents: [(type: String, json: String)] = []

  init(seed: Int, size: Int) {
    random = SeededGenerator(seed: seed)
    for _ in 0..<size {
      let first = union(by: "via", depth: 2)
      let second = union(by: "type", depth: 0)
      let either = declare(["oneOf": Self.references(to: [first.name, second.name])])
      let both: Objects = (either, first.values + second.values)
      for objects in [object(depth: 2), first, both] {
        documents += objects.values.map { (objects.name, Self.json($0)) }
      }
    }
  }

  var text: String {
    #"{"openapi": "3.1.0", "components": {"schemas": \#(Self.json(schemas))}}"#
  }

  private static func json(_ members: [String: String]) -> String {
    let pairs = members.sorted { $0.key < $1.key }.map { "\"\($0.key)\":\($0.value)" }
    return "{\(pairs.joined(separator: ","))}"
  }

  private static func list(_ items: [String]) -> String { "[\(items.joined(separator: ","))]" }
  private static func quoted(_ text: String) -> String { "\"\(text)\"" }
  private static func pointer(to name: String) -> String { quoted("#/components/schemas/" + name) }
  private static func reference(to name: String) -> String { json(["$ref": pointer(to: name)]) }
  private static func references(to names: [String]) -> String { list(names.map(reference)) }

  private mutating func declare(_ keywords: [String: String]) -> String {
    let name = "S\(schemas.count)"
    schemas[name] = Self.json(keywords)
    return name
  }

  private mutating func sample(depth: Int) -> Sample {
    guard depth > 0 else { return random.pick(Self.scalars) }
    let inner = sample(depth: depth - 1)
    switch random.number(below: 7) {
    case 0:
      return (Self.json(["items": inner.schema]), ["[]", Self.list(inner.values)])
    case 1:
      let values = inner.values.map { Self.json(["key": $0]) }
      return (Self.json(["type": #""object""#, "additionalProperties": inner.schema]), values)
    case 2:
      return (Self.reference(to: declare(["allOf": Self.list([inner.schema])])), inner.values)
    case 3:
      let objects = object(depth: depth - 1)
      return (Self.reference(to: objects.name), objects.values.map(Self.json))
    default:
      return inner
    }
  }

  /// - Parameter tag: The discriminator's key and schema, if the object lists that property.
  private mutating func object(depth: Int, tag: (key: String, schema: String)? = nil) -> Objects {
    var properties: [String: String] = [:]
    var required: [String] = []
    var values: [[String: String]] = [[:], [:], [:]]
    for key in Self.keys.shuffled(using: &random).prefix(2) {
      let property = sample(depth: depth)
      let isRequired = random.pick([true, false])
      properties[key] = property.schema
      if isRequired { required.append(key) }
      for index in values.indices where isRequired || index > 0 {
        values[index][key] = random.pick(property.values)
      }
    }
    if let tag {
      properties[tag.key] = tag.schema
      if random.pick([true, false]) { required.append(tag.key) }
    }
    let keywords = ["properties": Self.json(properties), "required": Self.list(required.map(Self.quoted))]
    return (declare(keywords), values)
  }

  private mutating func union(by key: String, depth: Int) -> Objects {
    var members: [Objects] = []
    var mapping: [String: String] = [:]
    for _ in 0..<2 {
      switch depth == 0 ? 0 : random.number(below: 4) {
      case 0:
        members.append(tagged(leaf(of: key), by: key, valueCount: random.number(below: 3), in: &mapping))
      case 1:
        members.append(union(by: key, depth: depth - 1))
      case 2:
        let inner = union(by: "kind\(depth)", depth: depth - 1)
        members.append(tagged(inner, by: key, valueCount: random.number(below: 3), in: &mapping))
      default:
        // This inner union has no discriminator, and the outer one maps to its alternatives.
        let leaves = (0..<2).map { _ in tagged(leaf(of: key), by: key, valueCount: 1, in: &mapping) }
        let name = declare(["oneOf": Self.references(to: leaves.map(\.name))])
        members.append((name, leaves.flatMap(\.values)))
      }
    }
    let discriminator = Self.json(["propertyName": Self.quoted(key), "mapping": Self.json(mapping)])
    let name = declare(["oneOf": Self.references(to: members.map(\.name)), "discriminator": discriminator])
    return (name, members.flatMap(\.values))
  }

  private mutating func leaf(of key: String) -> Objects {
    let listsKey = random.number(below: 3) == 0
    return object(depth: 1, tag: listsKey ? (key, #"{"type": "string"}"#) : nil)
  }

  /// The objects with a value of the discriminator in each. With no values in the mapping, that is the schema's name.
  private func tagged(
    _ objects: Objects,
    by key: String,
    valueCount: Int,
    in mapping: inout [String: String]
  ) -> Objects {
    let mapped = (0..<valueCount).map { "\(objects.name.lowercased())-\($0)" }
    for tag in mapped { mapping[tag] = Self.pointer(to: objects.name) }
    let tags = mapped.isEmpty ? [objects.name] : mapped
    let values = objects.values.enumerated().map { index, members in
      members.merging([key: Self.quoted(tags[index % tags.count])]) { $1 }
    }
    return (objects.name, values)
  }
}
