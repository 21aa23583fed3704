import LintelSupport

extension FileIndex {
  /// The files and folders that a pattern from the root names. `**` leads only through the team's own folders.
  package func find(_ pattern: String) throws -> [String] {
    try expand(pattern, in: "", entering: isWalked).filter { !isExcluded($0) }
  }

  /// The files and folders that a pattern names, from a folder. No wildcard matches a hidden name.
  ///
  /// - Parameter mayEnter: Whether `**` may lead into a folder.
  package func expand(
    _ pattern: String,
    in folder: String,
    entering mayEnter: (String) -> Bool
  ) throws -> [String] {
    var components = Path.components(of: pattern).filter { $0 != "." }
    if components.last == "**" { components.append("*") }
    var paths = [folder]
    for (position, component) in components.enumerated() {
      if component == "**" {
        paths = try paths.flatMap { try folders(from: $0, entering: mayEnter) }
        let mayHaveDuplicates = components[..<position].contains("**")
        if paths.count > 1, mayHaveDuplicates { paths = paths.unique() }
        continue
      }
      let isLast = position == components.count - 1
      let name = NamePattern(component)
      paths = try paths.flatMap { parent in
        try children(of: parent, matching: name, foldersOnly: !isLast)
      }
    }
    return paths
  }

  /// Every file at or below a path, whatever git ignores. Hidden files are left out.
  package func files(
    at path: String,
    entering mayEnter: (String) -> Bool
  ) throws -> [String] {
    guard kind(at: path) == .folder else { return [path] }
    return try folders(from: path, entering: mayEnter).flatMap { folder in
      try entries(of: folder).compactMap { entry in
        guard entry.kind != .folder, !Self.isHidden(entry.name) else { return nil }
        let file = Path.join(folder, entry.name)
        return isFolder(entry, at: file) ? nil : file
      }
    }
  }

  private func children(
    of folder: String,
    matching name: NamePattern,
    foldersOnly: Bool
  ) throws -> [String] {
    if name.isExact {
      let path = Path.normalized(Path.join(folder, name.text)).flatMap(existing)
      guard let path else { return [] }
      return foldersOnly && kind(at: path) != .folder ? [] : [path]
    }
    guard kind(at: folder) == .folder else { return [] }
    return try entries(of: folder).compactMap { entry in
      guard name.matches(entry.name), !Self.isHidden(entry.name) else { return nil }
      let path = Path.join(folder, entry.name)
      guard foldersOnly else { return path }
      return isFolder(entry, at: path) && mayHoldSources(path) ? path : nil
    }
  }

  /// A folder and those below it. Each link is followed once, which ends a loop of links.
  private func folders(
    from top: String,
    entering mayEnter: (String) -> Bool
  ) throws -> [String] {
    guard kind(at: top) == .folder else { return [] }
    var found = [top]
    var followed: Set<String> = []
    var next = 0
    while next < found.count {
      let folder = found[next]
      next += 1
      for entry in try entries(of: folder) where entry.kind == .folder || entry.kind == .link {
        let path = Path.join(folder, entry.name)
        guard isFolder(entry, at: path), mayEnter(path) else { continue }
        if entry.kind == .link {
          let destination = Files.realPath(Path.join(root, path)) ?? root
          let origin = Files.realPath(Path.join(root, folder)) ?? root
          let leadsUpward = Path.isInside(origin, destination)
          guard !leadsUpward, followed.insert(destination).inserted else { continue }
        }
        found.append(path)
      }
    }
    return found
  }

  private func isFolder(_ entry: Files.Entry, at path: String) -> Bool {
    entry.kind == .folder || (entry.kind == .link && kind(at: path) == .folder)
  }
}
