import LintelManifest
import LintelSupport

/// Sorts out the Swift files that no target has: an app whose build is unknown, a package that did not dump, or scripts.
struct UnassignedCode {
  /// What is known of the repository around the files.
  struct Context {
    /// The files and folders that targets have.
    let ownedPaths: [String]
    /// The folders of the packages that dump, and of those that do not.
    let packages: Set<String>
    let brokenPackages: [String]
    let features: FeaturePatterns
    /// The imported names that no module provides.
    let imports: Set<String>
    /// Whether a build that has apps was read, so that code outside its targets is not built at all.
    let isBuildKnown: Bool
  }

  private(set) var drafts: [ModuleDraft] = []
  /// Files and folders that are not built, such as `LinuxMain.swift` beside a package's targets.
  private(set) var unbuilt: [String] = []
  private var folders: [String: (name: String, kind: String)] = [:]

  init(files: [String], in context: Context) {
    let aboveTargets = Set(context.ownedPaths.flatMap(Self.foldersAbove) + [""])
    let unplaced = files.filter {
      !placeByConvention($0, in: context, aboveTargets: aboveTargets)
    }
    let aboveModules = aboveTargets.union(folders.keys.flatMap(Self.foldersAbove))
    var atRoot: [String] = []
    var apps: Set<String> = []
    for file in unplaced {
      let parents = Array(Path.ancestors(of: Path.parent(of: file)))
      let freeFolders = parents.filter { !aboveModules.contains($0) }
      let own = freeFolders.last
      if context.isBuildKnown {
        let imported = freeFolders.last { context.imports.contains(Path.name(of: $0)) }
        if let imported { apps.insert(imported) } else { unbuilt.append(own ?? file) }
      } else if let own {
        apps.insert(own)
      } else if Self.isBesideTargets(parents, in: context) {
        unbuilt.append(file)
      } else if parents.count == 1 {
        atRoot.append(file)
      } else {
        apps.insert(parents[0])
      }
    }
    unbuilt = unbuilt.unique().sorted()
    for folder in apps where !Self.foldersAbove(folder).contains(where: apps.contains) {
      let name = Path.name(of: folder)
      folders[folder] = (name, name.words.contains("Tests") ? "test" : "app")
    }
    drafts = folders.sorted(on: \.key).map { folder, module in
      var entry = ModuleEntry(name: module.name, kind: module.kind, path: folder)
      entry.type = module.kind == "test" ? .test : .library
      return ModuleDraft(entry: entry)
    }
    guard !atRoot.isEmpty else { return }
    var entry = ModuleEntry(name: "Root", kind: "app", path: "")
    entry.sources = atRoot
    drafts.append(ModuleDraft(entry: entry))
  }

  /// Places a file of a package that did not dump, or of a folder that `--feature` names.
  private mutating func placeByConvention(
    _ file: String,
    in context: Context,
    aboveTargets: Set<String>
  ) -> Bool {
    let packages = context.brokenPackages.filter { Path.isInside(file, $0) }
    if let innermost = packages.max(),
      let target = Self.conventionalTarget(of: file, in: innermost)
    {
      folders[target.folder] = (target.name, target.isTest ? "test" : "library")
      return true
    }
    guard let folder = context.features.folder(above: Path.parent(of: file)),
      !aboveTargets.contains(folder),
      !context.packages.contains(folder)
    else { return false }
    let tests = Path.join(folder, "Tests")
    let name = Path.name(of: folder)
    if Path.isInside(file, tests) {
      folders[tests] = (name + "Tests", "test")
    } else {
      folders[folder] = (name, "library")
    }
    return true
  }

  private static func foldersAbove(_ path: String) -> [String] {
    Array(Path.ancestors(of: path).dropFirst())
  }

  /// Whether a file lies among a package's targets, or beside a Swift file that a target has.
  ///
  /// - Parameter parents: The folders above the file, deepest first.
  private static func isBesideTargets(
    _ parents: [String],
    in context: Context
  ) -> Bool {
    let folder = parents[0]
    let packages = context.packages
    if packages.contains(folder) { return true }
    let isBelowPackage = parents.count > 1 && packages.contains(parents[1])
    if isBelowPackage, isTargetParent(folder) { return true }
    return context.ownedPaths.contains {
      Path.parent(of: $0) == folder && $0.hasSuffix(".swift")
    }
  }

  private static func isTargetParent(_ folder: String) -> Bool {
    ["Sources", "Tests"].contains(Path.name(of: folder))
  }

  /// The target that SwiftPM's default layout would give a file.
  private static func conventionalTarget(
    of file: String,
    in package: String
  ) -> (folder: String, name: String, isTest: Bool)? {
    let names = Path.components(of: Path.relative(file, to: package) ?? "")
    guard names.count > 1, isTargetParent(names[0]) else { return nil }
    let parent = Path.join(package, names[0])
    let isTest = names[0] == "Tests"
    guard names.count == 2 else { return (Path.join(parent, names[1]), names[1], isTest) }
    let packageName = package.isEmpty ? "Root" : Path.name(of: package)
    return (parent, isTest ? packageName + "Tests" : packageName, isTest)
  }
}
