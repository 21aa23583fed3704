import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

extension Removal {
  /// The edits, and an addition for each import that was reached only through what is removed.
  ///
  /// It throws if such an import cannot become a dependency of its module.
  static func safeEdits(
    _ edits: [ManifestEditor.Edit],
    removing removed: [Module],
    deleting paths: [String],
    on graph: ModuleGraph,
    in repository: Repository
  ) throws -> [ManifestEditor.Edit] {
    func isDeleted(_ found: ResolvedImport) -> Bool {
      if removed.contains(found.scope.module) { return true }
      // An import of a removed module gets a warning of its own.
      if found.target.map(removed.contains) == true { return true }
      return paths.contains { Path.isInside(found.location.file, $0) }
    }
    let names = Set(removed.map(\.name))
    let unlisting = repository.editor.editsRemovingDependencies(on: names)
    let proposed = (edits + unlisting).unique()
    let safe = IndirectImports(graph, in: repository).safeEdits(
      for: proposed, isDeleted: isDeleted, canAdd: { _ in true })
    if let refusal = safe.refusals.first(where: { names.contains($0.edit.target) }) {
      throw Failure(
        "\(refusal.edit.target) cannot go yet: \(refusal.reason)",
        remedy: refusal.remedy,
        at: refusal.stranded.location)
    }
    return safe.edits.filter { !names.contains($0.target) }
  }
}
