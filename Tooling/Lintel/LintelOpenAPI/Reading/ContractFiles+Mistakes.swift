import LintelManifest
import LintelSupport

extension ContractFiles {
  /// Logs each mistake in these schemas and in every schema that they lead to.
  func findMistakes(in roots: [Node], log: FailureLog) {
    var visited: Set<ObjectIdentifier> = []
    var pending = roots
    while let schema = pending.popLast() {
      guard visited.insert(ObjectIdentifier(schema)).inserted else { continue }
      guard log.attempt(schema.requireSchema) != nil else { continue }
      log.attempt(schema.declaredKinds)
      log.attempt(schema.allowedValues)
      log.attempt(schema.requiredKeys)
      pending += subschemas(of: schema, log: log)
    }
  }

  private func subschemas(of schema: Node, log: FailureLog) -> [Node] {
    var lists = ["allOf", "oneOf", "anyOf"].map { key in log.attempt { try schema.list(key) } }
    lists.append(log.attempt { try target(of: schema).map { [$0.node] } ?? [] })
    lists.append(log.attempt { try properties(of: schema).map(\.value) })
    lists.append(log.attempt { try schema.entries("patternProperties").map(\.value) })
    // A list under `items` is a tuple, which is not modelled.
    let singles = ["items", "additionalProperties"].compactMap { schema[$0] }
    return lists.flatMap { $0 ?? [] } + singles.filter(\.elements.isEmpty)
  }
}
