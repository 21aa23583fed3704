import Dispatch

extension Array where Element: Sendable {
  /// `map` on all cores. Results keep their order, and the error thrown is that of the first element that failed.
  ///
  /// - Parameter minimum: Fewer elements than this are not worth waking another thread for.
  @inlinable package func parallelMap<Output: Sendable>(
    minimum: Int = 2, _ transform: @Sendable (Element) throws -> Output
  ) throws -> [Output] {
    guard count >= minimum else { return try map(transform) }
    let results = [Result<Output, any Error>](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes its own slot and no other.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) { index in
        slots.initializeElement(at: index, to: Result { try transform(self[index]) })
      }
      initialized = count
    }
    return try results.map { try $0.get() }
  }
}
