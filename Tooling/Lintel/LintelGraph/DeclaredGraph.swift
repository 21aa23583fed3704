import LintelManifest
import LintelSupport

/// The lists of dependencies as a graph that can be edited. Each module has a node for its sources, and one for its tests.
struct DeclaredGraph: Sendable {
  private let manifest: Manifest
  private var successors: [[Int]]
  /// The nodes of the modules that an edit names and the manifest does not have yet.
  private var newNodes: [String: Int] = [:]

  init(_ manifest: Manifest) {
    self.manifest = manifest
    successors = manifest.modules.flatMap { module -> [[Int]] in
      let forSources = module.dependencies.map { $0.module * 2 }
      let forTests = module.testDependencies.map { $0.module * 2 }
      return [forSources, [Self.node(of: module)] + forTests]
    }
  }

  static func node(of module: Module) -> Int { module.host.id * 2 }

  static func node(of scope: SourceScope) -> Int {
    node(of: scope.module) + (scope.isTestFolder ? 1 : 0)
  }

  /// Whether the target is the scope's own module, or on a list that serves the scope.
  func lists(_ target: Int, for scope: SourceScope) -> Bool {
    let sources = Self.node(of: scope.module)
    if target == sources || successors[sources].contains(target) { return true }
    return successors[Self.node(of: scope)].contains(target)
  }

  /// The edge that an edit adds or removes. Nil if it names an unknown module.
  func edge(of edit: ManifestEditor.Edit) -> (source: Int, target: Int)? {
    guard let module = node(named: edit.module), let target = node(named: edit.target)
    else { return nil }
    return (edit.isForTests ? module + 1 : module, target)
  }

  /// Whether the edit's edge is a step of the path.
  func isOn(_ path: [Int], _ edit: ManifestEditor.Edit) -> Bool {
    guard let edge = edge(of: edit) else { return false }
    return zip(path, path.dropFirst()).contains {
      $0 == edge.source && $1 == edge.target
    }
  }

  mutating func apply(_ edit: ManifestEditor.Edit) {
    for name in [edit.module, edit.target] where node(named: name) == nil {
      newNodes[name] = successors.count
      successors += [[], []]
    }
    setEdge(of: edit, isListed: edit.isAddition)
  }

  mutating func undo(_ edit: ManifestEditor.Edit) {
    setEdge(of: edit, isListed: !edit.isAddition)
  }

  /// These nodes, and all that they lead to.
  func nodes(reachedFrom starts: [Int]) -> Set<Int> {
    Set(Self.search(from: starts, along: successors).order)
  }

  /// These nodes, and all that lead to one of them.
  func nodes(reaching ends: [Int]) -> Set<Int> {
    Set(Self.search(from: ends, along: successors.transposed).order)
  }

  /// The nodes of a shortest path, with both ends. Empty if there is none.
  func path(from start: Int, toAnyOf ends: [Int]) -> [Int] {
    let (order, previous) = Self.search(from: [start], along: successors)
    guard let end = order.first(where: ends.contains) else { return [] }
    return sequence(first: end) { $0 == start ? nil : previous[$0] }.reversed()
  }

  private func node(named name: String) -> Int? {
    manifest.module(named: name).map(Self.node) ?? newNodes[name]
  }

  private mutating func setEdge(of edit: ManifestEditor.Edit, isListed: Bool) {
    guard let edge = edge(of: edit) else { return }
    successors[edge.source].removeAll { $0 == edge.target }
    if isListed { successors[edge.source].append(edge.target) }
  }

  /// The nodes in the order of a breadth-first search, and the node from which each was reached.
  private static func search(from starts: [Int], along edges: [[Int]]) -> (
    order: [Int], previous: [Int?]
  ) {
    var order = starts.unique()
    var previous = [Int?](repeating: nil, count: edges.count)
    for start in order { previous[start] = start }
    var position = 0
    while position < order.count {
      let node = order[position]
      for next in edges[node] where previous[next] == nil {
        previous[next] = node
        order.append(next)
      }
      position += 1
    }
    return (order, previous)
  }
}
