import BankScreens

extension CardsStrings: CatalogStrings {
  func name(of status: Card.Status) -> String {
    switch status {
    case .inactive: statusInactive
    case .active: statusActive
    case .frozen: statusFrozen
    case .lost: statusLost
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }
}

extension CardProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = CardsStrings(locale: locale)
    return switch self {
    case .paymentAboveDay: strings.cardProblemPaymentAboveDay
    case .aboveCeiling(let most): strings.cardProblemAboveCeiling("\(most)")
    case .easyPIN: strings.cardProblemEasyPIN
    case .differentPINs: strings.cardProblemDifferentPINs
    }
  }
}
