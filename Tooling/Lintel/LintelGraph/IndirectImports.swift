import LintelManifest
import LintelSources
import LintelSupport

/// Edits to lists of dependencies that leave every import within the build's reach.
package struct SafeEdits: Sendable {
  /// A removal that was left out, with the import that would not build without it.
  package struct Refusal: Sendable {
    package let edit: ManifestEditor.Edit
    package let stranded: ResolvedImport

    /// The reason as a clause.
    package var reason: String {
      "\(stranded.location.file) reaches \(stranded.name) only through it"
    }
  }

  /// The edits that were asked for and can be made, and then the additions that those call for.
  package fileprivate(set) var edits: [ManifestEditor.Edit]
  package fileprivate(set) var refusals: [Refusal] = []
}

/// The imports that their module does not list. They build only while another dependency leads to what they import.
package struct IndirectImports: Sendable {
  /// The imports of one module in one scope.
  private struct Group: Sendable {
    let imports: [ResolvedImport]
    /// The nodes of the imported module, or of the modules that bring it in from outside.
    let providers: [Int]

    var node: Int { DeclaredGraph.node(of: imports[0].scope) }
  }

  private let declared: DeclaredGraph
  private let groups: [Group]

  package init(_ graph: ModuleGraph, in repository: Repository) {
    let declared = DeclaredGraph(graph.manifest)
    var written = WrittenProducts(in: repository)
    let outsideProviders = Self.outsideProviders(in: graph, written: &written)
    self.declared = declared
    groups = graph.scanned.flatMap(\.importGroups).compactMap { imports in
      let found = imports[0]
      let modules = found.target.map { [$0] } ?? outsideProviders[found.name] ?? []
      let group = Group(imports: imports, providers: modules.map(DeclaredGraph.node))
      // To list a module that uses an outside product is not to list that product.
      let isListed =
        found.target == nil
        ? modules.contains(found.scope.module.host)
        : group.providers.contains { declared.lists($0, for: found.scope) }
      if modules.isEmpty || isListed { return nil }
      guard found.scope.isTestFolder else { return group }
      let ofTests = written.products(of: found.scope.module, forTests: true)
      return ofTests.contains(found.name) ? nil : group
    }
  }

  /// Makes the edits safe for the build.
  ///
  /// Where a removal cuts an import off, its module lists what it imports from then on. If the policy forbids that,
  /// or the import comes from outside the repository, the removal is left out.
  ///
  /// - Parameters:
  ///   - isDeleted: Whether the same change deletes an import.
  ///   - canAdd: Whether the caller can make an addition that the policy allows.
  package func safeEdits(
    for edits: [ManifestEditor.Edit],
    isDeleted: (ResolvedImport) -> Bool,
    canAdd: (ManifestEditor.Edit) throws -> Bool
  ) rethrows -> SafeEdits {
    var result = SafeEdits(edits: edits)
    let removals = edits.filter { !$0.isAddition }
    guard !removals.isEmpty, !groups.isEmpty else { return result }
    var after = declared
    for edit in edits { after.apply(edit) }
    for group in groups(behind: removals, leaving: after) {
      guard let found = group.imports.first(where: { !isDeleted($0) }) else { continue }
      guard after.path(from: group.node, toAnyOf: group.providers).isEmpty else {
        continue
      }
      let oldPath = declared.path(from: group.node, toAnyOf: group.providers)
      guard !oldPath.isEmpty else { continue }
      if let addition = Self.addition(for: found), try canAdd(addition) {
        after.apply(addition)
        result.edits.append(addition)
        continue
      }
      for removal in removals where declared.isOn(oldPath, removal) {
        guard let position = result.edits.firstIndex(of: removal) else { continue }
        after.undo(removal)
        result.edits.remove(at: position)
        result.refusals.append(SafeEdits.Refusal(edit: removal, stranded: found))
      }
    }
    return result
  }

  /// The groups that may be reached through a removed entry. Dependencies come before their dependents, so that one
  /// addition serves all who are above it.
  private func groups(
    behind removals: [ManifestEditor.Edit], leaving after: DeclaredGraph
  ) -> [Group] {
    let edited = removals.compactMap { declared.edge(of: $0)?.source }.unique()
    var lost: Set<Int> = []
    for node in edited {
      let remaining = after.nodes(reachedFrom: [node])
      lost.formUnion(declared.nodes(reachedFrom: [node]).subtracting(remaining))
    }
    let above = declared.nodes(reaching: edited)
    let affected = groups.filter { group in
      above.contains(group.node) && group.providers.contains(where: lost.contains)
    }
    let heights = affected.map { declared.nodes(reachedFrom: [$0.node]).count }
    return zip(affected, heights).sorted { $0.1 < $1.1 }.map(\.0)
  }

  private static func addition(for found: ResolvedImport) -> ManifestEditor.Edit? {
    guard let target = found.target, found.scope.ban(on: target) == nil else {
      return nil
    }
    return ManifestEditor.Edit(
      module: found.scope.module.host.name,
      target: target.name,
      isForTests: found.scope.isTestFolder,
      isAddition: true)
  }

  /// For each name from outside the repository, the modules that make the build fetch it.
  private static func outsideProviders(
    in graph: ModuleGraph,
    written: inout WrittenProducts
  ) -> [String: [Module]] {
    var listing: [String: [Module]] = [:]
    // A product can hold a module of another name. Then any module that uses a product, and imports it, may bring it.
    var importing: [String: [Module]] = [:]
    for module in graph.manifest.targets {
      let uses = module.packaging?.uses.map(\.product) ?? []
      let products = module.externals + uses + written.products(of: module)
      guard !products.isEmpty else { continue }
      for product in products { listing[product, default: []].append(module) }
      for found in graph.compiled(by: module).distinctImports where found.target == nil {
        guard !PlatformModules.contains(found.name) else { continue }
        importing[found.name, default: []].append(module)
      }
    }
    return listing.merging(importing) { listed, _ in listed }
  }
}
