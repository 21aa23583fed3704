import LintelSupport

/// A git submodule whose folder is empty, because the clone was made without it.
package struct MissingSubmodule: Sendable {
  package let path: String
  /// Its line of .gitmodules.
  package let location: Location
}

extension FileIndex {
  /// The submodules below the root that are not checked out, and not excluded.
  package func missingSubmodules() throws -> [MissingSubmodule] {
    // The root may be a folder of a larger checkout, and a submodule may have submodules.
    let above = Git.topLevel(above: root).flatMap { $0 == root ? nil : Path.relativePath(from: root, to: $0) }
    var pending = [""] + (above.map { [$0] } ?? [])
    var missing: [MissingSubmodule] = []
    while let folder = pending.popLast() {
      let file = Path.join(folder, ".gitmodules")
      guard Files.kind(at: Path.join(root, file)) == .file else { continue }
      for (number, line) in try TextFile(reading: file, in: root).text.lines.enumerated() {
        let sides = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
        guard sides.count == 2, sides[0] == "path" else { continue }
        let absolute = Path.normalized(Path.join(Path.join(root, folder), sides[1].filter { $0 != "\"" }))
        guard let path = absolute.flatMap({ Path.relative($0, to: root) }), kind(at: path) == .folder,
          path.count > folder.count || folder == above, !path.isEmpty, !isExcluded(path)
        else { continue }
        if try entries(of: path).isEmpty {
          missing.append(MissingSubmodule(path: path, location: Location(file, line: number + 1)))
        } else {
          pending.append(path)
        }
      }
    }
    return missing
  }
}
