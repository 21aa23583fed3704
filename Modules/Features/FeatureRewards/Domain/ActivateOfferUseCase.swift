import BankKernel

/// Activates an offer. The bank then applies it to purchases at its merchant.
@MainActor
struct ActivateOfferUseCase {
  let repository: any RewardsRepository

  func execute(_ offer: Offer) -> Submission<Nothing> {
    repository.activate(offer)
  }
}
