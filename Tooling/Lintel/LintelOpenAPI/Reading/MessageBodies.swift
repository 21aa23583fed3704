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

  private static let methods: Set<String> = [
    "get", "put", "post", "delete", "options", "head", "patch", "trace",
  ]

  private let files: ContractFiles
  private let log: FailureLog
  private var visited: Set<ObjectIdentifier> = []
  private(set) var all: [Body] = []

  /// A part that has a mistake is left out, and the mistake goes to the log.
  init(of contract: Node, in files: ContractFiles, log: FailureLog) {
    self.files = files
    self.log = log
    let components = { (kind: String) in log.attempt { try files.components(kind, of: contract) } ?? [] }
    for pair in components("requestBodies") {
      log.attempt { try addBody(pair.value, named: Self.name(pair.key, ending: "Request")) }
    }
    for pair in components("responses") {
      log.attempt { try addBody(pair.value, named: Self.name(pair.key, ending: "Response")) }
    }
    let paths = entries("paths", of: contract) + entries("webhooks", of: contract) + components("pathItems")
    for pair in paths where !pair.key.hasPrefix("x-") {
      log.attempt { try addPath(pair.value, named: pair.key) }
    }
  }

  private func entries(_ key: String, of parent: Node) -> [Node.Pair] {
    log.attempt { try files.entries(key, of: parent) } ?? []
  }

  private mutating func addPath(_ written: Node, named path: String) throws {
    let item = try files.resolved(written).node
    guard visited.insert(ObjectIdentifier(item)).inserted else { return }
    checkParameters(of: item)
    for pair in try item.pairs("a path") where Self.methods.contains(pair.key) {
      log.attempt { try addOperation(pair.value, defaultName: "\(pair.key) \(path)") }
    }
  }

  private mutating func addOperation(_ written: Node, defaultName: String) throws {
    let operation = try files.resolved(written).node
    _ = try operation.pairs("an operation")
    let name = SwiftNameScope.upperCamelCase(operation["operationId"]?.spelling ?? defaultName)
    checkParameters(of: operation)
    if let request = operation["requestBody"] {
      log.attempt { try addBody(request, named: name + "Request") }
    }
    let responses = entries("responses", of: operation).filter { !$0.key.hasPrefix("x-") }
    let firstSuccess = responses.first { $0.key.hasPrefix("2") }?.key
    for response in responses {
      let status = response.key == firstSuccess ? "" : response.key.capitalizedFirst
      let isError = !response.key.hasPrefix("2")
      log.attempt { try addBody(response.value, named: name + "Response" + status, isError: isError) }
    }
    for callback in try operation.entries("callbacks") {
      let paths = log.attempt { try files.resolved(callback.value).node.pairs("a callback") }
      for pair in paths ?? [] where !pair.key.hasPrefix("x-") {
        log.attempt { try addPath(pair.value, named: "\(name) \(callback.key)") }
      }
    }
  }

  private mutating func addBody(
    _ written: Node,
    named name: String,
    isError: Bool = false
  ) throws {
    let (body, declaredName) = try files.resolved(written)
    _ = try body.pairs("a request or reply")
    let contents = try body.entries("content")
    let plainJSON = contents.first { $0.key.asciiLowercased == "application/json" }
    let anyJSON = contents.first { $0.key.asciiLowercased.contains("json") }
    let chosen = plainJSON ?? anyJSON ?? contents.first
    _ = try chosen?.value.pairs("a media type")
    // A reference that cannot be followed stands for its schema, so that it gets a note.
    let found = body["$ref"] != nil ? body : chosen?.value["schema"]
    guard let schema = found else { return }
    guard visited.insert(ObjectIdentifier(schema)).inserted else { return }
    let ending = name.hasSuffix("Request") ? "Request" : "Response"
    let isShared = body.location.file != written.location.file
    let bodyName = declaredName.map { Self.name($0, ending: ending) } ?? name
    all.append(Body(name: bodyName, schema: schema, isSharedError: isError && isShared))
  }

  /// Parameters get no types, but a reference that leads nowhere is still a damaged contract.
  private func checkParameters(of owner: Node) {
    for parameter in log.attempt({ try owner.list("parameters") }) ?? [] {
      log.attempt { try files.resolved(parameter).node["schema"].flatMap(files.target(of:)) }
    }
  }

  private static func name(_ declared: String, ending: String) -> String {
    let name = SwiftNameScope.upperCamelCase(declared)
    if name.hasSuffix(ending) { return name }
    return name.first?.isNumber == true ? ending + name : name + ending
  }
}

extension Failure {
  static func circularReference(at location: Location) -> Failure {
    Failure(
      "this reference leads back to itself",
      remedy: "Let the chain of references end at a definition.",
      at: location)
  }
}
