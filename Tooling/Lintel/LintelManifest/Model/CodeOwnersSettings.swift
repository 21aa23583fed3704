import LintelSupport

/// `generate.codeowners`: a path alone, or a path and the owners of what is in no module.
package struct CodeOwnersSettings: Sendable {
  package struct OwnedPath: Sendable {
    /// From the folder of modules.yaml. It may lead above it with `..`.
    package let pattern: String
    package let owner: String
    package let location: Location
  }

  /// From the folder of modules.yaml. It may lead above it with `..`, since hosts read the file at the top of a checkout.
  package let file: DeclaredPath
  package let paths: [OwnedPath]

  init(_ node: Node) throws {
    let fields = node.spelling == nil ? try Record.codeOwners.read(node) : nil
    let fileNode = try fields?.required("file") ?? node
    let text = try fileNode.text("'codeowners'")
    let components = Path.components(of: text).filter { $0 != "." }
    let startsAboveRoot = components.first == ".." && !Path.isAbsolute(text)
    let path =
      if startsAboveRoot, components.last == "CODEOWNERS" {
        components.joined(separator: "/")
      } else {
        try fileNode.path("'codeowners'")
      }
    file = DeclaredPath(path: path, location: fileNode.location)
    paths = try (fields?.entries("paths") ?? []).map { pair in
      let nodes = try pair.value.items("the owner of \(pair.key)")
      let owners = try nodes.map { try $0.text("an owner") }
      guard !owners.isEmpty else {
        throw Failure(
          "\(pair.key) has no owner",
          remedy: "Write one in quotes, such as \"@org/team\".",
          at: pair.keyNode.location)
      }
      let owner = owners.joined(separator: " ")
      return OwnedPath(pattern: pair.key, owner: owner, location: pair.keyNode.location)
    }
  }
}
