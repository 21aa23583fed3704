import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

extension Removal {
  /// A warning for each import, use and build file line that still names a removed module.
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
    let uses = edges.filter { $0.firstUse != nil }.flatMap { edge in
      graph.folderUses[edge.source, default: []].filter { $0.target === edge.target }
    }
    let namings = uses.map { ($0.location, "uses \($0.names.abridged())") }
    let listings = edges.compactMap { edge in
      edge.declaration.map { ($0, "lists \(edge.target.name)") }
    }
    let declarations = removed.compactMap { module in
      module.buildFile.map { ($0, "declares \(module.name)") }
    }
    // A project may list each file of a folder module.
    let fileLists = removed.compactMap { folder -> String? in
      guard let build = folder.partOf?.build, build.system == .xcode else { return nil }
      return "\(build.location): warning: if this target lists the files of \(folder.name), take them out"
    }
    return fileLists
      + (imports + namings + listings + declarations).compactMap { location, mention in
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
