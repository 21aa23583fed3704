import LintelDeclarations

/// The state of a breadth-first search over declarations, in which a member can wait until its type is reached.
struct Worklist: Sendable {
  private static let none: Int32 = -1

  private let graph: DeclarationGraph
  private var queue: [Int32] = []
  private var visitedCount: Int = 0
  /// By id, its position in `queue`.
  private var positions: [Int32]
  /// By id, the declaration through which it was reached.
  private var causes: [Int32]
  /// By the id of a type, the last member that waits for it. `waitsAfter` leads from each to the one before it.
  private var lastWaiting: [Int32]
  private var waitsAfter: [Int32]
  private var isWaiting: [Bool]

  init(over graph: DeclarationGraph) {
    self.graph = graph
    positions = Array(repeating: Self.none, count: graph.ids.upperBound)
    (causes, lastWaiting, waitsAfter) = (positions, positions, positions)
    isWaiting = Array(repeating: false, count: positions.count)
  }

  /// How many declarations have been reached.
  var count: Int { queue.count }

  func contains(_ id: DeclarationID) -> Bool { positions[id] != Self.none }

  /// Whether it is among the first so many that were reached.
  func contains(_ id: DeclarationID, amongFirst limit: Int) -> Bool {
    contains(id) && positions[id] < limit
  }

  func cause(of id: DeclarationID) -> DeclarationID? {
    causes[id] == Self.none ? nil : Int(causes[id])
  }

  mutating func add(_ id: DeclarationID, from cause: DeclarationID? = nil) {
    guard !contains(id) else { return }
    positions[id] = Int32(queue.count)
    causes[id] = cause.map(Int32.init) ?? Self.none
    queue.append(Int32(id))
  }

  /// Adds a member or an extension once its type is reached, and anything that has no type in the repository now.
  mutating func addWithType(_ id: DeclarationID, from cause: DeclarationID? = nil) {
    guard !contains(id), !isWaiting[id] else { return }
    guard let type = graph.owningType(of: id) else { return add(id, from: cause) }
    guard !contains(type) else { return add(id, from: cause ?? type) }
    isWaiting[id] = true
    causes[id] = Int32(cause ?? type)
    waitsAfter[id] = lastWaiting[type]
    lastWaiting[type] = Int32(id)
  }

  /// The next declaration to visit.
  mutating func next() -> DeclarationID? {
    guard visitedCount < queue.count else { return nil }
    let id = Int(queue[visitedCount])
    visitedCount += 1
    var waiting = Int(lastWaiting[id])
    while waiting >= 0 {
      add(waiting, from: cause(of: waiting))
      waiting = Int(waitsAfter[waiting])
    }
    return id
  }
}
