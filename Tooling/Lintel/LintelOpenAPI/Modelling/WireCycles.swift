/// Makes recursive schemas legal Swift: no alias may mention itself, and no struct may contain itself.
enum WireCycles {
  private struct Edge {
    let source: Int
    /// Which of the source's members it is.
    let member: Int
  }

  static func resolve(in declarations: inout [WireDeclaration]) {
    let mentions = declarations.map { declaration -> [Int?] in
      guard case .alias(let type) = declaration.body else { return [] }
      return [type.mentionedDeclaration]
    }
    let embeddings = declarations.map { declaration -> [Int?] in
      guard case .structure(let properties, _) = declaration.body else { return [] }
      return properties.map { underlying($0.type, in: declarations) }
    }
    for edge in closingEdges(of: mentions) {
      guard case .alias(let type) = declarations[edge.source].body else { continue }
      declarations[edge.source].body = .wrapper(type)
    }
    for edge in closingEdges(of: embeddings) {
      guard case .structure(var properties, let additional) = declarations[edge.source].body else { continue }
      properties[edge.member].isIndirect = true
      declarations[edge.source].body = .structure(properties, additional: additional)
    }
  }

  /// The declaration that a type holds in place, behind any aliases.
  private static func underlying(
    _ type: WireType, in declarations: [WireDeclaration]
  ) -> Int? {
    var index = type.embeddedDeclaration
    while let current = index, case .alias(let next) = declarations[current].body {
      index = next.embeddedDeclaration
    }
    return index
  }

  /// The edges that lead back up a depth-first search. Without them the graph has no cycle.
  private static func closingEdges(of graph: [[Int?]]) -> [Edge] {
    var closing: [Edge] = []
    var visited: Set<Int> = []
    for start in graph.indices where visited.insert(start).inserted {
      var path = [Edge(source: start, member: 0)]
      var onPath: Set<Int> = [start]
      while let edge = path.popLast() {
        guard edge.member < graph[edge.source].count else {
          onPath.remove(edge.source)
          continue
        }
        path.append(Edge(source: edge.source, member: edge.member + 1))
        guard let target = graph[edge.source][edge.member] else { continue }
        if onPath.contains(target) {
          closing.append(edge)
        } else if visited.insert(target).inserted {
          onPath.insert(target)
          path.append(Edge(source: target, member: 0))
        }
      }
    }
    return closing
  }
}
