import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport

/// The modules that `init` lists under `modules`, as it completes their entries.
struct Listing {
  var drafts: [Draft]

  /// Two packages may each have a target of one name, and a loose folder may have any. The later ones are renamed.
  mutating func makeNamesUnique(beside discovered: [DiscoveredModule]) {
    let wanted = Set(drafts.compactMap(\.found).map { Module.importName(for: $0.target.name) })
    var taken = Set(discovered.map { Module.importName(for: $0.name) })
    for index in drafts.indices {
      let target = drafts[index].found?.target
      // An entry with a discovered module's name adds to that module, which is right where the two are one.
      if let target, let twin = discovered.first(where: { $0.target.isSame(as: target) }) {
        drafts[index].entry.name = twin.name
        continue
      }
      let own = target?.name ?? drafts[index].entry.name
      let place = Path.name(of: target?.project ?? Path.parent(of: drafts[index].path))
      let name = UniqueName.choose(own, place: place.isEmpty ? "App" : place) { candidate in
        let isOwn = candidate == Module.importName(for: own)
        // A loose folder is not what importers of Apple's framework or of a target mean.
        return taken.contains(candidate) || (wanted.contains(candidate) && (target == nil || !isOwn))
          || (target == nil && PlatformModules.contains(candidate))
      }
      taken.insert(Module.importName(for: name))
      drafts[index].entry.name = name
      drafts[index].entry.importAs = target.flatMap {
        Module.importName(for: name) == $0.moduleName ? nil : $0.moduleName
      }
    }
  }

  /// Writes out what `assign` gives each module, so that its entry says what it is.
  mutating func assignKinds(by manifest: Manifest) {
    let assignments = drafts.map { manifest.assignment(name: $0.entry.name, path: $0.path, type: $0.entry.type) }
    let groupSizes = Dictionary(grouping: assignments.compactMap(\.group)) { $0 }.mapValues(\.count)
    for (index, assignment) in assignments.enumerated() {
      let kind = assignment.kind?.name ?? "library"
      // Loose code is an app, until something turns out to import it.
      if kind != "library" || drafts[index].entry.kind != "app" { drafts[index].entry.kind = kind }
      drafts[index].entry.group = assignment.group.flatMap { groupSizes[$0] == 1 ? nil : $0 }
    }
  }

  /// - Parameter scanned: The imports of each module, or nothing before they have been read.
  mutating func declareDependencies(given scanned: [ScannedModule], among targets: [DiscoveredModule]) {
    var names: [String: String] = [:]
    for draft in drafts {
      if let found = draft.found { names[found.name] = draft.entry.name }
    }
    let inPackages = Set(names.values)
    let importNames = Set(targets.map(\.target.moduleName) + drafts.map { Module.importName(for: $0.entry.name) })
    for (index, draft) in drafts.enumerated() {
      let imports = scanned.isEmpty ? [] : scanned[index].distinctImports
      let used = imports.compactMap(\.target?.name).filter { $0 != draft.entry.name }.unique()
      func listed(by found: DiscoveredModule) -> [String] {
        found.requirements.flatMap { requirement in
          // A product of several targets is listed as those of them that the code uses.
          let all = requirement.names.compactMap { names[$0] }
          return all.contains(where: used.contains) ? all.filter(used.contains) : all
        }.unique()
      }
      // A package cannot name a module that is in no package, so only its imports tell of that edge.
      let fromSources = imports.filter { !$0.scope.isTestFolder }.compactMap(\.target?.name)
      let isRead = draft.found?.target.linking == .direct || draft.found?.target.linking == .transitive
      let unlisted = used.filter { !isRead || !inPackages.contains($0) }.sorted()
      let dependencies = ((draft.found.map(listed) ?? []) + unlisted.filter(fromSources.contains)).unique()
      drafts[index].entry.dependencies = dependencies
      drafts[index].entry.testDependencies = ((draft.tests.map(listed) ?? []) + unlisted).unique().filter {
        $0 != draft.entry.name && !dependencies.contains($0)
      }
      // Only an outside module that has the name of one of the repository's needs to be told apart.
      let externals = [draft.found, draft.tests].flatMap { $0?.target.externals ?? [] }
      drafts[index].entry.externals = externals.unique().filter(importNames.contains)
    }
    let imported = scanned.flatMap { module in
      module.distinctImports.filter { !$0.scope.isTest && $0.target !== module.module }.compactMap(\.target?.name)
    }
    let needed = Set(
      imported + drafts.filter { $0.entry.type != .test && $0.entry.type != .plugin }.flatMap(\.entry.dependencies))
    for (index, draft) in drafts.enumerated() where draft.entry.kind == "app" && needed.contains(draft.entry.name) {
      drafts[index].entry.kind = "library"
    }
  }
}
