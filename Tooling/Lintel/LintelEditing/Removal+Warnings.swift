import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

extension Removal {
  /// A warning for each import and each build file line that still names a removed module.
  ///
  /// - Parameter edges: The dependencies of other modules on the removed ones.
  static func leftoverWarnings(
    for removed: [Module],
    edges: [Edge],
    deleting paths: [String],
    on graph: ModuleGraph
  ) -> [String] {
    let imports = edges.map(\.source).unique()
      .flatMap { graph.scanned[$0.id].importGroups.joined() }
      .filter { $0.target.map(removed.contains) == true }
      .map { ($0.location, "imports \($0.name)") }
    let listings = edges.compactMap { edge in
      edge.declaration.map { ($0, "lists \(edge.target.name)") }
    }
    let declarations = removed.compactMap { module in
      module.buildFile.map { ($0, "declares \(module.name)") }
    }
    return (imports + listings + declarations).compactMap { location, mention in
      let isDeleted = paths.contains { Path.isInside(location.file, $0) }
      if isDeleted || location.file == Manifest.fileName { return nil }
      return "\(location): warning: this \(mention), and must go too"
    }
  }

  static func essentialWarnings(for removed: [Module]) -> [String] {
    removed.filter { $0.packaging?.isEssential == true }.map {
      "warning: \($0.name) is essential. The app needs another in its place."
    }
  }
}
