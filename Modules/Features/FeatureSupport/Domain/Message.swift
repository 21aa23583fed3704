import BankKernel

/// One message of the chat with the bank.
struct Message: SelfRedacting, Identifiable {
  enum Author: String {
    case customer, assistant, unknown
  }

  let id: String
  let author: Author
  let text: String
  /// Nil until the bank has it.
  let day: Day?
}
