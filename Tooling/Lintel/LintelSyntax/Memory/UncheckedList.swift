/// A growing list of plain values, for the loops that run once for each token.
///
/// Unlike an array, it counts no references, and only a debug build checks its indices.
@usableFromInline
package struct UncheckedList<Element>: ~Copyable {
  @usableFromInline var storage: UnsafeMutableBufferPointer<Element>
  @usableFromInline package internal(set) var count: Int = 0

  @inlinable
  package init(capacity: Int = 64) {
    storage = .allocate(capacity: max(capacity, 1))
  }

  @inlinable
  package init(repeating element: Element, count: Int) {
    self.init(capacity: count)
    storage.initialize(repeating: element)
    self.count = count
  }

  deinit { storage.deallocate() }

  @inlinable @inline(__always)
  package subscript(index: Int) -> Element {
    get {
      assert(index < count)
      return storage[index]
    }
    nonmutating _modify {
      assert(index < count)
      yield &storage[index]
    }
  }

  @inlinable @inline(__always)
  package var isEmpty: Bool { count == 0 }

  /// The elements. The view is valid until the list grows or is released.
  @inlinable @inline(__always)
  package var view: UncheckedView<Element> {
    UncheckedView(start: storage.baseAddress, count: count)
  }

  @inlinable @inline(__always)
  package mutating func append(_ element: Element) {
    if count == storage.count { grow() }
    storage.initializeElement(at: count, to: element)
    count &+= 1
  }

  @inlinable
  package mutating func insert(_ element: Element, at index: Int) {
    append(element)
    for position in (index + 1..<count).reversed() { storage[position] = storage[position - 1] }
    storage[index] = element
  }

  /// Removes the elements from this index on.
  @inlinable @inline(__always)
  package mutating func truncate(to count: Int) {
    assert(count <= self.count)
    self.count = count
  }

  @discardableResult @inlinable @inline(__always)
  package mutating func removeLast() -> Element {
    count &-= 1
    return storage[count]
  }

  @inlinable
  package func sort(_ range: Range<Int>, by isBefore: (Element, Element) -> Bool) {
    var part = UnsafeMutableBufferPointer(rebasing: storage[range])
    part.sort(by: isBefore)
  }

  @inlinable @inline(never)
  mutating func grow() {
    let larger = UnsafeMutableBufferPointer<Element>.allocate(capacity: count * 2)
    _ = larger.moveInitialize(fromContentsOf: storage)
    storage.deallocate()
    storage = larger
  }
}

/// The elements of a list that something else owns. Only a debug build checks its indices.
@usableFromInline package typealias UncheckedView = UnsafeBufferPointer
