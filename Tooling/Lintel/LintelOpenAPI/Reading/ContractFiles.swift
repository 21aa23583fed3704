import LintelManifest
import LintelSupport

/// The files of a contract. Each is parsed once, however often it is referred to.
package final class ContractFiles {
  /// What a `$ref` leads to.
  struct Target {
    let node: Node
    /// The keys that lead to it from the top of its file.
    let pointer: [String]

    /// The key that it is declared under, or the name of its file if it is the whole file.
    var name: String { pointer.last ?? Path.stem(of: node.location.file) }
  }

  private let root: String
  private let read: (String) throws -> String?
  private var documents: [String: Result<Node, any Error>] = [:]
  private var targets: [ObjectIdentifier: Target] = [:]
  /// References to paths, requests or replies that are behind a URL, and so get no types.
  private(set) var unfollowedReferences: [Node] = []
  private var indexes: [ObjectIdentifier: [String: Node]] = [:]

  /// - Parameters:
  ///   - root: The absolute folder that paths start from.
  ///   - read: Gives the text at a path, or nil if there is no such file.
  package init(root: String, read: @escaping (String) throws -> String?) {
    self.root = root
    self.read = read
  }

  /// The document at a path, which must declare OpenAPI 3.0 or 3.1.
  package func contract(at path: String) throws -> Node {
    guard let document = try document(at: normalized(path)) else {
      throw Failure(
        "there is no file \(path)",
        remedy: "Name an OpenAPI file, in YAML or JSON.")
    }
    try Self.requireSupportedVersion(of: document)
    let sections = ["paths", "components", "webhooks"]
    guard sections.contains(where: { document[$0] != nil }) else {
      throw Failure(
        "this contract has no 'paths', 'components' or 'webhooks'",
        remedy: "Add one, or restore the part of the file that is missing.",
        at: document.location)
    }
    return document
  }

  /// What the node's `$ref` leads to. Nil if it has none, or one that cannot be followed without a network.
  func target(of node: Node) throws -> Target? {
    try node["$ref"].flatMap(target(ofReference:))
  }

  /// Each node that a chain of references passes, until the chain ends or repeats a node.
  func targets(along start: Node) throws -> [Node] {
    var nodes: [Node] = []
    while let next = try target(of: nodes.last ?? start)?.node {
      if nodes.contains(where: { $0 === next }) { break }
      nodes.append(next)
    }
    return nodes
  }

  /// What the text of a reference leads to.
  func target(ofReference written: Node) throws -> Target? {
    if let known = targets[ObjectIdentifier(written)] { return known }
    guard let reference = try ContractReference(written) else { return nil }
    let path = path(of: reference, from: written.location.file)
    guard let document = try document(at: path) else {
      throw Failure(
        "this refers to \(path), and there is no such file",
        remedy: "Correct the path, which starts from this file's folder.",
        at: written.location)
    }
    let found = try reference.pointer.reduce(document) { parent, key in
      try child(key, of: parent, for: written)
    }
    let target = Target(node: found, pointer: reference.pointer)
    targets[ObjectIdentifier(written)] = target
    return target
  }

  /// What a chain of references ends at, and the name that it is declared under.
  func resolved(_ start: Node) throws -> (node: Node, name: String?) {
    var node = start
    var name: String?
    var seen: Set<ObjectIdentifier> = []
    while let target = try target(of: node) {
      guard seen.insert(ObjectIdentifier(node)).inserted else {
        throw Failure.circularReference(at: start.location)
      }
      node = target.node
      name = target.name
    }
    if let reference = node["$ref"] { unfollowedReferences.append(reference) }
    return (node, name)
  }

  /// The pairs under a key. The standard allows no `$ref` for a whole section, but many contracts are split that way.
  func entries(_ key: String, of parent: Node) throws -> [Node.Pair] {
    guard let section = parent[key] else { return [] }
    return try resolved(section).node.pairs("'\(key)'")
  }

  /// The properties that one schema lists.
  func properties(of schema: Node) throws -> [Node.Pair] {
    // A `$ref` with text refers to the whole list. One with a schema is a property of that name.
    let reference = schema["properties"]?["$ref"]
    let isReference = reference?.spelling != nil && reference?.isBoolean == false
    return try isReference ? entries("properties", of: schema) : schema.entries("properties")
  }

  func components(_ kind: String, of contract: Node) throws -> [Node.Pair] {
    guard let written = contract["components"] else { return [] }
    let components = try resolved(written).node
    _ = try components.pairs("'components'")
    return try entries(kind, of: components)
  }

  /// The file that a reference names, from the root.
  func path(of reference: ContractReference, from file: String) -> String {
    guard !reference.file.isEmpty else { return file }
    return normalized(Path.join(Path.parent(of: file), reference.file))
  }

  private func normalized(_ path: String) -> String {
    guard let absolute = Path.normalized(Path.join(root, path)) else { return path }
    return Path.isAbsolute(path) ? absolute : Path.relativePath(from: root, to: absolute)
  }

  private func document(at path: String) throws -> Node? {
    if let known = documents[path] { return try known.get() }
    guard let text = try read(path) else { return nil }
    let isJSON = Path.fileExtension(of: path).asciiLowercased == "json"
    let document = Result {
      try isJSON ? Node.parseJSON(text, file: path) : Node.parse(text, file: path, isLenient: true)
    }
    documents[path] = document
    return try document.get()
  }

  private func child(
    _ key: String,
    of parent: Node,
    for reference: Node
  ) throws -> Node {
    if let index = Int(key), parent.elements.indices.contains(index) {
      return parent.elements[index]
    }
    let id = ObjectIdentifier(parent)
    if indexes[id] == nil {
      let pairs = parent.members.map { ($0.key, $0.value) }
      indexes[id] = Dictionary(pairs) { first, _ in first }
    }
    if let child = indexes[id]?[key] { return child }
    let nearest = key.nearest(among: parent.members.map(\.key))
    let guess = nearest.flatMap { $0.isClose ? "Did you mean '\($0.name)'?" : nil }
    throw Failure(
      "'\(reference.spelling ?? "")' leads nowhere: there is no '\(key)'",
      remedy: guess ?? "Correct the reference, or add what it names.",
      at: reference.location)
  }

  private static func requireSupportedVersion(of document: Node) throws {
    if let swagger = document["swagger"] {
      throw Failure(
        "this is a Swagger 2 file",
        remedy: "Convert it to OpenAPI 3.0 or 3.1.",
        at: swagger.location)
    }
    guard let written = document["openapi"] else {
      throw Failure(
        "this is not an OpenAPI contract: it has no 'openapi' version",
        remedy: "Start it with 'openapi: 3.1.0', or name another file.",
        at: document.location)
    }
    let version = try written.text("'openapi'")
    let minorVersion = version.split(separator: ".").prefix(2).joined(separator: ".")
    guard ["3.0", "3.1"].contains(minorVersion) else {
      throw Failure(
        "OpenAPI \(version) is not supported",
        remedy: "Use version 3.0 or 3.1.",
        at: written.location)
    }
  }
}
