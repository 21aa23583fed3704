import LintelManifest
import LintelSupport

/// Sorts out the Swift files that no target has: an Xcode app, its extensions and tests, or a package that did not dump.
struct LooseCode {
  private(set) var drafts: [Draft] = []
  /// Files that lie beside a package's targets without being built, such as `LinuxMain.swift`.
  private(set) var excluded: [String] = []

  init(files: [String], claims: [String], survey: PackageSurvey, features: FeaturePatterns) {
    let claimed = Set(claims)
    let loose = files.filter { $0.hasSuffix(".swift") && !Path.lineage(of: $0).contains(where: claimed.contains) }
    let broken = survey.failures.map(\.folder)
    let packages = Set(survey.packageFolders)
    var folders: [String: (name: String, kind: StarterKind)] = [:]
    var unplaced: [String] = []
    for file in loose {
      if let package = broken.filter({ Path.isInside(file, $0) }).max(),
        let target = Self.conventionalTarget(of: file, in: package)
      {
        folders[target.folder] = (target.name, target.isTest ? .test : .library)
      } else if let folder = features.folder(above: Path.parent(of: file), ofModule: ""), !packages.contains(folder) {
        let tests = Path.join(folder, "Tests")
        let isTest = Path.isInside(file, tests)
        folders[isTest ? tests : folder] = (Path.name(of: folder) + (isTest ? "Tests" : ""), isTest ? .test : .library)
      } else {
        unplaced.append(file)
      }
    }
    let aboveModules = Set((claims + folders.keys).flatMap { Path.lineage(of: $0).dropFirst() } + [""])
    var atRoot: [String] = []
    var apps: Set<String> = []
    for file in unplaced {
      let parents = Array(Path.lineage(of: Path.parent(of: file)))
      if let own = parents.last(where: { !aboveModules.contains($0) }) {
        apps.insert(own)
      } else if parents.prefix(2).contains(where: packages.contains),
        parents.count == 1 || Self.isTargetParent(parents[0]) || packages.contains(parents[0])
      {
        excluded.append(Glob.escape(file))
      } else if parents.count == 1 {
        atRoot.append(file)
      } else {
        apps.insert(parents[0])
      }
    }
    for folder in apps where !Path.lineage(of: folder).dropFirst().contains(where: apps.contains) {
      let name = Path.name(of: folder)
      folders[folder] = (name, name.words.contains("Tests") ? .test : .app)
    }
    drafts = folders.sorted(on: \.key).map { folder, module in
      var entry = ModuleEntry(name: module.name, kind: module.kind.rawValue, path: folder)
      entry.type = module.kind == .test ? .test : .library
      return Draft(entry: entry)
    }
    if !atRoot.isEmpty {
      var entry = ModuleEntry(name: "Root", kind: StarterKind.app.rawValue, path: "")
      entry.sources = atRoot
      drafts.append(Draft(entry: entry))
    }
  }

  private static func isTargetParent(_ folder: String) -> Bool { ["Sources", "Tests"].contains(Path.name(of: folder)) }

  /// The target that SwiftPM's default layout would give a file.
  private static func conventionalTarget(of file: String, in package: String) -> (
    folder: String, name: String, isTest: Bool
  )? {
    let names = Path.components(of: Path.relative(file, to: package) ?? "")
    guard names.count > 1, isTargetParent(names[0]) else { return nil }
    let (parent, isTest) = (Path.join(package, names[0]), names[0] == "Tests")
    guard names.count == 2 else { return (Path.join(parent, names[1]), names[1], isTest) }
    return (parent, (package.isEmpty ? "Root" : Path.name(of: package)) + (isTest ? "Tests" : ""), isTest)
  }
}
