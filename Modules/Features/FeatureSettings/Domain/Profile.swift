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
}
