import LintelBuilds
import LintelFiles
import LintelSupport

/// Finds the folders of targets beside each Project.swift.
struct TuistFolders {
  /// Folders whose Swift is generated, or only there to keep the folder in git.
  private static let skippedNames: Set<String> = ["Derived", "Resources"]

  private(set) var folders: [TuistFolder] = []
  private let index: FileIndex
  private let imports: Set<String>
  private let swiftFolders: Set<String>
  /// The projects and the folders that manifests name, which no search may enter.
  private var taken: Set<String>

  /// - Parameter files: The Swift files that are in no target yet.
  init(
    projects: [String],
    files: [String],
    imports: Set<String>,
    in index: FileIndex
  ) throws {
    self.index = index
    self.imports = imports
    swiftFolders = Set(files.flatMap { Path.ancestors(of: Path.parent(of: $0)) })
    taken = Set(projects)
    for project in projects {
      let manifest = Path.join(project, "Project.swift")
      let outline = PackageOutline(try index.buildText(of: manifest), file: manifest)
      for (name, sources) in outline.targetsWithSources {
        let written = sources.map(Self.folder(of:))
        let paths = written.compactMap { Path.normalized(Path.join(project, $0)) }
        guard let path = paths.first(where: swiftFolders.contains) else { continue }
        guard taken.insert(path).inserted else { continue }
        folders.append(TuistFolder(base: path, targetName: name))
      }
      try search(project, projectName: outline.firstName)
    }
  }

  /// The part of a pattern before its first wildcard.
  private static func folder(of pattern: String) -> String {
    let fixed = Path.components(of: pattern).prefix { !Glob.isPattern($0) }
    return fixed.joined(separator: "/")
  }

  private mutating func search(_ base: String, projectName: String?) throws {
    for child in try children(of: base) {
      let name = Path.name(of: child)
      let holdsOthers = taken.contains { Path.isInside($0, child) }
      if TuistFolder.isRole(name), !holdsOthers {
        // In `Sources/Kit` beside `Tests/KitTests`, the modules lie below the role.
        if try hasFolderForEachModule(base) && !hasFiles(child) {
          folders += try children(of: child).map { TuistFolder(base: $0) }
        } else {
          folders.append(TuistFolder(base: base, role: name, projectName: projectName))
        }
      } else if try holdsOthers || (!hasFiles(child) && holdsModules(child)) {
        try search(child, projectName: nil)
      } else {
        folders.append(TuistFolder(base: child))
      }
    }
  }

  private func hasFolderForEachModule(_ base: String) throws -> Bool {
    let sources = Path.join(base, "Sources")
    guard swiftFolders.contains(sources), try !hasFiles(sources),
      !imports.contains(where: { !base.isEmpty && $0.contains(Path.name(of: base)) })
    else { return false }
    let names = try children(of: sources).map(Path.name)
    let imported = names.filter(imports.contains)
    if base.isEmpty { return !imported.isEmpty }
    return imported.contains { swiftFolders.contains(Path.join(base, "Tests/\($0)Tests")) }
  }

  /// Whether a folder has `Sources` in it or one level down, as `Targets` has, or folders that code imports.
  private func holdsModules(_ folder: String) throws -> Bool {
    let inner = try children(of: folder)
    let names = try (inner + inner.flatMap(children)).map(Path.name)
    let isImported = imports.contains(Path.name(of: folder))
    let hasSources = names.prefix(isImported ? inner.count : .max).contains {
      TuistFolder.sourceRoles.contains($0.asciiLowercased)
    }
    if hasSources { return true }
    return !isImported && names.prefix(inner.count).contains(where: imports.contains)
  }

  private func hasFiles(_ folder: String) throws -> Bool {
    try index.entries(of: folder).contains { $0.name.hasSuffix(".swift") }
  }

  private func children(of folder: String) throws -> [String] {
    let names = try index.entries(of: folder).map(\.name)
    let paths = names.filter { !Self.skippedNames.contains($0) }.map { Path.join(folder, $0) }
    return paths.filter { swiftFolders.contains($0) && !taken.contains($0) }
  }
}
