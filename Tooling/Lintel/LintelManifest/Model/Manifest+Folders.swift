import LintelSupport

extension Manifest {
  /// The modules that are built on their own, which are all but the folder modules.
  package var targets: [Module] {
    hasFolderModules ? modules.filter { !$0.isFolder } : modules
  }

  package var hasFolderModules: Bool { !foldersByHost.isEmpty }

  /// The folder modules of a target, in the order of `modules`.
  package func folders(of host: Module) -> [Module] { foldersByHost[host] ?? [] }

  /// Whether it is a folder module, or has some.
  package func sharesTarget(_ module: Module) -> Bool { foldersByHost[module.host] != nil }

  /// Refuses a folder module whose files its host does not compile.
  func validateHosts() throws {
    for host in modules where !folders(of: host).isEmpty {
      let buildFolders = host.buildFolders
      let stray = folders(of: host).first { !host.compilesFiles(in: $0.path, buildFolders: buildFolders) }
      guard let folder = stray else { continue }
      let other = targets.first { $0.compilesFiles(in: folder.path) }
      let remedy = other.map { "Write 'part_of: \($0.name)', since that target does." }
      throw Failure(
        "\(folder.name) is part of \(host.name), which compiles no file in \(Path.display(folder.path))",
        remedy: remedy ?? "Add the folder to that target, correct the path, or remove 'part_of'.",
        at: folder.location)
    }
  }
}

extension Module {
  /// Whether its sources, as its entry or its build gives them, reach into a folder.
  package func compilesFiles(in folder: String) -> Bool {
    compilesFiles(in: folder, buildFolders: buildFolders)
  }

  /// The folders that hold a file of its build, at any depth.
  fileprivate var buildFolders: Set<String> {
    let parents = Set((build?.files ?? []).map(Path.parent))
    return Set(parents.flatMap(Path.ancestors))
  }

  fileprivate func compilesFiles(in folder: String, buildFolders: Set<String>) -> Bool {
    let isExcluded = exclude.contains { Path.ancestors(of: folder).contains(where: Glob($0).matches) }
    if isExcluded { return false }
    if let tests, Path.isInside(folder, tests.path) { return false }

    if let sources {
      return sources.contains { Path.isInside(folder, $0.path) || Path.isInside($0.path, folder) }
    }
    if claimsFolder, Path.isInside(folder, path) { return true }
    return buildFolders.contains(folder)
  }
}
