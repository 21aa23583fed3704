import LintelManifest

/// The files that the compiler builds together: a module's sources, or its `tests` folder.
///
/// A folder module is in the unit of its host.
package struct CompilationUnit: Hashable, Sendable {
  /// Twice the module's id, and one more for its tests.
  package let id: Int

  package init(_ module: Module, isTestFolder: Bool = false) {
    id = module.host.id * 2 + (isTestFolder ? 1 : 0)
  }

  package init(_ scope: SourceScope) {
    self.init(scope.module, isTestFolder: scope.isTestFolder)
  }

  init(id: Int) { self.id = id }

  package var moduleID: Int { id / 2 }
  package var isTestFolder: Bool { id % 2 == 1 }
}
