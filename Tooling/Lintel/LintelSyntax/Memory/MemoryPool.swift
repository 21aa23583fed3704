/// Owns arrays of plain values that are filled once and then read by many threads, and frees them all together.
@usableFromInline
package final class MemoryPool {
  @usableFromInline var blocks: [UnsafeMutableRawPointer?] = []

  package init() {}

  deinit { for block in blocks { block?.deallocate() } }

  /// The array is valid for as long as the pool is kept.
  @inlinable
  package func array<Element>(repeating element: Element, count: Int) -> UncheckedArray<Element> {
    let array = UncheckedArray<Element>.allocate(capacity: count)
    array.initialize(repeating: element)
    blocks.append(array.baseAddress)
    return array
  }

  /// - Parameter fill: It must write every element before it reads one.
  @inlinable
  package func array<Element>(count: Int, fill: (UncheckedArray<Element>) -> Void) -> UncheckedArray<Element> {
    let array = UncheckedArray<Element>.allocate(capacity: count)
    blocks.append(array.baseAddress)
    fill(array)
    return array
  }

  @inlinable
  package func copy<Element>(of elements: [Element]) -> UncheckedArray<Element> {
    array(count: elements.count) { _ = $0.initialize(fromContentsOf: elements) }
  }
}

/// An array in a `MemoryPool`. Only a debug build checks its indices.
@usableFromInline package typealias UncheckedArray = UnsafeMutableBufferPointer
