import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport

/// The modules that `init` lists under `modules`, as it completes their entries.
struct ListedModules {
  var drafts: [ModuleDraft]

  /// Renames the later of two modules with one name, such as targets of two packages, or a target and a folder.
  mutating func makeNamesUnique(beside discovered: [DiscoveredModule]) {
    let targetNames = drafts.compactMap(\.found?.target.name)
    let reserved = Set(targetNames.map { Module.importName(for: $0) })
    var taken = Set(discovered.map { Module.importName(for: $0.name) })
    for index in drafts.indices {
      let target = drafts[index].found?.target
      // An entry with a discovered module's name adds to that module, which is right where the two are one.
      if let target, let same = discovered.first(where: { $0.target.isSame(as: target) }) {
        drafts[index].entry.name = same.name
        continue
      }
      let own = target?.name ?? drafts[index].entry.name
      let parent = target?.project ?? Path.parent(of: drafts[index].path)
      let place = Path.name(of: parent)
      let name = UniqueName.choose(own, place: place.isEmpty ? "App" : place) { candidate in
        if taken.contains(candidate) { return true }
        guard target != nil else {
          // A folder with no target must not capture the imports of a target or of Apple's frameworks.
          return reserved.contains(candidate) || PlatformModules.contains(candidate)
        }
        return reserved.contains(candidate) && candidate != Module.importName(for: own)
      }
      taken.insert(Module.importName(for: name))
      drafts[index].entry.name = name
      drafts[index].entry.importAs = target.flatMap {
        Module.importName(for: name) == $0.moduleName ? nil : $0.moduleName
      }
    }
  }

  /// Gives each module its kind. No entry says it, since that would override a later edit to `assign`.
  mutating func assignKinds(by manifest: Manifest) {
    for (index, draft) in drafts.enumerated() {
      let assigned = manifest.assignment(name: draft.entry.name, path: draft.path, type: draft.entry.type)
      let kind = assigned.kind?.name ?? "library"
      // Code outside any target stays an app, until something turns out to import it.
      let staysApp = kind == "library" && draft.entry.kind == "app"
      if !staysApp { drafts[index].entry.kind = kind }
      drafts[index].kindByPattern = kind
      drafts[index].entry.isKindAssigned = true
    }
  }

  /// The modules that need this kind and get another from the patterns, so that `assign` has to name them.
  func namesToAssign(to kind: String) -> [String] {
    let exceptions = drafts.filter { $0.entry.kind == kind && $0.kindByPattern != kind }
    return exceptions.map(\.entry.name)
  }

  /// - Parameter scanned: The imports of each module, or nothing before they have been read.
  mutating func declareDependencies(
    given scanned: [ScannedModule],
    among targets: [DiscoveredModule]
  ) {
    var names: [String: String] = [:]
    for draft in drafts {
      if let found = draft.found { names[found.name] = draft.entry.name }
    }
    let inPackages = Set(names.values)
    let draftNames = drafts.map { Module.importName(for: $0.entry.name) }
    let importNames = Set(targets.map(\.target.moduleName) + draftNames)
    for (index, draft) in drafts.enumerated() {
      let imports = scanned.isEmpty ? [] : scanned[index].distinctImports
      let imported = imports.compactMap(\.target?.name)
      let used = imported.filter { $0 != draft.entry.name }.unique()
      func listed(by found: DiscoveredModule) -> [String] {
        found.requirements.flatMap { requirement in
          // A product of several targets is listed as those of them that the code uses.
          let all = requirement.names.compactMap { names[$0] }
          return all.contains(where: used.contains) ? all.filter(used.contains) : all
        }.unique()
      }
      // A package cannot name a module that is in no package, so only its imports show that dependency.
      let sourceImports = imports.filter { !$0.scope.isTestFolder }
      let usedBySources = sourceImports.compactMap(\.target?.name)
      let linking = draft.found?.target.linking
      let listsDependencies = linking == .direct || linking == .transitive
      let unlisted = used.filter { !listsDependencies || !inPackages.contains($0) }.sorted()
      let fromBuild = draft.found.map(listed) ?? []
      let dependencies = (fromBuild + unlisted.filter(usedBySources.contains)).unique()
      drafts[index].entry.dependencies = dependencies
      let forTests = (draft.tests.map(listed) ?? []) + unlisted
      drafts[index].entry.testDependencies = forTests.unique().filter {
        $0 != draft.entry.name && !dependencies.contains($0)
      }
      // Only an outside module that has the name of one of the repository's needs to be told apart.
      let externals = [draft.found, draft.tests].flatMap { $0?.target.externals ?? [] }
      drafts[index].entry.externals = externals.unique().filter(importNames.contains)
    }
    turnImportedAppsIntoLibraries(given: scanned)
  }

  private mutating func turnImportedAppsIntoLibraries(given scanned: [ScannedModule]) {
    let imported = scanned.filter { !$0.module.isFolder }.flatMap { module in
      module.distinctImports
        .filter { !$0.scope.isTest && $0.target !== module.module }
        .compactMap(\.target?.name)
    }
    let shipped = drafts.filter { $0.entry.type != .test && $0.entry.type != .plugin }
    let needed = Set(imported + shipped.flatMap(\.entry.dependencies))
    for (index, draft) in drafts.enumerated() where draft.entry.kind == "app" {
      // The module that gathers all features is there to be imported by the app.
      let isUmbrella = draft.kindByPattern == "app" && draft.entry.type != .executable
      guard needed.contains(draft.entry.name), !isUmbrella else { continue }
      drafts[index].entry.kind = "library"
    }
  }
}
