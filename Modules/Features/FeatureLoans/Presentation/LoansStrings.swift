import BankKernel
import DomainMoney

extension LoansStrings: CatalogStrings {
  func name(of outcome: LoanDecision.Outcome) -> String {
    switch outcome {
    case .approved: outcomeApproved
    case .referred, .unknown: outcomeReferred
    case .declined: outcomeDeclined
    case .offered: outcomeOffered
    case .lapsed: outcomeLapsed
    }
  }

  func explain(_ outcome: LoanDecision.Outcome) -> String {
    switch outcome {
    case .approved: outcomeExplanationApproved
    case .referred, .unknown: outcomeExplanationReferred
    case .declined: outcomeExplanationDeclined
    case .offered: outcomeExplanationOffered
    case .lapsed: outcomeLapsed
    }
  }
}

extension LoanProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = LoansStrings(locale: locale)
    return switch self {
    case .moreThanOwed(let owed): strings.loanProblemMoreThanOwed(owed.formatted(locale))
    case .amountOutside(let range):
      strings.loanProblemAmountOutside("\(range.lowerBound)", "\(range.upperBound)")
    case .termOutside(let range): strings.loanProblemTermOutside(String(range.lowerBound), String(range.upperBound))
    }
  }
}
