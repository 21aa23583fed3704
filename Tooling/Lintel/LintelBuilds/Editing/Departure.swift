import LintelFiles
import LintelSupport

/// The files that move away, and the folders that are removed because nothing is left in them.
struct Departure {
  /// In lowercase, since a build file may spell a path in any case.
  private var paths: Set<String>

  /// - Parameter index: It has the files both at their old paths and at their new ones.
  init(of files: [String], in index: FileIndex) throws {
    paths = Set(files.map { $0.lowercased() })
    let folders = files.flatMap { Path.ancestors(of: $0).dropFirst() }.unique()
    for folder in folders.sorted(by: >) where !folder.isEmpty {
      let children = try index.entries(of: folder).map { Path.join(folder, $0.name) }
      if children.allSatisfy(removes) { paths.insert(folder.lowercased()) }
    }
  }

  func removes(_ path: String) -> Bool {
    paths.contains((Path.normalized(path) ?? path).lowercased())
  }
}
