extension Array where Element: Sendable {
  /// `map` on all cores. Results keep their order, and the error thrown is that of the first element that failed.
  ///
  /// - Parameter minimum: Fewer elements than this are not worth waking another thread for.
  @inlinable package func parallelMap<Output: Sendable, Thrown: Error>(
    minimum: Int = 2, _ transform: @Sendable (Element) throws(Thrown) -> Output
  ) throws(Thrown) -> [Output] {
    guard count >= minimum else { return try map(transform) }
    // Each thread gets a chunk of neighbouring elements, so that threads seldom touch the same memory.
    let chunkSize = count / 256 + 1
    let chunkCount = (count + chunkSize - 1) / chunkSize
    let results = [Result<Output, Thrown>](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each index is written once, by one thread.
      nonisolated(unsafe) let slots = buffer
      FileOverlay.concurrentPerform(iterations: chunkCount) { chunk in
        let start = chunk * chunkSize
        for index in start..<Swift.min(start + chunkSize, count) {
          let result = Result { () throws(Thrown) in try transform(self[index]) }
          slots.initializeElement(at: index, to: result)
        }
      }
      initialized = count
    }
    return try results.map { result throws(Thrown) in try result.get() }
  }
}
