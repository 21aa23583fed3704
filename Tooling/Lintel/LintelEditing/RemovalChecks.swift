import LintelFiles
import LintelGeneration
import LintelGraph
import LintelManifest
import LintelSupport

/// The checks that keep `lintel remove` from breaking other modules or losing work.
struct RemovalChecks {
  /// The modules to remove, with the main one first.
  let modules: [Module]
  let manifest: Manifest
  let root: String

  /// Whether the main module is a folder of this one, which therefore is built from its files.
  func isHost(_ other: Module) -> Bool { modules[0].partOf === other }

  /// Throws if a module other than an app depends on one of the modules.
  func requireOnlyAppsDepend(through edges: [Edge]) throws {
    let app = manifest.generation.features?.app
    let blocking = edges.filter { $0.source.kind.name != "app" && $0.source !== app }
    guard let first = blocking.first else { return }
    let sameTarget = blocking.filter { $0.target === first.target }
    let names = sameTarget.map(\.source.name).unique()
    let verb = names.count == 1 ? "depends" : "depend"
    throw Failure(
      "\(names.listed()) still \(verb) on \(first.target.name)",
      remedy: "Remove that dependency first.",
      at: first.location)
  }

  /// Throws if one of the paths also holds modules.yaml, another module or a template.
  func requireNothingElse(in paths: [String]) throws {
    var protected = [(name: Manifest.fileName, path: Manifest.fileName)]
    for other in manifest.modules where !modules.contains(other) {
      let folders = [other.folder, other.tests].compactMap { $0?.path }
      let files = isHost(other) ? [] : other.build?.files ?? []
      protected += (folders + files).map { (other.name, $0) }
    }
    protected += manifest.kinds.compactMap(\.template).map { ("a template", $0.path) }
    for (name, path) in protected {
      guard let folder = paths.first(where: { Path.isInside(path, $0) }) else { continue }
      throw Failure(
        "\(Path.display(folder)) also holds \(name)",
        remedy: "Move that out first.",
        at: modules[0].location)
    }
  }

  /// Throws unless each file is committed, generated, or still as the template wrote it.
  func requireRecoverable(_ paths: [String], rendered: [Template.File], at placement: Placement) throws {
    let templateFiles = rendered.compactMap { file in
      placement.path(of: file).map { ($0, Array(file.text.utf8)) }
    }
    let templateBytes = Dictionary(templateFiles) { first, _ in first }
    let files = try paths.flatMap(files(at:))
    let git = Git(at: root)
    let committed = try git?.committedFiles(under: paths) ?? []
    let unsaved = files.filter { path in
      if committed.contains(path) || Path.name(of: path) == ".DS_Store" { return false }
      let bytes = try? Files.read(Path.join(root, path), limit: Limits.generatedBytes)
      guard let bytes else { return true }
      return bytes != templateBytes[path] && !GeneratedMarker.isInHeader(of: bytes)
    }
    guard let first = unsaved.first else { return }
    let others = unsaved.count - 1
    let subject = others == 0 ? "\(first) has" : "\(first) and \(others) more have"
    let gitNote = git == nil ? " (this is no git checkout)" : ""
    throw Failure(
      "\(subject) uncommitted changes, which would be lost\(gitNote)",
      remedy: "Commit them first, or add --force to delete them for good.")
  }

  func files(at path: String) throws -> [String] {
    let absolute = Path.join(root, path)
    let isFolder = Files.kind(at: absolute, followingLinks: false) == .folder
    guard isFolder else { return [path] }
    return try Files.contents(of: absolute).map { Path.join(path, $0) }
  }
}
