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
    let parents = files.map(Path.parent)
    guard !parents.isEmpty else { return }
    folder = Path.commonFolder(of: ownFolders(among: parents))
  }

  /// Leaves out the folders of shared and generated files. With them, many targets would get the same outer folder.
  ///
  /// - Parameter parents: The folder of each file.
  private func ownFolders(among parents: [String]) -> [String] {
    let common = Path.commonFolder(of: parents)
    guard parents.contains(where: { $0 != common }) else { return parents }
    let names = [name, moduleName].map(\.asciiLowercased)
    func isNamedAfterTarget(_ folder: String) -> Bool {
      Path.components(of: folder).contains { names.contains($0.asciiLowercased) }
    }
    let isSourceRoot = ["Sources", "Source", "Classes"].contains(Path.name(of: common))
    if isNamedAfterTarget(common) || isSourceRoot { return parents }
    guard !parents.contains(common) else { return parents }

    let branches = Dictionary(grouping: parents) {
      Path.components(of: Path.relative($0, to: common) ?? "").first ?? ""
    }
    let namedBranches =
      branches
      .mapValues { $0.filter(isNamedAfterTarget) }
      .filter { !$0.value.isEmpty }
    let candidates = namedBranches.isEmpty ? branches : namedBranches
    let largest = candidates.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }
    guard let largest = largest?.value else { return parents }

    // A target's own folder may be divided evenly, as into layers, so being the largest branch is not enough.
    let projectFolder = Path.parent(of: Path.parent(of: location.file))
    let isAboveProject = common.isEmpty || Path.isInside(projectFolder, common)
    let holdsTwoThirds = largest.count * 3 >= parents.count * 2
    let isOwnBranch = !namedBranches.isEmpty || isAboveProject || holdsTwoThirds
    return isOwnBranch ? largest : parents
  }
}
