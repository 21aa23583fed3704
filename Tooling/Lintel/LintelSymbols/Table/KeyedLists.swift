/// One list for each number from zero up, all in one array. Reading a list allocates and retains nothing.
struct KeyedLists<Element: Sendable>: Sendable {
  /// A place in one list.
  struct Cursor {
    fileprivate var node: Int32
  }

  private var ends: [(first: Int32, last: Int32)] = []
  private var nodes: [(element: Element, next: Int32)] = []

  mutating func append(_ element: Element, to key: Int32) {
    while ends.count <= key { ends.append((.missing, .missing)) }
    let node = Int32(nodes.count)
    nodes.append((element, .missing))
    let last = ends[key].last
    if last == .missing { ends[key].first = node } else { nodes[last].next = node }
    ends[key].last = node
  }

  /// The start of a list. Pass it to `next` to get each element in the order in which they were added.
  @inline(__always)
  func cursor(for key: Int32) -> Cursor {
    Cursor(node: key >= 0 && key < ends.count ? ends[key].first : .missing)
  }

  @inline(__always)
  func next(_ cursor: inout Cursor) -> Element? {
    guard cursor.node != .missing else { return nil }
    let node = nodes[cursor.node]
    cursor.node = node.next
    return node.element
  }

  @inline(__always)
  func isEmpty(for key: Int32) -> Bool { cursor(for: key).node == .missing }

  subscript(key: Int32) -> [Element] {
    var elements: [Element] = []
    var cursor = cursor(for: key)
    while let element = next(&cursor) { elements.append(element) }
    return elements
  }
}
