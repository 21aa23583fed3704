/// The released errors, which name their field by its script id.
extension InputError {
  /// Nil if it is about the whole form.
  public var field: String? { fieldID }

  public init(_ cause: any Explainable, at field: String?) {
    self.init(cause, keyPath: nil, fieldID: field)
  }
}

/// Runs a check, and puts its failure at a field.
public func checking<Value, Failure: Explainable>(
  _ field: String?, _ check: () throws(Failure) -> Value
) throws(InputError) -> Value {
  do {
    return try check()
  } catch {
    throw InputError(error, at: field)
  }
}

/// Runs work that a form needs, and puts its failure at a field.
@MainActor
public func asking<Value, Failure: Explainable>(
  at field: String? = nil, _ ask: @MainActor () async throws(Failure) -> Value
) async throws(InputError) -> Value {
  do {
    return try await ask()
  } catch {
    throw InputError(error, at: field)
  }
}
