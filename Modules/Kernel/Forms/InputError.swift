import Localization

/// Why a form cannot be sent, and the field to show it at. `FormInput` makes those that belong to a field.
///
/// It is `Sendable` because a key path to a draft's property holds no mutable state.
public struct InputError: Error, @unchecked Sendable {
  public let cause: any Explainable
  /// The field, as a key path into the draft. Nil if the error is about the whole form.
  public let keyPath: AnyKeyPath?

  /// An error about the whole form.
  public init(_ cause: any Explainable) {
    self.init(cause, keyPath: nil)
  }

  init(_ cause: any Explainable, keyPath: AnyKeyPath?) {
    self.cause = cause
    self.keyPath = keyPath
  }
}

/// Runs work that a form needs, such as fetching a quote, and makes its failure an error about the whole form.
@MainActor
public func mapToFormError<Value, Failure: Explainable>(
  _ work: @MainActor () async throws(Failure) -> Value
) async throws(InputError) -> Value {
  do {
    return try await work()
  } catch {
    throw InputError(error)
  }
}
