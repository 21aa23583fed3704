import Localization

extension ServiceError: Explainable {
  public func explanation(_ locale: LocaleID) -> String {
    let strings = ServiceErrorsStrings(locale: locale.foundation)
    return switch self {
    case .offline: strings.serviceErrorOffline
    case .bankUnavailable: strings.serviceErrorBankUnavailable
    case .untrusted: strings.serviceErrorUntrusted
    case .signInNeeded: strings.serviceErrorSignInNeeded
    case .unreadableReply: strings.serviceErrorUnreadableReply
    case .refused where self == .conflict: strings.serviceErrorConflict
    case .refused(let refusal): refusal.detail
    case .notFound: strings.serviceErrorNotFound
    case .notDelivered: strings.serviceErrorNotDelivered
    case .expired: strings.serviceErrorExpired
    case .cancelled: strings.serviceErrorCancelled
    case .storageFull: strings.serviceErrorStorageFull
    case .storageDamaged: strings.serviceErrorStorageDamaged
    case .storageTooNew: strings.serviceErrorStorageTooNew
    case .storageUnavailable: strings.serviceErrorStorageUnavailable
    }
  }
}
