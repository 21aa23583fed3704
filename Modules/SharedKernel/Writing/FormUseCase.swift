/// The rules of one form. It turns what was typed into an order that is ready to send, or says what is wrong.
@MainActor
public protocol FormUseCase {
  /// The fields, as typed.
  associatedtype Draft
  /// What the form needs from the cache, such as the accounts to choose from.
  associatedtype Source
  associatedtype Order
  associatedtype Receipt

  func execute(_ draft: Draft, given source: Source, _ context: InputContext) async throws(InputError) -> Proposal<
    Order, Receipt
  >
}

/// Asks the bank for something that a form needs, such as a quote. Its failure is the form's.
@MainActor
public func asking<Value, Failure: Explainable>(
  at field: String? = nil, _ ask: @MainActor () async throws(Failure) -> Value
) async throws(InputError) -> Value {
  do { return try await ask() } catch { throw InputError(error, at: field) }
}
