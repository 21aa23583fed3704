import DesignSystem
import DesignTokens
import Foundation
import Localization
import Operations
import ServiceErrors

/// Words that several features need.
extension CommonStrings: CatalogStrings {
  // These two repeat the protocol's defaults, so that a caller need not import Localization.
  public var locale: LocaleID { LocaleID(foundation: catalogLocale) }

  public init(locale: LocaleID) {
    self.init(locale: locale.foundation)
  }

  public func atLeast(_ count: Int) -> String {
    minimumLength(String(count))
  }

  public func validUntil(_ time: Date) -> String {
    validUntil(clock(time))
  }

  func updated(_ age: TimeInterval) -> String {
    guard age >= 60 else { return updatedJustNow }
    let span = Duration.seconds(age).formatted(
      .units(
        allowed: [.days, .hours, .minutes], width: .wide, maximumUnitCount: 1, fractionalPart: .hide(rounded: .down)
      ).locale(locale.foundation))
    return updatedAgo(span)
  }

  func stale(_ age: TimeInterval) -> String {
    updated(age) + staleSuffix
  }

  package func badge(for operation: PendingOperation) -> Badge {
    switch operation.state {
    case .queued: Badge(stateQueued, tone: .accent)
    case .unknown: Badge(stateUnknown, tone: .warning)
    case .done: badge(for: operation.completion)
    case .failed: Badge(stateFailed, tone: .critical)
    }
  }

  package func detail(of state: PendingOperation.State) -> String? {
    if case .failed(let error) = state { error.explanation(locale) } else { nil }
  }

  /// What to tell the customer about an unknown outcome.
  public func advice(for remedy: PendingOperation.Remedy) -> String {
    switch remedy {
    case .settle: unknownAdvice
    case .resend: resendAdvice
    case .checkHistory: checkHistoryAdvice
    }
  }

  package func lastRefusal(of operation: PendingOperation) -> String? {
    operation.lastRefusal.map { lastRefusal($0.explanation(locale)) }
  }

  private func badge(for completion: PendingOperation.Completion) -> Badge {
    switch completion {
    case .carriedOut: Badge(stateDone, tone: .positive)
    case .scheduled: Badge(stateScheduled, tone: .accent)
    case .submitted, .accepted: Badge(stateSubmitted, tone: .accent)
    }
  }

  private func clock(_ time: Date) -> String {
    time.formatted(Date.FormatStyle(time: .standard, locale: locale.foundation))
  }
}
