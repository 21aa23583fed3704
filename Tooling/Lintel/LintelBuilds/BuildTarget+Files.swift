import LintelFiles
import LintelManifest
import LintelSupport

extension BuildTarget {
  /// Whether it is a file whose imports `lintel` reads.
  static func isSource(_ path: String) -> Bool {
    if path.hasSuffix(".swift") { return true }
    return path.hasSuffix(".h") || path.hasSuffix(".m") || path.hasSuffix(".mm")
  }

  /// Adds a file that the build names, in the letter case that it has on disk.
  mutating func addFile(_ path: String, in index: FileIndex) {
    guard Self.isSource(path) else { return inputs.append(path) }
    guard let found = index.existing(path) else { return missing.append(path) }
    files.append(found)
  }

  /// Sorts the files, and sets `folder` to the folder that holds most of them.
  mutating func sortFilesAndInferFolder() {
    files.sort()
    if zip(files, files.dropFirst()).contains(where: ==) { files = files.unique() }
    let parents = parentFolders
    guard let first = parents.first else { return }
    folder = parents.count == 1 ? first.path : Path.commonFolder(of: ownFolders(among: parents).map(\.path))
  }

  /// The folder of each run of neighbouring files.
  private var parentFolders: [ParentFolder] {
    var parents: [ParentFolder] = []
    for file in files {
      let path = Path.parent(of: file)
      if parents.last?.path != path { parents.append(ParentFolder(path: path)) }
      parents[parents.count - 1].fileCount += 1
    }
    return parents
  }

  /// Leaves out the folders of shared and generated files. With them, many targets would get the same outer folder.
  private func ownFolders(among parents: [ParentFolder]) -> [ParentFolder] {
    let common = Path.commonFolder(of: parents.map(\.path))
    guard !parents.contains(where: { $0.path == common }) else { return parents }
    let names = [name, moduleName].map(\.asciiLowercased)
    func isNamedAfterTarget(_ folder: String) -> Bool {
      Path.components(of: folder).contains { names.contains($0.asciiLowercased) }
    }
    let isSourceRoot = ["Sources", "Source", "Classes"].contains(Path.name(of: common))
    if isNamedAfterTarget(common) || isSourceRoot { return parents }

    let branches = Dictionary(grouping: parents) {
      Path.components(of: Path.relative($0.path, to: common) ?? "").first ?? ""
    }
    let namedBranches =
      branches
      .mapValues { branch in branch.filter { isNamedAfterTarget($0.path) } }
      .filter { !$0.value.isEmpty }
    let candidates = namedBranches.isEmpty ? branches : namedBranches
    let largest = candidates.max { ($0.value.fileCount, $1.key) < ($1.value.fileCount, $0.key) }
    guard let largest = largest?.value else { return parents }

    // A target's own folder may be divided evenly, as into layers, so being the largest branch is not enough.
    let projectFolder = Path.parent(of: Path.parent(of: location.file))
    let isAboveProject = common.isEmpty || Path.isInside(projectFolder, common)
    let holdsTwoThirds = largest.fileCount * 3 >= files.count * 2
    let isOwnBranch = !namedBranches.isEmpty || isAboveProject || holdsTwoThirds
    return isOwnBranch ? largest : parents
  }
}

/// A folder, and how many of a target's files lie directly in it.
private struct ParentFolder {
  let path: String
  var fileCount: Int = 0
}

extension [ParentFolder] {
  fileprivate var fileCount: Int { reduce(0) { $0 + $1.fileCount } }
}
