import BankKernel

extension AuthenticationStrings: CatalogStrings {
  func explain(_ reason: SessionState.SignInReason) -> String {
    switch reason {
    case .sessionEnded: ServiceError.signInNeeded.explanation(locale)
    case .tooLongOffline: reasonExplanationTooLongOffline
    case .clockMovedBack: reasonExplanationClockMovedBack
    }
  }
}
