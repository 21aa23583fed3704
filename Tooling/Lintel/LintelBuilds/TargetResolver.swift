import LintelManifest
import LintelSupport

/// Turns the targets of all readers into modules: it merges duplicates, names each module, and resolves references.
struct TargetResolver {
  private(set) var modules: [DiscoveredModule] = []
  private(set) var layouts: [String: PackageLayout] = [:]
  private var declarations: [TargetDeclaration] = []
  private var indices: [TargetKey: [Int]] = [:]

  init(_ found: [TargetDeclaration]) {
    addMergingDuplicates(found)
    for (index, declaration) in declarations.enumerated() {
      for key in declaration.keys where indices[key]?.last != index {
        indices[key, default: []].append(index)
      }
    }
    let names = uniqueNames()
    let allIndices = Array(declarations.indices)
    let resolved = allIndices.parallelMap(minimum: 256) { [self] index in
      declarations[index].references.map { targets(of: $0, from: index) }
    }
    for (index, groups) in resolved.enumerated() { shareAliases(of: index, with: groups) }
    modules = allIndices.map { module(at: $0, dependencies: resolved[$0], names: names) }
    for (name, declaration) in zip(names, declarations) { layouts[name] = declaration.layout }
  }

  /// A package and an Xcode project over one folder, or two variants of one project, give each module once.
  private mutating func addMergingDuplicates(_ found: [TargetDeclaration]) {
    var indicesByName: [String: [Int]] = [:]
    // Two targets of one project are never one module, even with the same name and files.
    var projects: [Set<String>] = []
    for declaration in found {
      let target = declaration.target
      let origin = target.system.rawValue + " " + target.project
      let duplicate = indicesByName[target.moduleName]?.first { index in
        guard !projects[index].contains(origin) else { return false }
        let other = declarations[index].target
        guard other.partOf == nil, target.partOf == nil else { return false }
        if other.system == target.system, other.name != target.name { return false }
        return !Set(other.files).isDisjoint(with: target.files)
      }
      guard let duplicate else {
        indicesByName[target.moduleName, default: []].append(declarations.count)
        declarations.append(declaration)
        projects.append([origin])
        continue
      }
      projects[duplicate].insert(origin)
      declarations[duplicate].merge(declaration)
    }
  }

  /// A module is named as code imports it. Modules that share that name get their target's name, or their project's too.
  private func uniqueNames() -> [String] {
    let wanted = declarations.map(\.target).map { target in
      // In SwiftPM and Bazel the target's name is the one that people use, so `bank-sandbox` keeps its hyphen.
      if target.system == .swiftpm { return target.name }
      guard target.system == .bazel else { return target.moduleName }
      let isDerivedFromName = Module.importName(for: target.name) == target.moduleName
      return isDerivedFromName ? target.name : target.moduleName
    }
    // A folder gives way to a target of a build, so that a new folder renames no target.
    let isFolder = declarations.map { $0.target.system == .folders }
    let built = Set(zip(wanted, isFolder).filter { !$1 }.map { Module.importName(for: $0.0) })
    let givesWay = zip(wanted, isFolder).map { $1 && built.contains(Module.importName(for: $0)) }
    var counts: [String: Int] = [:]
    for (name, givesWay) in zip(wanted, givesWay) where !givesWay {
      counts[Module.importName(for: name), default: 0] += 1
    }
    var taken: Set<String> = []
    return wanted.enumerated().map { index, name in
      if !givesWay[index], counts[Module.importName(for: name)] == 1 { return name }
      let target = declarations[index].target
      let place = Path.stem(of: target.project)
      let chosen = UniqueName.choose(target.name, place: place.isEmpty ? "App" : place) {
        taken.contains($0) || counts[$0] == 1 || (givesWay[index] && built.contains($0))
      }
      taken.insert(Module.importName(for: chosen))
      return chosen
    }
  }

  private func targets(of reference: TargetReference, from source: Int) -> [Int] {
    for key in reference.keys {
      guard let candidates = indices[key] else { continue }
      if candidates.count == 1 { return candidates }
      // Several projects may build something of one name. The target's own project comes first.
      let own = declarations[source].target.project
      let project =
        candidates.contains { declarations[$0].target.project == own }
        ? own : declarations[candidates[0]].target.project
      let inProject = candidates.filter { declarations[$0].target.project == project }
      if case .builtFile = key { return [inProject[0]] }
      return inProject
    }
    return []
  }

  private mutating func shareAliases(of source: Int, with dependencies: [[Int]]) {
    for (reference, targets) in zip(declarations[source].references, dependencies) {
      guard !reference.aliases.isEmpty else { continue }
      // An alias may be for a target that the product only depends on, which is then of the same package.
      let projects = Set(targets.map { declarations[$0].target.project })
      for index in declarations.indices {
        guard projects.contains(declarations[index].target.project) else { continue }
        let moduleName = declarations[index].target.moduleName
        guard let alias = reference.aliases[moduleName] else { continue }
        declarations[index].target.aliases.append(alias)
      }
    }
  }

  private func module(
    at index: Int,
    dependencies: [[Int]],
    names: [String]
  ) -> DiscoveredModule {
    var target = declarations[index].target
    var requirements: [DiscoveredModule.Requirement] = []
    var linked: [String] = []
    for (reference, targets) in zip(declarations[index].references, dependencies) {
      var found = targets.map { names[$0] }
      if targets.isEmpty {
        switch reference.fallback {
        case .ignore: continue
        case .listed(let name): found = [name]
        case .listedProduct(let name):
          found = [name]
          target.listedProducts.append(name)
        case .external(let name):
          target.externals.append(reference.aliases[name] ?? name)
          continue
        }
      }
      if reference.isBuildOrderOnly {
        target.buildOrderDependencies.formUnion(found)
      } else {
        linked += found
      }
      requirements.append(
        DiscoveredModule.Requirement(
          names: found,
          location: reference.location,
          isImplied: reference.isImplied,
          isUnresolved: targets.isEmpty))
    }
    target.buildOrderDependencies.subtract(linked)
    if !target.externals.isEmpty {
      let localIndices = [index] + dependencies.joined()
      let localNames = Set(localIndices.map { declarations[$0].target.moduleName })
      target.externals = target.externals.unique().filter { !localNames.contains($0) }
    }
    target.aliases = target.aliases.unique()
    // A test is built with all that its subject depends on.
    if target.type == .test, target.linking == .direct { target.linking = .transitive }
    return DiscoveredModule(name: names[index], target: target, requirements: requirements)
  }
}

extension TargetDeclaration {
  fileprivate mutating func merge(_ duplicate: TargetDeclaration) {
    target.files = (target.files + duplicate.target.files).unique()
    target.omitted += duplicate.target.omitted
    target.inputs += duplicate.target.inputs
    target.aliases += duplicate.target.aliases
    target.externals += duplicate.target.externals
    // Each build has its own list of dependencies, and only the first is compared with the imports.
    references += duplicate.references.map { reference in
      var implied = reference
      implied.isImplied = true
      return implied
    }
    keys += duplicate.keys
  }
}
