import LintelFiles
import LintelManifest
import LintelSupport

/// Takes a folder for a module, and names it by what the pattern captures. It knows no dependencies.
struct FoldersReader: BuildReader {
  let index: FileIndex
  let entry: DiscoverEntry

  func read(_ path: String) throws -> Reading {
    let files = try index.sourceFiles(at: path)
    // A folder of resources is no module. An empty one is kept, so that the check can say that it is empty.
    guard try !files.isEmpty || index.entries(of: path).isEmpty else { return Reading() }
    let captures = captures(in: path)
    let template = entry.name ?? Placeholders.words(in: entry.pattern).last.map { "{\($0)}" }
    let name = template.map { Placeholders.fill($0) { captures[$0] } } ?? Path.name(of: Path.join(index.root, path))
    let isTest = name.hasSuffix("Tests") || path.hasSuffix("Tests")
    var target = BuildTarget(
      system: .folders, name: name, type: entry.type ?? (isTest ? .test : .library), at: entry.location, project: path)
    target.folder = path
    target.files = files
    target.missing = files.isEmpty ? [path] : []
    target.inputs = [path]
    target.linking = .implicit
    return Reading(targets: [TargetDeclaration(target: target)])
  }

  /// A name without a wildcard was found in any letter case, so the pattern's spelling takes its place.
  private func captures(in path: String) -> [String: String] {
    let written = Path.components(of: entry.pattern)
    let respelled = Path.components(of: path).map { name in
      written.first { $0.lowercased() == name.lowercased() } ?? name
    }
    let glob = Glob(capturing: entry.pattern)
    return glob.captures(in: path) ?? glob.captures(in: respelled.joined(separator: "/")) ?? [:]
  }
}
