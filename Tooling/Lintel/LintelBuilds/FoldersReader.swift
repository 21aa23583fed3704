import LintelFiles
import LintelManifest
import LintelSupport

/// Treats a folder as a module, and names it by what the pattern captures. It finds no dependencies.
struct FoldersReader: BuildReader {
  let index: FileIndex
  let entry: DiscoverEntry

  func read(_ path: String) throws -> ReadResult {
    let files = try index.sourceFiles(at: path)
    // A folder of resources is no module. An empty one is kept, so that the check can say that it is empty.
    guard try !files.isEmpty || index.entries(of: path).isEmpty else { return ReadResult() }
    let name = moduleName(at: path)
    let isTest = name.hasSuffix("Tests") || path.hasSuffix("Tests")
    let type = entry.type ?? (isTest ? .test : .library)
    var target = BuildTarget(
      system: .folders, name: name, type: type, at: entry.location, project: path)
    target.folder = path
    target.files = files
    target.missing = files.isEmpty ? [path] : []
    target.inputs = [path]
    target.linking = .implicit
    target.partOf = entry.partOf
    return ReadResult(targets: [TargetDeclaration(target: target)])
  }

  private var lastPlaceholder: String? {
    Placeholders.words(in: entry.pattern).last.map { "{\($0)}" }
  }

  private func moduleName(at path: String) -> String {
    guard let template = entry.name ?? lastPlaceholder else {
      return Path.name(of: Path.join(index.root, path))
    }
    let captures = captures(in: path)
    return Placeholders.fill(template) { captures[$0] }
  }

  /// A folder name without a wildcard matches in any letter case, so the path is also tried in the pattern's case.
  private func captures(in path: String) -> [String: String] {
    let written = Path.components(of: entry.pattern)
    let respelled = Path.components(of: path).map { name in
      written.first { $0.lowercased() == name.lowercased() } ?? name
    }
    let glob = Glob(capturing: entry.pattern)
    if let captures = glob.captures(in: path) { return captures }
    return glob.captures(in: respelled.joined(separator: "/")) ?? [:]
  }
}
