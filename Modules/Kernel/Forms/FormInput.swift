import Localization

/// Reads a draft's fields and reports errors at them. One key path names both the text to check and the place of its
/// error, so the two cannot disagree.
///
///     let input = FormInput(draft)
///     let name = try input.text(\.name, limit: 70)
///     guard !isTaken(name) else { throw input.error(PayeeProblem.nameIsTaken, at: \.name) }
public struct FormInput<Draft> {
  public typealias Field = KeyPath<Draft, String>

  public let draft: Draft

  public init(_ draft: Draft) {
    self.draft = draft
  }

  /// The field's text as it was typed.
  public subscript(field: Field) -> String { draft[keyPath: field] }

  public func error(_ cause: any Explainable, at field: Field) -> InputError {
    InputError(cause, keyPath: field)
  }

  /// Converts the field's text, and puts a failure at the field.
  public func parse<Value, Failure: Explainable>(
    _ field: Field, with convert: (String) throws(Failure) -> Value
  ) throws(InputError) -> Value {
    do {
      return try convert(self[field])
    } catch {
      throw self.error(error, at: field)
    }
  }

  /// Runs work that depends on the field, such as verifying a code, and puts a failure at the field.
  @MainActor
  public func mapToFieldError<Value, Failure: Explainable>(
    _ field: Field, _ work: @MainActor () async throws(Failure) -> Value
  ) async throws(InputError) -> Value {
    do {
      return try await work()
    } catch {
      throw self.error(error, at: field)
    }
  }
}
