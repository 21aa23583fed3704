import LintelBuilds
import LintelFiles
import LintelSupport

/// A folder of Swift files that is taken for one of Tuist's targets, such as `Projects/Feature/Cards/Interface`.
struct TuistFolder {
  static let sourceRoles: Set<String> = ["", "sources", "source", "src", "implementation", "impl", "live"]
  static let otherRoles: Set<String> = Set(
    (StarterPolicy.Role.interface + StarterPolicy.Role.testing + StarterPolicy.Role.example + ["API"]).map(
      \.asciiLowercased))

  /// The folder that is named after the module, here `Projects/Feature/Cards`.
  let base: String
  /// The folder inside it, here `Interface`, or nothing.
  var role: String = ""
  /// The name that Project.swift gives to the project, if `base` is the project's own folder.
  var projectName: String?
  /// The name of the target, where Project.swift writes out both that and this folder.
  var targetName: String?

  var name: String { Path.name(of: base) }
  var path: String { Path.join(base, role) }
  var isSources: Bool { Self.sourceRoles.contains(role.asciiLowercased) }
  var isTests: Bool {
    role.hasSuffix("Tests") || name.hasSuffix("Tests") || Path.name(of: Path.parent(of: base)) == "Tests"
  }
  /// What its module's name usually ends in.
  var ending: String { isSources ? (isTests && !name.hasSuffix("Tests") ? "Tests" : "") : role.capitalizedFirst }
  /// The pattern of the folders that are named as it is.
  var family: String { Path.join(Path.join(Glob.escape(Path.parent(of: base)), "{name}"), role) }

  static func isRole(_ name: String) -> Bool {
    let word = name.asciiLowercased
    return sourceRoles.contains(word) || otherRoles.contains(word)
      || ["tests", "unittests", "uitests", "snapshottests"].contains(word)
  }
}

/// Finds the folders of targets beside each Project.swift.
struct TuistFolders {
  /// Folders whose Swift is generated, or only there to keep the folder in git.
  private static let passedOver: Set<String> = ["Derived", "Resources"]

  private(set) var folders: [TuistFolder] = []
  private let index: FileIndex
  private let imports: Set<String>
  private let swiftFolders: Set<String>
  /// The projects and the folders that manifests name, which no search may enter.
  private var taken: Set<String>

  /// - Parameter files: The Swift files that are in no target yet.
  init(projects: [String], files: [String], imports: Set<String>, in index: FileIndex) throws {
    self.index = index
    self.imports = imports
    swiftFolders = Set(files.flatMap { Path.ancestors(of: Path.parent(of: $0)) })
    taken = Set(projects)
    for project in projects {
      let manifest = Path.join(project, "Project.swift")
      let outline = PackageOutline(try index.buildText(of: manifest), file: manifest)
      for (name, sources) in outline.targetsWithSources {
        let named = sources.compactMap { Path.normalized(Path.join(project, Self.folder(of: $0))) }
        guard let path = named.first(where: swiftFolders.contains), taken.insert(path).inserted else { continue }
        folders.append(TuistFolder(base: path, targetName: name))
      }
      try search(project, projectName: outline.firstName)
    }
  }

  /// The part of a pattern before its first wildcard.
  private static func folder(of pattern: String) -> String {
    Path.components(of: pattern).prefix { !Glob.isPattern($0) }.joined(separator: "/")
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
    let tested = names.filter { imports.contains($0) && swiftFolders.contains(Path.join(base, "Tests/\($0)Tests")) }
    return !tested.isEmpty || (base.isEmpty && names.contains(where: imports.contains))
  }

  /// Whether a folder has `Sources` in it or one level down, as `Targets` has, or folders that code imports.
  private func holdsModules(_ folder: String) throws -> Bool {
    let inner = try children(of: folder)
    let names = try (inner + inner.flatMap(children)).map(Path.name)
    let isImported = imports.contains(Path.name(of: folder))
    return names.prefix(isImported ? inner.count : .max).contains {
      TuistFolder.sourceRoles.contains($0.asciiLowercased)
    }
      || (!isImported && names.prefix(inner.count).contains(where: imports.contains))
  }

  private func hasFiles(_ folder: String) throws -> Bool {
    try index.entries(of: folder).contains { $0.name.hasSuffix(".swift") }
  }

  private func children(of folder: String) throws -> [String] {
    let names = try index.entries(of: folder).map(\.name).filter { !Self.passedOver.contains($0) }
    return names.map { Path.join(folder, $0) }.filter { swiftFolders.contains($0) && !taken.contains($0) }
  }
}
