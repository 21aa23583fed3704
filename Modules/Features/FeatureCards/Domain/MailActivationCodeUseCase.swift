import BankKernel

/// Asks the bank for a new code, when the last has expired or was entered wrongly too often.
@MainActor
struct MailActivationCodeUseCase {
  let repository: any CardRepository

  func execute(_ card: Card) -> Submission<Nothing> {
    repository.mailActivationCode(for: card)
  }
}
