extension Array where Element: Sendable {
  /// `map` on all cores. Results keep their order, and the error thrown is that of the first element that failed.
  ///
  /// - Parameter minimum: Fewer elements than this are not worth waking another thread for.
  @inlinable package func parallelMap<Output: Sendable, Thrown: Error>(
    minimum: Int = 2, _ transform: @Sendable (Element) throws(Thrown) -> Output
  ) throws(Thrown) -> [Output] {
    guard count >= minimum else { return try map(transform) }
    // Neighbours go to one thread in runs, so that threads seldom touch the same memory.
    let run = count / 256 + 1
    let results = [Result<Output, Thrown>](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each index is written once, by one thread.
      nonisolated(unsafe) let slots = buffer
      FileOverlay.concurrentPerform(iterations: (count + run - 1) / run) { step in
        for index in step * run..<Swift.min((step + 1) * run, count) {
          slots.initializeElement(at: index, to: Result { () throws(Thrown) in try transform(self[index]) })
        }
      }
      initialized = count
    }
    return try results.map { result throws(Thrown) in try result.get() }
  }
}
