import Forms
import Localization

/// Where a use case put its error, and why.
public struct FieldFailure<Draft, Cause: Equatable>: Equatable {
  public let cause: Cause
  /// Nil for the whole form.
  public let field: KeyPath<Draft, String>?

  public init(_ cause: Cause, at field: KeyPath<Draft, String>?) {
    self.cause = cause
    self.field = field
  }
}

extension FormUseCase {
  /// Runs the use case in the sample context. Nil if it accepts the draft, or fails with a cause of another type.
  ///
  ///     #expect(await useCase.failure(draft, given: card) == FieldFailure(CardProblem.easyPIN, at: \.pin))
  public func failure<Cause>(
    _ draft: Draft,
    given source: Source
  ) async -> FieldFailure<Draft, Cause>? {
    do {
      _ = try await execute(draft, given: source, .sample)
      return nil
    } catch {
      guard let cause = error.cause as? Cause else { return nil }
      return FieldFailure(cause, at: error.keyPath as? KeyPath<Draft, String>)
    }
  }
}
