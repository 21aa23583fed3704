import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the files of each target of one project in Tuist's graph.
struct TuistFiles {
  private let paths: GraphPaths
  private let index: FileIndex
  private let folders: SynchronizedFolders

  /// It needs all the targets, since an exception of one target's folder can give a file to another.
  init(of targets: [Node], paths: GraphPaths, index: FileIndex) {
    self.paths = paths
    self.index = index
    let all = targets.flatMap { target in
      let owner = target["name"]?.spelling ?? ""
      let listed = target["buildableFolders"]?.elements ?? []
      return listed.compactMap { Self.folder($0, of: owner, paths: paths) }
    }
    folders = SynchronizedFolders(all, index: index)
  }

  func addFiles(of node: Node, to target: inout BuildTarget) throws {
    let headers = ["public", "private", "project"].map { node["headers"]?[$0] }
    for file in ([node["sources"]] + headers).flatMap(paths.local(in:)) {
      // Tuist writes the files in Derived when it generates the project.
      if file.contains("Derived/"), index.kind(at: file) == nil { continue }
      target.addFile(file, in: index)
    }
    try folders.addFiles(ofTarget: target.name, to: &target)
    target.inputs += otherInputs(of: node)
    target.sortFilesAndInferFolder()
  }

  private func otherInputs(of node: Node) -> [String] {
    let resources = node["resources"]?["resources"] ?? node["resources"]
    let copied = (node["copyFiles"]?.elements ?? []).map { $0["files"] }
    let lists = [resources, node["coreDataModels"]] + copied
    let propertyLists = [node["infoPlist"], node["entitlements"]].compactMap { $0 }
    return lists.flatMap(paths.local(in:)) + propertyLists.compactMap(paths.local(of:))
  }

  private static func folder(
    _ node: Node,
    of owner: String,
    paths: GraphPaths
  ) -> SynchronizedFolder? {
    guard let path = paths.local(of: node) else { return nil }
    let listed = node["exceptions"]?["exceptions"] ?? node["exceptions"]
    let exceptions = (listed?.elements ?? []).map { exception in
      let otherTarget = exception["target"]?.spelling
      // The first versions of Tuist with these folders misspelled the key.
      let excluded = exception["excluded"] ?? exception["exclued"]
      let files = paths.local(in: otherTarget == nil ? excluded : exception["included"])
      return SynchronizedFolder.Exception(
        target: otherTarget ?? owner,
        paths: files.compactMap { Path.relative($0, to: path) })
    }
    return SynchronizedFolder(path: path, targets: [owner], exceptions: exceptions)
  }
}
