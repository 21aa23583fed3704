import LintelManifest
import LintelSupport

/// Where `lintel new` puts a module whose neighbours of the same kind are folder modules: into their target.
struct FolderPlacement {
  let host: Module
  private let folder: String

  /// Nil unless the module would lie beside folder modules of its kind.
  init?(for kind: Kind, at placement: Placement, in manifest: Manifest) {
    let parent = Path.parent(of: placement.sources)
    let neighbour = manifest.modules.first {
      $0.isFolder && $0.kind === kind && Path.parent(of: $0.path) == parent
    }
    guard let neighbour, kind.scaffold.modules.isEmpty else { return nil }
    host = neighbour.host
    folder = placement.sources
  }

  /// The entry without what only a target has.
  func entry(like entry: ModuleEntry) -> ModuleEntry {
    var part = ModuleEntry(name: entry.name, kind: entry.kind, path: entry.path)
    part.partOf = host.name
    part.owner = entry.owner
    return part
  }

  /// What to do if the host's build lists each of its files, and so does not have the new ones. Nil if it has them.
  func missingStep(given discovered: [DiscoveredModule]) -> String? {
    if host.compilesFiles(in: folder) { return nil }
    let files = discovered.first { $0.name == host.name }?.target.files ?? []
    if files.contains(where: { Path.isInside($0, folder) }) { return nil }
    let file = host.buildFile?.file ?? Manifest.fileName
    return "\(folder) is in no build yet. Add it to the target \(host.name) in \(file)."
  }
}
