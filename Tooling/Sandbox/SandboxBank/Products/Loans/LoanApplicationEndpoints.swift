import DomainLoan
import DomainMoney
import Foundation
import Localization
import Primitives

/// Applying for a loan, and accepting its agreement.
enum LoanApplicationEndpoints {
  static let all: [Endpoint] = [
    .json("POST", "/v1/loan-applications", .operation, apply),
    .json("POST", "/v1/loan-agreements/{id}/acceptance", .operation, accept),
  ]

  /// Approved if all instalments take up to 30% of the income, referred up to 45%, and declined above.
  private static func apply(_ call: APICall) throws -> API.LoanDecision {
    let store = call.store
    let request = try call.body(API.ApplyForLoanRequest.self)
    let currency = try store.currency(ofAccount: request.account)
    try request.amount.requirePositive(in: currency)
    try request.monthlyIncome.requirePositive(in: currency)
    guard LoanTerms.months.contains(request.months),
      LoanTerms.amounts.contains(request.amount.money.decimal)
    else { throw Problem.badLoanTerms }

    let application = LoanApplication(
      id: store.newID("loan"), day: store.today, request: request, terms: terms(call.locale))
    try store.put(application, in: LoanApplication.collection)
    guard try store.isAffordable(application, withinPercent: 30) else {
      guard try store.isAffordable(application, withinPercent: 45) else {
        return try store.decide(application, .declined)
      }
      try store.schedule(.loanReview, application.id, at: store.now + .days(2))
      return try store.decide(application, .referred)
    }
    // An app that does not ask for an agreement cannot show one, so the loan is paid out at once.
    guard request.needsAcceptance == true else { return try payOut(application, call) }
    return try store.offer(application)
  }

  private static func accept(_ call: APICall) throws -> API.LoanDecision {
    let decision = try call.store.get(call.id, in: API.LoanDecision.collection).item
    guard decision.outcome == .offered else { throw Problem.agreementClosed }
    return try payOut(call.store.get(call.id, in: LoanApplication.collection), call)
  }

  private static func payOut(_ application: LoanApplication, _ call: APICall) throws -> API.LoanDecision {
    let loan = try call.store.draftLoan(for: application)
    try call.store.lapseAgreements()
    try call.store.save(loan)
    try call.store.post("loan", loan.principal, from: loan.party, to: .account(loan.account))
    try call.requireStepUp(ifLarge: loan.principal)
    return try call.store.decide(application, .approved)
  }

  private static func terms(_ locale: LocaleID) -> String {
    locale.text(
      en: """
        You repay in monthly payments at a fixed rate, from the account that the loan is paid into. The first is due \
        a month after you accept. You may repay early at no charge.
        """,
      de: """
        Sie zahlen in Monatsraten zu festem Zins zurück, von dem Konto, auf das der Kredit geht. Die erste Rate ist \
        einen Monat nach der Annahme fällig. Sie dürfen kostenlos früher zurückzahlen.
        """,
      ar: """
        تسدّد القرض على أقساط شهرية بفائدة ثابتة من الحساب الذي يُصرف إليه. يستحق القسط الأول بعد شهر من القبول. \
        يمكنك السداد المبكر دون رسوم.
        """)
  }
}

extension Problem {
  fileprivate static let badLoanTerms: Problem = Problem(
    "loan_terms",
    en: "The bank lends 500 to 50,000 for 6 to 84 months.",
    de: "Die Bank verleiht 500 bis 50.000 für 6 bis 84 Monate.",
    ar: "يُقرض البنك من 500 إلى 50,000 لمدة 6 إلى 84 شهرًا.")

  fileprivate static let agreementClosed: Problem = Problem(
    "agreement_closed",
    en: "This agreement has been accepted already, or has lapsed. Look under Loans.",
    de: "Dieser Vertrag ist schon angenommen oder verfallen. Sehen Sie unter Kredite nach.",
    ar: "سبق قبول هذا العقد أو انتهت مدته. راجع قسم القروض.")
}
