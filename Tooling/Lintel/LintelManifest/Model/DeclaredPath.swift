import LintelSupport

/// A path from the root, and where modules.yaml or a build file gives it.
package struct DeclaredPath: Sendable {
  package let path: String
  package let location: Location

  package init(path: String, location: Location) {
    self.path = path
    self.location = location
  }
}

extension DeclaredPath {
  init(_ node: Node, _ what: String, in folder: String = "") throws {
    path = try node.path(what, in: folder)
    location = node.location
  }
}
