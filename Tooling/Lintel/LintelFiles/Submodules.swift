import LintelSupport

/// A git submodule whose files are not there, because the clone was made without it.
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
        guard !path.isEmpty, !isExcluded(path) else { continue }
        if try isMissing(submodule: path) {
          missing.append(MissingSubmodule(path: path, location: location))
        } else {
          pending.append(path)
        }
      }
    }
    return missing
  }

  private func isMissing(submodule path: String) throws -> Bool {
    guard let kind = kind(at: path) else {
      // The line may be left from a submodule that has been removed, which git then no longer has.
      return committed(among: [path]).contains(path)
    }
    guard kind == .folder else { return false }
    let isClone = self.kind(at: Path.join(path, ".git")) != nil
    if isClone { return try !hasContent(path) }
    // An archive has a submodule's files and no `.git`. A folder that git has emptied keeps hidden and ignored files.
    let hasFiles = try hasContent(path) { inner, isFolder in
      if Self.isHidden(Path.name(of: inner)) { return false }
      return !isWalked(path) || !isIgnored(inner, isFolder: isFolder)
    }
    return !hasFiles
  }

  /// The paths in a folder's .gitmodules that are inside the root, relative to the root.
  private func submodules(declaredIn folder: String) throws -> [(String, Location)] {
    let file = Path.join(folder, ".gitmodules")
    guard Files.kind(at: Path.join(root, file)) == .file else { return [] }
    let lines = try TextFile(reading: file, in: root).text.lines
    return lines.enumerated().compactMap { number, line in
      let sides = line.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard sides.count == 2, sides[0].asciiLowercased == "path" else { return nil }
      let unquoted = sides[1].filter { $0 != "\"" }
      let absolute = Path.normalized(Path.join(Path.join(root, folder), unquoted))
      let path = absolute.flatMap { Path.relative($0, to: root) }
      return path.map { ($0, Location(file, line: number + 1)) }
    }
  }
}
