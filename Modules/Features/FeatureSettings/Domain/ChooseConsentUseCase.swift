import BankKernel

/// Gives a consent under the words that the customer saw, or withdraws it.
@MainActor
struct ChooseConsentUseCase {
  enum Choice {
    /// Gives a consent that is not given, and withdraws one that is.
    case toggle(Consent)
    /// The answers of a customer who is asked again about `diagnostics`.
    case acceptTraces, declineTraces

    var isWithdrawal: Bool {
      if case .toggle(let consent) = self { consent.isGiven } else { false }
    }
  }

  let repository: any SettingsRepository

  func execute(_ choice: Choice) -> Submission<Nothing> {
    switch choice {
    case .toggle(let consent) where consent.isGiven:
      repository.withdrawConsent(to: consent.id)
    case .toggle(let consent):
      repository.giveConsent(to: consent.id, wordingVersion: consent.currentWording)
    case .acceptTraces:
      repository.giveConsent(to: Consent.diagnostics, wordingVersion: Consent.wordingWithTraces)
    case .declineTraces:
      repository.giveConsent(to: Consent.diagnostics, wordingVersion: Consent.firstWording)
    }
  }
}
