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
    let top = Git.topLevel(above: root) ?? root
    let outerCheckout = top == root ? nil : Path.relativePath(from: root, to: top)
    var pending = ["", outerCheckout].compactMap { $0 }
    var missing: [MissingSubmodule] = []
    while let folder = pending.popLast() {
      for (path, location) in try submodules(declaredIn: folder) {
        // A path that leads back up would make this loop run for ever.
        guard path.count > folder.count || folder == outerCheckout else { continue }
        guard !path.isEmpty, kind(at: path) == .folder, !isExcluded(path) else { continue }
        if try entries(of: path).isEmpty {
          missing.append(MissingSubmodule(path: path, location: location))
        } else {
          pending.append(path)
        }
      }
    }
    return missing
  }

  /// The paths in a folder's .gitmodules that are inside the root, relative to the root.
  private func submodules(declaredIn folder: String) throws -> [(String, Location)] {
    let file = Path.join(folder, ".gitmodules")
    guard Files.kind(at: Path.join(root, file)) == .file else { return [] }
    let lines = try TextFile(reading: file, in: root).text.lines
    return lines.enumerated().compactMap { number, line in
      let sides = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard sides.count == 2, sides[0] == "path" else { return nil }
      let unquoted = sides[1].filter { $0 != "\"" }
      let absolute = Path.normalized(Path.join(Path.join(root, folder), unquoted))
      let path = absolute.flatMap { Path.relative($0, to: root) }
      return path.map { ($0, Location(file, line: number + 1)) }
    }
  }
}
