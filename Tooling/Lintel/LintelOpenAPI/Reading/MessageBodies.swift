import LintelManifest
import LintelSupport

/// Finds the schema of every request and reply in a contract.
struct MessageBodies {
  struct Body {
    /// What its type is called, if the schema is written in place.
    let name: String
    let schema: Node
    /// Whether it is an error reply that another file declares.
    let isSharedError: Bool
  }

  private static let methods: Set<String> = ["get", "put", "post", "delete", "options", "head", "patch", "trace"]

  private let files: ContractFiles
  private var visited: Set<ObjectIdentifier> = []
  private(set) var all: [Body] = []

  init(of contract: Node, in files: ContractFiles) throws {
    self.files = files
    let components = contract["components"]
    for pair in try components?.entries("requestBodies") ?? [] {
      try addBody(pair.value, named: Self.name(pair.key, ending: "Request"))
    }
    for pair in try components?.entries("responses") ?? [] {
      try addBody(pair.value, named: Self.name(pair.key, ending: "Response"))
    }
    let paths = try contract.entries("paths") + contract.entries("webhooks") + (components?.entries("pathItems") ?? [])
    for pair in paths where !pair.key.hasPrefix("x-") {
      try addPath(pair.value, named: pair.key)
    }
  }

  private mutating func addPath(_ written: Node, named path: String) throws {
    let item = try resolved(written).node
    guard visited.insert(ObjectIdentifier(item)).inserted else { return }
    try checkParameters(of: item)
    for pair in try item.pairs("a path") where Self.methods.contains(pair.key) {
      _ = try pair.value.pairs("an operation")
      let name = pair.value["operationId"]?.spelling ?? "\(pair.key) \(path)"
      try addOperation(pair.value, named: WireNames.upperCamelCase(name))
    }
  }

  private mutating func addOperation(_ operation: Node, named name: String) throws {
    try checkParameters(of: operation)
    if let request = operation["requestBody"] { try addBody(request, named: name + "Request") }
    let responses = try operation.entries("responses").filter { !$0.key.hasPrefix("x-") }
    let firstSuccess = responses.first { $0.key.hasPrefix("2") }?.key
    for response in responses {
      let status = response.key == firstSuccess ? "" : response.key.capitalizedFirst
      try addBody(response.value, named: name + "Response" + status, isError: !response.key.hasPrefix("2"))
    }
    for callback in try operation.entries("callbacks") {
      for pair in try resolved(callback.value).node.pairs("a callback") where !pair.key.hasPrefix("x-") {
        try addPath(pair.value, named: "\(name) \(callback.key)")
      }
    }
  }

  private mutating func addBody(_ written: Node, named name: String, isError: Bool = false) throws {
    let (body, sharedName) = try resolved(written)
    _ = try body.pairs("a request or reply")
    let contents = try body.entries("content")
    let plain = contents.first { $0.key.asciiLowercased == "application/json" }
    let chosen = plain ?? contents.first { $0.key.asciiLowercased.contains("json") } ?? contents.first
    _ = try chosen?.value.pairs("a media type")
    // A reference that cannot be followed stands for its schema, so that it gets a note.
    let found = body["$ref"] != nil ? body : chosen?.value["schema"]
    guard let schema = found, visited.insert(ObjectIdentifier(schema)).inserted else { return }
    let ending = name.hasSuffix("Request") ? "Request" : "Response"
    let isShared = body.location.file != written.location.file
    let bodyName = sharedName.map { Self.name($0, ending: ending) } ?? name
    all.append(Body(name: bodyName, schema: schema, isSharedError: isError && isShared))
  }

  /// Parameters get no types, but a reference that leads nowhere is still a damaged contract.
  private func checkParameters(of owner: Node) throws {
    for parameter in try owner.list("parameters") {
      guard let schema = try resolved(parameter).node["schema"] else { continue }
      _ = try files.target(of: schema)
    }
  }

  /// What a chain of references ends at, and the name that it is declared under.
  private func resolved(_ start: Node) throws -> (node: Node, name: String?) {
    var node = start
    var name: String?
    var seen: Set<ObjectIdentifier> = []
    while let target = try files.target(of: node) {
      guard seen.insert(ObjectIdentifier(node)).inserted else { throw Failure.circularReference(at: start.location) }
      node = target.node
      name = target.pointer.last ?? Path.stem(of: node.location.file)
    }
    return (node, name)
  }

  private static func name(_ declared: String, ending: String) -> String {
    let name = WireNames.upperCamelCase(declared)
    if name.hasSuffix(ending) { return name }
    return name.first?.isNumber == true ? ending + name : name + ending
  }
}

extension Failure {
  static func circularReference(at location: Location) -> Failure {
    Failure(
      "this reference leads back to itself", remedy: "Let the chain of references end at a definition.", at: location)
  }
}
