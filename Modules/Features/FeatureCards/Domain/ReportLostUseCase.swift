import BankKernel

/// Blocks a card for good. The bank then issues another.
@MainActor
struct ReportLostUseCase {
  let repository: any CardRepository

  func execute(_ card: Card) -> Submission<Nothing> {
    repository.reportLost(card)
  }
}
