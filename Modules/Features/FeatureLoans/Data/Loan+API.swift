import DomainAccount

extension Loan {
  init(_ wire: API.Loan) {
    self.init(
      id: wire.id,
      name: wire.name,
      account: wire.account,
      principal: wire.principal,
      balance: wire.balance,
      annualRate: wire.annualRate,
      instalment: wire.instalment,
      months: wire.months,
      firstDue: wire.firstDue,
      paidInstalments: wire.paid)
  }
}

extension LoanDecision {
  init(_ wire: API.LoanDecision) {
    self.init(
      amount: wire.amount,
      day: wire.day,
      outcome: Outcome(rawValue: wire.outcome.rawValue) ?? .unknown,
      agreement: wire.agreement.map(LoanAgreement.init))
  }
}

extension LoanAgreement {
  init(_ wire: API.LoanAgreement) {
    self.init(
      id: wire.id,
      amount: wire.amount,
      months: wire.months,
      annualRate: wire.annualRate,
      instalment: wire.instalment,
      totalInterest: wire.totalInterest,
      terms: wire.terms,
      lastDay: wire.lastDay)
  }
}

extension API.ApplyForLoanRequest {
  init(_ application: LoanApplication) {
    self.init(
      account: application.account.id,
      amount: application.amount,
      months: application.months,
      monthlyIncome: application.monthlyIncome,
      needsAcceptance: true)
  }
}
