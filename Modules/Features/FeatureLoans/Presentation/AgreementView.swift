import BankScreens
import DomainMoney

/// A loan's agreement, from reading it to its receipt.
struct AgreementView: View {
  typealias Words = LoansStrings

  let host: any ScreenHost

  func acceptance(_ model: ConfirmationViewModel<LoanAgreement, LoanDecision>) -> Screen {
    if case .editing = model.stage, let agreement = model.value {
      return offer(agreement, problem: model.fields.map { fields($0) { _ in } } ?? []) { await model.submit() }
    }
    return form(strings.agreement, model, button: (strings.accept, "accept")) { _, agreement in
      figures(of: agreement)
    } summary: { agreement in
      figures(of: agreement)
    } done: { _, decision in
      Notice(strings.explain(decision.outcome), tone: decision.outcome.tone)
    }
  }

  /// A sheet, so that an extra press of Enter after the application does not accept it.
  /// - Parameter problem: Why the last attempt to accept failed.
  func offer(
    _ agreement: LoanAgreement,
    problem: [Element] = [],
    accept: @escaping @MainActor () async -> Void
  ) -> Screen {
    var sheet = Screen(strings.agreement) {
      if problem.isEmpty { Notice(strings.outcomeExplanationOffered) } else { problem }
      figures(of: agreement)
      Text(agreement.terms)
      Text(strings.acceptBy(text(agreement.lastDay)), tone: .secondary)
      Button(strings.accept, id: "accept", role: .primary, unavailableBecause: offline, perform: accept)
      Button(strings.later, id: "done") { [host] in host.back() }
    }
    sheet.isSheet = true
    return sheet
  }

  private func figures(of agreement: LoanAgreement) -> Section {
    Section {
      Row(common.amount, value: text(agreement.amount))
      Row(strings.months, value: strings.number(agreement.months))
      Row(strings.rate, value: agreement.annualRate.percent(locale))
      Row(strings.instalment, value: text(agreement.instalment))
      Row(strings.interest, value: text(agreement.totalInterest))
    }
  }
}
