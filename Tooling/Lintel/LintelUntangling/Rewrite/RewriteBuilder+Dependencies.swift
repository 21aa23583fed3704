import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

extension RewriteBuilder {
  /// The entries that the lists gain for new imports, and lose where the last import has gone.
  func dependencyChanges(alsoDropping extra: [ImportEdge]) -> [DependencyChange] {
    var changes: [DependencyChange] = []
    for rewrite in rewrites.values.sorted(on: \.file.path) {
      let file = rewrite.file
      let isMoved = moved.contains(file)
      let carried = isMoved ? rewrite.remainingImports.compactMap(\.target?.name) : []
      let home = isMoved ? destination?.name : nil
      changes += (carried + rewrite.addedImports.map(\.module)).compactMap { target in
        addition(of: target, to: home ?? file.module.name, isForTests: !isMoved && file.unit.isTestFolder)
      }
    }
    changes += (weakenedEdges() + extra).unique().flatMap(removals)
    // Tests see what their module lists, so one entry serves both.
    let forSources = Set(changes.filter { $0.isAddition && !$0.isForTests }.map { [$0.module, $0.target] })
    return changes.unique().filter { change in
      let isListedForSources = forSources.contains([change.module, change.target])
      return !isListedForSources || change.isAddition != change.isForTests
    }
  }

  private func addition(of target: String, to module: String, isForTests: Bool) -> DependencyChange? {
    let manifest = index.manifest
    let listed = manifest.module(named: module).map { $0.dependencies + (isForTests ? $0.testDependencies : []) } ?? []
    guard target != module, !listed.contains(where: { manifest.modules[$0.module].name == target }) else { return nil }
    return DependencyChange(module: module, target: target, isForTests: isForTests, isAddition: true)
  }

  private func removals(for edge: ImportEdge) -> [DependencyChange] {
    let module = index.module(of: edge.unit)
    let target = edge.target
    let inSources = imports(of: CompilationUnit(module))
    let inTests = imports(of: CompilationUnit(module, isTestFolder: true))
    func change(_ other: Module, isForTests: Bool, isAddition: Bool) -> DependencyChange {
      DependencyChange(module: module.name, target: other.name, isForTests: isForTests, isAddition: isAddition)
    }
    var changes: [DependencyChange] = []
    guard !target.needsNoImport else { return changes }
    if module.testDependencies.contains(where: { $0.module == target.id }), !inTests.contains(target) {
      changes.append(change(target, isForTests: true, isAddition: false))
    }
    if module.dependencies.contains(where: { $0.module == target.id }), !inSources.contains(target) {
      changes.append(change(target, isForTests: false, isAddition: false))
      if inTests.contains(target) { changes.append(change(target, isForTests: true, isAddition: true)) }
    }
    guard !changes.isEmpty else { return changes }
    // The entry also stood for what its module re-exports.
    for exported in index.modules(shownBy: target).dropFirst() where inSources.union(inTests).contains(exported) {
      let entry = addition(of: exported.name, to: module.name, isForTests: !inSources.contains(exported))
      if let entry { changes.append(entry) }
    }
    return changes
  }

  /// The existing modules that the unit imports after the change, in Swift or in Objective-C.
  private func imports(of unit: CompilationUnit) -> Set<Module> {
    let changed = rewrites.keys.filter { $0.unit == unit }
    let changedPaths = Set(changed.map(\.path))
    let untouched = index.graph.scanned[unit.moduleID].importGroups.joined().filter {
      CompilationUnit($0.scope) == unit && !changedPaths.contains($0.location.file)
    }
    let arriving = unit == destination?.unit ? Array(moved) : []
    return Set(
      untouched.compactMap(\.target) + (changed.filter { !moved.contains($0) } + arriving).flatMap(importedModules))
  }
}
