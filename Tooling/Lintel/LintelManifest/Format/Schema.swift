import LintelSupport

private typealias Members = [(key: String, value: JSON)]

extension Manifest {
  /// A JSON Schema for modules.yaml, for editors to complete and check it with.
  package static var schema: JSON {
    let header: Members = [
      ("$schema", "http://json-schema.org/draft-07/schema#"),
      ("title", "modules.yaml, version \(version)"),
    ]
    return .object(header + Record.manifest.schema)
  }
}

extension Record {
  fileprivate var schema: Members {
    let required = keys.filter(\.isRequired).map(\.name)
    let properties: Members = keys.map { key in
      (key.name, .object([("description", JSON(key.summary))] + key.shape.schema))
    }
    return [
      ("type", required.isEmpty ? ["object", "null"] : "object"),
      ("required", JSON(required)),
      ("properties", .object(properties)),
      ("patternProperties", ["^x-": [:]]),
      ("additionalProperties", false),
    ]
  }
}

extension Record.Shape {
  fileprivate var schema: Members {
    // An editor's YAML reader takes `No` or `18.0` for another type, where lintel takes it for text.
    let textTypes = ["string", "number", "boolean", "null"]
    let listTypes: JSON = ["array", "string", "null"]
    switch self {
    case .text: return [("type", JSON(textTypes))]
    case .number: return [("type", "integer"), ("minimum", 1)]
    case .flag: return [("type", "boolean")]
    case .oneOf(let choices):
      let offAsBoolean: [JSON] = choices.contains("off") ? [false] : []
      return [("enum", .array(choices.map(JSON.string) + offAsBoolean))]
    case .list(let item):
      return [("type", listTypes), ("items", .object(item.schema))]
    case .nestedList:
      return [("type", listTypes), ("items", ["type": JSON(["array"] + textTypes)])]
    case .map(let value):
      let values = JSON.object(value.schema)
      return [("type", ["object", "null"]), ("additionalProperties", values)]
    case .textOrRecord(let record):
      return [("anyOf", [.object(Self.text.schema), .object(record.schema)])]
    case .record(let record): return record.schema
    }
  }
}
