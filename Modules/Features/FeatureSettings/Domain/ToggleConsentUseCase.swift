import BankKernel

/// Gives a consent that is not given, and withdraws one that is.
@MainActor
struct ToggleConsentUseCase {
  let repository: any SettingsRepository

  func execute(_ consent: Consent) -> Submission<Nothing> {
    repository.save(Consent(id: consent.id, isGiven: !consent.isGiven))
  }
}
