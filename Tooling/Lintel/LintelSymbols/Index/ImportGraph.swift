import LintelGraph
import LintelManifest
import LintelSources

/// What the compiler loads for each unit: all that its files import, and all that those import in turn.
///
/// The nodes are the units, by id, and after them the modules from outside the repository.
package struct ImportGraph: Sendable {
  private(set) var successors: [[Int]]
  /// For each unit, the units that import it.
  private var importers: [[Int]]
  private let unitCount: Int
  private var frameworks: [String] = []
  private var frameworkNodes: [String: Int] = [:]

  init(_ graph: ModuleGraph) {
    unitCount = graph.manifest.modules.count * 2
    successors = Array(repeating: [], count: unitCount)
    importers = successors
    for scanned in graph.scanned {
      for group in scanned.importGroups {
        let found = group[0]
        let unit = found.target.map { CompilationUnit($0) }
        let node = unit?.id ?? addFramework(found.name)
        add(node, to: CompilationUnit(found.scope).id)
      }
    }
  }

  package func imports(_ module: Module, in unit: CompilationUnit) -> Bool {
    successors[unit.id].contains(CompilationUnit(module).id)
  }

  package mutating func addImport(of module: Module, to unit: CompilationUnit) {
    add(CompilationUnit(module).id, to: unit.id)
  }

  package mutating func removeImport(of module: Module, from unit: CompilationUnit) {
    successors[unit.id].removeAll { $0 == CompilationUnit(module).id }
    importers[CompilationUnit(module).id].removeAll { $0 == unit.id }
  }

  /// The units that have an import of one of the modules.
  package func units(importing modules: [Module]) -> [CompilationUnit] {
    let ids = modules.flatMap { importers[CompilationUnit($0).id] }
    return ids.sorted().map(CompilationUnit.init)
  }

  /// For each node, whether it is one of the units or is loaded by one.
  package func loaded(by units: [CompilationUnit]) -> [Bool] {
    Self.reach(from: units.map(\.id), along: successors)
  }

  /// The units that are one of these, or load one.
  package func units(loading targets: [CompilationUnit]) -> [CompilationUnit] {
    units(in: Self.reach(from: targets.map(\.id), along: importers))
  }

  func units(in nodes: [Bool]) -> [CompilationUnit] {
    (0..<unitCount).filter { nodes[$0] }.map(CompilationUnit.init)
  }

  /// The name of the outside module at this node, or nil for a unit.
  func framework(at node: Int) -> String? {
    node < unitCount ? nil : frameworks[node - unitCount]
  }

  /// The nodes of a shortest chain of imports, with both ends. Empty if there is none.
  func chain(from start: Int, to end: Int) -> [Int] {
    var previous: [Int: Int] = [start: start]
    var queue: ArraySlice<Int> = [start]
    while previous[end] == nil, let node = queue.popFirst() {
      for next in successors[node] where previous[next] == nil {
        previous[next] = node
        queue.append(next)
      }
    }
    guard previous[end] != nil else { return [] }
    return sequence(first: end) { $0 == start ? nil : previous[$0] }.reversed()
  }

  private mutating func add(_ next: Int, to node: Int) {
    guard next != node, !successors[node].contains(next) else { return }
    successors[node].append(next)
    if next < unitCount { importers[next].append(node) }
  }

  private mutating func addFramework(_ name: String) -> Int {
    if let node = frameworkNodes[name] { return node }
    let node = successors.count
    frameworkNodes[name] = node
    frameworks.append(name)
    successors.append([])
    for implied in SystemFrameworks.loaded(by: name) {
      add(addFramework(implied), to: node)
    }
    return node
  }

  private static func reach(from starts: [Int], along edges: [[Int]]) -> [Bool] {
    var isReached = [Bool](repeating: false, count: edges.count)
    var pending = starts
    for node in starts { isReached[node] = true }
    while let node = pending.popLast() {
      for next in edges[node] where !isReached[next] {
        isReached[next] = true
        pending.append(next)
      }
    }
    return isReached
  }
}
