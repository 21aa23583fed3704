import LintelSupport

extension Set<String> {
  /// Whether the set contains the path or a folder above it.
  package func covers(path: String) -> Bool {
    Path.ancestors(of: path).contains { contains($0) }
  }
}
