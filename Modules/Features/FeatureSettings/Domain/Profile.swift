import BankKernel

/// The customer's contact details.
struct Profile: SelfRedacting, Equatable {
  var name: String
  var email: String
  var phone: String
  var address: String
  var version: EntityTag?
  /// A new address, until the code that was mailed to it is entered.
  var pendingEmail: String?
  /// The day by which the bank answers a request for erasure. Nil if there is no such request.
  var erasureDue: Day?
  /// The end of the IBAN that the erasure pays out to. Nil if the bank has none.
  var erasurePayoutEnding: String?
}
