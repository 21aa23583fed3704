import LintelSupport

extension Manifest {
  /// A JSON Schema for modules.yaml, for editors to complete and check it with.
  package static var schema: JSON {
    let head: [(key: String, value: JSON)] = [
      ("$schema", "http://json-schema.org/draft-07/schema#"), ("title", "modules.yaml, version \(version)"),
    ]
    return .object(head + Record.Shape.record(.manifest).schema)
  }
}

extension Record.Shape {
  fileprivate var schema: [(key: String, value: JSON)] {
    switch self {
    // An editor's YAML reader takes `No` or `18.0` for another type, where lintel takes it for text.
    case .text: [("type", ["string", "number", "boolean", "null"])]
    case .number: [("type", "integer"), ("minimum", 1)]
    case .flag: [("type", "boolean")]
    case .oneOf(let choices): [("enum", .array(choices.map(JSON.string) + (choices.contains("off") ? [false] : [])))]
    case .list(let item): [("type", ["array", "string", "null"]), ("items", .object(item.schema))]
    case .nestedList:
      [("type", ["array", "string", "null"]), ("items", ["type": ["array", "string", "number", "boolean", "null"]])]
    case .map(let value): [("type", ["object", "null"]), ("additionalProperties", .object(value.schema))]
    case .textOrRecord(let record): [("anyOf", [.object(Self.text.schema), .object(Self.record(record).schema)])]
    case .record(let record):
      [
        ("type", record.keys.contains(where: \.isRequired) ? "object" : ["object", "null"]),
        ("required", JSON(record.keys.filter(\.isRequired).map(\.name))),
        (
          "properties",
          .object(record.keys.map { ($0.name, .object([("description", JSON($0.summary))] + $0.shape.schema)) })
        ),
        ("patternProperties", ["^x-": [:]]), ("additionalProperties", false),
      ]
    }
  }
}
