import Synchronization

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
      ParallelLoop.run(count: chunkCount) { chunk in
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

/// Runs two jobs at the same time. If both fail, it throws the error of the first.
package func inParallel<First: Sendable, Second: Sendable>(
  _ first: @Sendable () throws -> First,
  _ second: @Sendable () throws -> Second
) throws -> (First, Second) {
  let firstResult = Mutex(Result<First, any Error>.failure(CancellationError()))
  let secondResult = Mutex(Result<Second, any Error>.failure(CancellationError()))
  ParallelLoop.run(count: 2) { step in
    if step == 0 {
      firstResult.withLock { $0 = Result(catching: first) }
    } else {
      secondResult.withLock { $0 = Result(catching: second) }
    }
  }
  return try (firstResult.withLock { $0 }.get(), secondResult.withLock { $0 }.get())
}
