import LintelManifest
import LintelSources
import LintelSupport

/// The modules and tests that a set of changed files reaches.
package struct Impact: Sendable {
  package struct Entry: Sendable {
    package let module: Module
    package let reason: String
  }

  /// The modules whose sources must be built again, in the order of modules.yaml.
  package let modules: [Entry]
  /// The modules whose tests must run again, in the same order.
  package let tests: [Entry]
  /// Changed files that reach no module.
  package let unrelated: [String]

  package init(of changes: [String], on graph: ModuleGraph) throws {
    let all = graph.manifest.modules
    let ownership = try Ownership(graph.manifest)
    var reasons = [String?](repeating: nil, count: all.count)
    var testReasons = reasons
    var unrelated: [String] = []
    for path in changes {
      let (part, governed) = (ownership.part(owning: path), Self.modules(governedBy: path, among: all))
      let reason = "\(path) changed"
      if let part, part.isTestFolder { testReasons[part.module.id] = testReasons[part.module.id] ?? reason }
      let direct = part.flatMap { $0.isTestFolder ? nil : [$0.module] } ?? []
      // A linked file is compiled where the link is, though git reports where it leads.
      let linking = graph.scanned.filter { $0.linkedPaths.contains(path) }.map(\.module)
      for module in direct + governed + linking where reasons[module.id] == nil { reasons[module.id] = reason }
      if part == nil, governed.isEmpty, linking.isEmpty { unrelated.append(path) }
    }
    let incoming = graph.incomingEdges
    var queue = ArraySlice(all.filter { reasons[$0.id] != nil })
    while let module = queue.popFirst() {
      for edge in incoming[module.id] where reasons[edge.source.id] == nil {
        reasons[edge.source.id] = "it depends on \(module.name)"
        queue.append(edge.source)
      }
    }
    self.unrelated = unrelated
    modules = all.compactMap { module in reasons[module.id].map { Entry(module: module, reason: $0) } }
    tests = all.filter { $0.tests != nil || $0.type == .test }.compactMap { module in
      let own = reasons[module.id].map { module.type == .test ? $0 : "\(module.name) is affected" }
      let used = graph.testEdges(of: module).first { reasons[$0.target.id] != nil }.map {
        "they depend on \($0.target.name)"
      }
      return (testReasons[module.id] ?? own ?? used).map { Entry(module: module, reason: $0) }
    }
  }

  /// The modules that a manifest, a lock file or a project file decides how to build.
  private static func modules(governedBy path: String, among all: [Module]) -> [Module] {
    if path == Manifest.fileName { return all }
    let name = Path.name(of: path)
    guard isPackageManifest(name) || name == "Package.resolved" || name == "project.pbxproj" else { return [] }
    let project = Path.lineage(of: path).reversed().first { $0.hasSuffix(".xcodeproj") || $0.hasSuffix(".xcworkspace") }
    let below = all.filter { Path.isInside($0.path, Path.parent(of: project ?? path)) }
    // A project away from its sources can pin any of them.
    return below.isEmpty && project != nil ? all : below
  }
}
