import BankKernel

/// Asks for a new debit card, which must then be activated.
@MainActor
struct OrderCardUseCase {
  let repository: any CardRepository

  func execute() -> Submission<Nothing> {
    repository.order()
  }
}
