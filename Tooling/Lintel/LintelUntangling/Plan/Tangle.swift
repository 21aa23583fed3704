import LintelManifest
import LintelSupport

/// The findings that an `UntanglingPlan` has to fix: forbidden edges, loops and forbidden chains.
package struct Tangle: Sendable {
  /// A forbidden edge, with the places of its findings.
  struct ForbiddenEdge: Sendable {
    var imports: Set<Location> = []
    var declarations: Int = 0
    /// The first forbidden use in each file, on an edge between folder modules.
    var uses: Set<Location> = []

    var findings: Int { imports.count + declarations + uses.count }
  }

  private(set) var edges: [ModulePair: ForbiddenEdge] = [:]
  /// The modules of each loop, with the first one repeated at the end.
  private(set) var loops: [[Module]] = []
  /// How many findings say that a module reaches one in its `never_depends_on`.
  private(set) var forbiddenChains: [ModulePair: Int] = [:]

  /// Whether a plan must also break the loops that no finding shows.
  private(set) var includesHiddenLoops: Bool = true

  package init() {}

  package var isEmpty: Bool { edges.isEmpty && loops.isEmpty && forbiddenChains.isEmpty }

  package var findingCount: Int {
    edges.values.reduce(0) { $0 + $1.findings } + loops.count + forbiddenChains.values.reduce(0, +)
  }

  /// A forbidden edge that an earlier state of the repository did not have.
  package func forbiddenEdge(notIn earlier: Tangle) -> ModulePair? {
    let known = Set((Array(earlier.edges.keys) + earlier.forbiddenChains.keys).map { [$0.from.name, $0.target.name] })
    return (Array(edges.keys) + forbiddenChains.keys).sortedByName().first {
      !known.contains([$0.from.name, $0.target.name])
    }
  }

  /// The paths of the files that have a forbidden import.
  package var importingPaths: Set<String> {
    Set(edges.values.flatMap(\.imports).map(\.file))
  }

  package mutating func addImport(on edge: ModulePair, at location: Location) {
    edges[edge, default: ForbiddenEdge()].imports.insert(location)
  }

  package mutating func addUse(on edge: ModulePair, at location: Location) {
    edges[edge, default: ForbiddenEdge()].uses.insert(location)
  }

  package mutating func addDeclaration(of edge: ModulePair, at location: Location) {
    let entries = edge.from.dependencies + edge.from.testDependencies
    let isDirect = entries.contains {
      $0.module == edge.target.id && $0.location == location
    }
    if isDirect {
      edges[edge, default: ForbiddenEdge()].declarations += 1
    } else {
      forbiddenChains[edge, default: 0] += 1
    }
  }

  package mutating func addLoop(_ modules: [Module]) { loops.append(modules) }

  /// The tangle without these edges, which another step takes care of.
  func removing(_ removed: [ModulePair]) -> Tangle {
    var rest = self
    for edge in removed { rest.edges[edge] = nil }
    return rest
  }

  /// A small sample to plan for: the first `limit` edges by name, and as many loops as fit in the same limit.
  package func excerpt(edges limit: Int) -> Tangle {
    var excerpt = Tangle()
    excerpt.includesHiddenLoops = false
    for edge in edges.keys.sortedByName().prefix(limit) {
      excerpt.edges[edge] = edges[edge]
    }
    var room = limit
    for loop in loops where loop.count <= room {
      excerpt.addLoop(loop)
      room -= loop.count
    }
    return excerpt
  }
}

extension Sequence<ModulePair> {
  func sortedByName() -> [ModulePair] {
    sorted { ($0.from.name, $0.target.name) < ($1.from.name, $1.target.name) }
  }
}
