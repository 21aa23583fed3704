/// The rules of one form. It turns what was typed into an order that is ready to send, or says what is wrong.
@MainActor
public protocol FormUseCase {
  /// The fields, as typed.
  associatedtype Draft
  /// What the form needs from the cache, such as the accounts to choose from.
  associatedtype Source
  associatedtype Order
  associatedtype Receipt

  /// Nil unless the form edits something that another device can change too.
  var editedObject: EditedObject<Draft, Source>? { get }

  func execute(
    _ draft: Draft, given source: Source, _ context: InputContext
  ) async throws(InputError) -> Proposal<Order, Receipt>
}

extension FormUseCase {
  public var editedObject: EditedObject<Draft, Source>? { nil }
}
