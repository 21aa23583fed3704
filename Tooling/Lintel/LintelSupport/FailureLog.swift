/// Collects the failures of steps that do not depend on each other, so that one run reports every mistake.
package final class FailureLog {
  private var errors: [any Error] = []

  package init() {}

  package var isEmpty: Bool { errors.isEmpty }

  package func add(_ error: any Error) { errors.append(error) }

  /// The result of the step, or nil if it fails. The failure is kept for `throwIfAny`.
  @discardableResult
  package func attempt<Output>(_ step: () throws -> Output) -> Output? {
    do {
      return try step()
    } catch {
      add(error)
      return nil
    }
  }

  /// Throws one failure that reports all of those so far.
  package func throwIfAny() throws {
    let failures = try errors.map { error in
      guard let failure = error as? Failure else { throw error }
      return failure
    }
    if let failure = Failure(all: failures) { throw failure }
  }
}

extension Sequence {
  /// `map` that goes on after an element fails, and then throws the failures of all.
  package func mapReportingAll<Output>(_ transform: (Element) throws -> Output) throws -> [Output] {
    let log = FailureLog()
    let outputs = compactMap { element in log.attempt { try transform(element) } }
    try log.throwIfAny()
    return outputs
  }
}

extension Array where Element: Sendable {
  /// `parallelMap` that throws the failures of all elements.
  package func parallelMapReportingAll<Output: Sendable>(
    _ transform: @Sendable (Element) throws -> Output
  ) throws -> [Output] {
    let results = parallelMap { element in Result { try transform(element) } }
    return try results.mapReportingAll { try $0.get() }
  }
}
