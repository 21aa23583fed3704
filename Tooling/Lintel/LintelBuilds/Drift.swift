import LintelFiles
import LintelManifest
import LintelSupport

/// What the build files of a repository and the modules that modules.yaml lists disagree about.
package struct Drift {
  /// What makes modules.yaml follow the build.
  package enum Fix: Sendable {
    case declare(ModuleEntry)
    case drop(String)
  }

  package struct Difference: Sendable {
    package let location: Location
    package let module: Module?
    package let target: String
    package let message: String
    package var fix: Fix?
  }

  package private(set) var differences: [Difference] = []
  private let manifest: Manifest
  private let survey: BuildSurvey
  /// What each target is in modules.yaml, by its name in the survey.
  private var scopes: [String: SourceScope] = [:]
  /// The modules that some target stands for.
  private var matched: Set<Module> = []
  /// The ids of the modules that each system builds.
  private var moduleIDs: [BuildSystem: Set<Int>] = [:]

  package init(of manifest: Manifest, in index: FileIndex) throws {
    self.manifest = manifest
    let systems: [BuildSystem] = [.swiftpm, .cocoapods, .bazel, .tuist, .xcodegen, .xcode]
    let detection = try BuildDetection(in: index)
    survey = try BuildSurvey(of: detection.entries(for: systems), in: index)
    // A manifest that cannot be read has not been compared, which must not look like agreement.
    if let broken = survey.brokenPackages.first { throw broken.failure }
    matchTargets()
    for found in survey.modules {
      if let scope = scopes[found.name] { moduleIDs[found.target.system, default: []].insert(scope.module.id) }
    }
    let compared = zip(survey.modules, survey.entries(in: index)).filter { found, _ in
      let isUnbuilt = found.target.files.allSatisfy { Path.ancestors(of: $0).contains(where: manifest.unbuilt.match) }
      return scopes[found.name].map(\.module.claimsFolder) ?? (!isUnbuilt || found.target.system == .swiftpm)
    }
    guard !compared.isEmpty else {
      throw Failure(
        "--drift has nothing to compare: "
          + (survey.modules.isEmpty ? "no build file here has a target" : "every target is discovered"),
        remedy:
          "Leave --drift out. It is for modules that are both listed in modules.yaml and declared in a build file.")
    }
    for (found, entry) in compared {
      differences += scopes[found.name].map { compare(found, with: $0) } ?? [difference(forNew: found, entry: entry)]
    }
    // What lies in a submodule that is not checked out, or in a project that Tuist has not described, is unknown.
    let described = Set(survey.modules.flatMap { [$0.target.project, Path.parent(of: $0.target.project)] })
    let unknown = try index.missingSubmodules().map(\.path) + detection.tuistProjects.filter { !described.contains($0) }
    differences += goneModules(in: index).filter { difference in
      !unknown.contains { Path.isInside(difference.module?.path ?? "", $0) }
    }
  }

  private mutating func matchTargets() {
    let byImportName = Dictionary(grouping: manifest.modules, by: \.importName)
    let byPath = Dictionary(grouping: manifest.modules.filter(\.claimsFolder), by: \.path)
    let byTests = Dictionary(manifest.modules.compactMap { module in module.tests.map { ($0.path, module) } }) {
      first, _ in first
    }
    for found in survey.modules {
      let target = found.target
      let rivals =
        byImportName[target.moduleName, default: []] + byImportName[Module.importName(for: target.name), default: []]
      let module = rivals.first { module in
        if let build = module.build, build.isSame(as: target) { return true }
        return target.system == .swiftpm ? module.path == target.folder : Path.isInside(target.folder, module.path)
      }
      if let module { scopes[found.name] = SourceScope(module) }
      guard module == nil, target.type == .test else { continue }
      let subject = Path.ancestors(of: target.folder).prefix(target.system == .swiftpm ? 1 : .max).compactMap {
        byTests[$0]
      }.first
      scopes[found.name] = subject.map { SourceScope($0, isTestFolder: true) }
    }
    matched = Set(scopes.values.map(\.module))
    // A module that was named after its folder stands for the apps and tests in it, and for one library.
    for found in survey.modules where scopes[found.name] == nil && found.target.system != .swiftpm {
      guard let module = Path.ancestors(of: found.target.folder).compactMap({ byPath[$0]?.first }).first,
        matched.insert(module).inserted || found.target.type != .library
      else { continue }
      scopes[found.name] = SourceScope(module)
    }
  }

  private func difference(forNew found: DiscoveredModule, entry: ModuleEntry) -> Difference {
    let target = found.target
    var entry = entry
    let names = found.requirements.filter { !$0.isUnresolved }.flatMap(\.names)
    entry.dependencies = names.map { scopes[$0]?.module.name ?? $0 }.unique()
    entry.externals = target.externals.filter { name in manifest.modules.contains { $0.importName == name } }
    return Difference(
      location: target.location, module: nil, target: target.name,
      message: "\(target.location.file) has the target \(target.name), and modules.yaml has no such module there",
      fix: .declare(entry))
  }

  private func compare(_ found: DiscoveredModule, with scope: SourceScope) -> [Difference] {
    let module = scope.module
    let name = found.target.name
    let file = found.target.location.file
    // Xcode's apps and tests link much that they never import.
    guard found.target.linking != .implicit || module.type == .library && found.target.type == .library else {
      return []
    }
    let own =
      scope.isTestFolder ? module.testDependencies : module.dependencies + (scope.isTest ? module.testDependencies : [])
    let listed = Set(own.map(\.module) + [module.id] + (scope.isTestFolder ? module.dependencies.map(\.module) : []))
    let products = found.requirements.filter { !$0.isImplied }.map { $0.names.compactMap { scopes[$0]?.module } }.filter
    { !$0.isEmpty }
    let unlisted = products.filter { !$0.contains { listed.contains($0.id) } }.map { product in
      Difference(
        location: module.location, module: module, target: product[0].name,
        message: "\(name) depends on \(product[0].name) in \(file), but not in modules.yaml")
    }
    // Where a build links more than it lists, and for a module that no build file has, modules.yaml may say more.
    guard found.target.linking == .direct || (found.target.system == .swiftpm && found.target.linking != .implicit)
    else { return unlisted }
    let built = Set(found.requirements.flatMap(\.names).compactMap { scopes[$0]?.module.id })
    let unbuilt = own.filter {
      !built.contains($0.module) && moduleIDs[found.target.system]?.contains($0.module) == true
    }.map { entry in
      let target = manifest.modules[entry.module].name
      return Difference(
        location: entry.location, module: module, target: target,
        message: "\(name) depends on \(target) in modules.yaml, but not in \(file)")
    }
    return unlisted + unbuilt
  }

  /// A module outside every package and project, such as a folder of scripts, has no build file to agree with.
  private func goneModules(in index: FileIndex) -> [Difference] {
    let packages = survey.sources.filter { $0.system == .swiftpm }.map(\.path)
    let projects = survey.sources.filter { $0.system != .swiftpm && $0.system != .cocoapods }
      .map { $0.system == .bazel ? $0.path : Path.parent(of: $0.path) }
    let builtFolders = Set(
      survey.modules.flatMap(\.target.files).map(Path.parent).unique().flatMap { Path.ancestors(of: $0) })
    return manifest.modules.filter { !matched.contains($0) && !$0.isDiscovered }.compactMap { module in
      let package = packages.first { package in
        ["Sources", "Tests"].contains { Path.isInside(module.path, Path.join(Path.parent(of: package), $0)) }
      }
      let isLibrary = module.type == .library && module.kind.name != "app" && module.sources?.isEmpty != true
      let isInProject = projects.contains { Path.isInside(module.path, $0) }
      let isDeleted = index.kind(at: module.path) == nil
      guard package != nil || isDeleted || (isInProject && isLibrary && !builtFolders.contains(module.path)) else {
        return nil
      }
      return Difference(
        location: module.location, module: module, target: module.name,
        message: "modules.yaml has \(module.name), and \(package ?? "the build") has no such target",
        fix: .drop(module.name))
    }
  }
}
