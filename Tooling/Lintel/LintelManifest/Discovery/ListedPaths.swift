import LintelSupport

/// The paths that the entries under `modules` give to their targets. It can be read before any module exists.
struct ListedPaths {
  private struct Claim {
    /// Nil for a folder of tests.
    let module: String?
    var excludes: [Glob] = []
  }

  private var claims: [String: Claim] = [:]

  init(_ entries: [Node.Pair]) throws {
    for entry in entries {
      let fields = try Record.module.read(entry.value, at: entry.keyNode.location)
      if let tests = try fields["tests"]?.path("'tests'") { claims[tests] = Claim(module: nil) }
      guard fields["part_of"] == nil, let folder = try fields["path"]?.path("'path'") else { continue }

      let excludes = try fields.items("exclude").map {
        Glob(try $0.path("an item of 'exclude'", in: Glob.escape(folder)))
      }
      let sources = try fields.list("sources") { try $0.path("an item of 'sources'", in: folder) }
      for path in sources ?? [folder] { claims[path] = Claim(module: entry.key, excludes: excludes) }
    }
  }

  /// The name of the listed module whose sources include the file.
  func module(compiling path: String) -> String? {
    guard !claims.isEmpty else { return nil }
    let ancestors = Array(Path.ancestors(of: path))
    guard let claim = ancestors.lazy.compactMap({ claims[$0] }).first else { return nil }
    let isExcluded = claim.excludes.contains { ancestors.contains(where: $0.matches) }
    return isExcluded ? nil : claim.module
  }
}
