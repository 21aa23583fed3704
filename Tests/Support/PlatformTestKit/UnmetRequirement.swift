/// What a suite throws when an adapter breaks its protocol's contract.
///
/// The suites throw instead of recording issues, so they run under both Swift Testing and XCTest.
public struct UnmetRequirement: Error, Equatable, CustomStringConvertible {
  public let requirement: String

  public var description: String { "The adapter must \(requirement)." }
}

/// - Parameter requirement: Completes the sentence "The adapter must …".
func require(_ isMet: Bool, _ requirement: String) throws(UnmetRequirement) {
  guard isMet else { throw UnmetRequirement(requirement: requirement) }
}

/// The error that the work throws, or nil if it succeeds.
func errorThrown(
  isolation: isolated (any Actor)? = #isolation,
  by work: () async throws -> Any
) async -> (any Error)? {
  do {
    _ = try await work()
    return nil
  } catch {
    return error
  }
}
