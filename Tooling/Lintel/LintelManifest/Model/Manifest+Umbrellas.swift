extension Manifest {
  /// The modules that a build must list for these dependencies: each of them, and what an umbrella module re-exports.
  ///
  /// SwiftPM rebuilds a target only when a direct dependency changes. It would otherwise link code that was compiled
  /// against the old layout of a re-exported type.
  package func expandingUmbrellas(_ dependencies: [Dependency]) -> [Module] {
    var expanded: [Module] = []
    var visited: Set<Int> = []
    var pending = dependencies[...]
    while let dependency = pending.popFirst() {
      guard visited.insert(dependency.module).inserted else { continue }
      let module = modules[dependency.module]
      expanded.append(module)
      if module.packaging?.isUmbrella == true { pending += module.dependencies }
    }
    return expanded
  }
}
