import BankKernel

/// Freezes an active card, and unfreezes a frozen one.
@MainActor
struct ToggleFreezeUseCase {
  let repository: any CardRepository

  func execute(_ card: Card) -> Submission<Nothing> {
    repository.setFrozen(card.status != .frozen, for: card)
  }
}
