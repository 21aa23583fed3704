import BankKernel

extension RewardsStrings: CatalogStrings {}

extension RedemptionProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = RewardsStrings(locale: locale)
    return switch self {
    case .notAllowed(let minimum, let step): strings.redemptionProblemNotAllowed(String(minimum), String(step))
    case .moreThanHeld(let held): strings.redemptionProblemMoreThanHeld(String(held))
    }
  }
}
