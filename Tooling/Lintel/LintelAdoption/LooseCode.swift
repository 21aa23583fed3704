import LintelManifest
import LintelSupport

/// Sorts out the Swift files that no target has: an app whose build is unknown, a package that did not dump, or scripts.
struct LooseCode {
  /// What is known of the repository around the files.
  struct Surroundings {
    /// The files and folders that targets have.
    let claims: [String]
    /// The folders of the packages that dump, and of those that do not.
    let packages: Set<String>
    let brokenPackages: [String]
    let features: FeaturePatterns
    /// The imports that no module answers.
    let imports: Set<String>
    /// Whether a build that has apps was read, so that code outside its targets is not built at all.
    let isBuildKnown: Bool
  }

  private(set) var drafts: [Draft] = []
  /// Files and folders that are not built, such as `LinuxMain.swift` beside a package's targets.
  private(set) var unbuilt: [String] = []
  private var folders: [String: (name: String, kind: String)] = [:]

  init(files: [String], in surroundings: Surroundings) {
    let aboveTargets = Set(surroundings.claims.flatMap { Path.ancestors(of: $0).dropFirst() } + [""])
    let unplaced = files.filter { !placeByConvention($0, in: surroundings, aboveTargets: aboveTargets) }
    let aboveModules = aboveTargets.union(folders.keys.flatMap { Path.ancestors(of: $0).dropFirst() })
    var atRoot: [String] = []
    var apps: Set<String> = []
    for file in unplaced {
      let parents = Array(Path.ancestors(of: Path.parent(of: file)))
      let own = parents.last { !aboveModules.contains($0) }
      if surroundings.isBuildKnown {
        let imported = parents.last { !aboveModules.contains($0) && surroundings.imports.contains(Path.name(of: $0)) }
        if let imported { apps.insert(imported) } else { unbuilt.append(own ?? file) }
      } else if let own {
        apps.insert(own)
      } else if Self.isBesideTargets(parents, packages: surroundings.packages)
        || surroundings.claims.contains(where: { Path.parent(of: $0) == parents[0] && $0.hasSuffix(".swift") })
      {
        unbuilt.append(file)
      } else if parents.count == 1 {
        atRoot.append(file)
      } else {
        apps.insert(parents[0])
      }
    }
    unbuilt = unbuilt.unique().sorted()
    for folder in apps where !Path.ancestors(of: folder).dropFirst().contains(where: apps.contains) {
      let name = Path.name(of: folder)
      folders[folder] = (name, name.words.contains("Tests") ? "test" : "app")
    }
    drafts = folders.sorted(on: \.key).map { folder, module in
      var entry = ModuleEntry(name: module.name, kind: module.kind, path: folder)
      entry.type = module.kind == "test" ? .test : .library
      return Draft(entry: entry)
    }
    guard !atRoot.isEmpty else { return }
    var entry = ModuleEntry(name: "Root", kind: "app", path: "")
    entry.sources = atRoot
    drafts.append(Draft(entry: entry))
  }

  /// Places a file of a package that did not dump, or of a folder that `--feature` names.
  private mutating func placeByConvention(_ file: String, in surroundings: Surroundings, aboveTargets: Set<String>)
    -> Bool
  {
    if let package = surroundings.brokenPackages.filter({ Path.isInside(file, $0) }).max(),
      let target = Self.conventionalTarget(of: file, in: package)
    {
      folders[target.folder] = (target.name, target.isTest ? "test" : "library")
      return true
    }
    guard let folder = surroundings.features.folder(above: Path.parent(of: file)), !aboveTargets.contains(folder),
      !surroundings.packages.contains(folder)
    else { return false }
    let tests = Path.join(folder, "Tests")
    let isTest = Path.isInside(file, tests)
    folders[isTest ? tests : folder] = (Path.name(of: folder) + (isTest ? "Tests" : ""), isTest ? "test" : "library")
    return true
  }

  private static func isBesideTargets(_ parents: [String], packages: Set<String>) -> Bool {
    parents.prefix(2).contains(where: packages.contains)
      && (parents.count == 1 || isTargetParent(parents[0]) || packages.contains(parents[0]))
  }

  private static func isTargetParent(_ folder: String) -> Bool { ["Sources", "Tests"].contains(Path.name(of: folder)) }

  /// The target that SwiftPM's default layout would give a file.
  private static func conventionalTarget(of file: String, in package: String) -> (
    folder: String, name: String, isTest: Bool
  )? {
    let names = Path.components(of: Path.relative(file, to: package) ?? "")
    guard names.count > 1, isTargetParent(names[0]) else { return nil }
    let parent = Path.join(package, names[0])
    let isTest = names[0] == "Tests"
    guard names.count == 2 else { return (Path.join(parent, names[1]), names[1], isTest) }
    return (parent, (package.isEmpty ? "Root" : Path.name(of: package)) + (isTest ? "Tests" : ""), isTest)
  }
}
