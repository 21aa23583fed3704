import BankKernel
import DomainAccount
import DomainLoan
import DomainMoney
import DomainPayment
import Foundation
import TestKit
import Testing

@testable import FeatureLoans

/// Accepts every write. A proposal already holds all that would be sent.
private struct AcceptingRepository: LoanRepository {
  let loans: LiveQuery<[Loan]> = .constant([])
  let offer: LiveQuery<LoanOffer> = .constant(LoanOffer(annualRate: Ratio(0)))
  let decisions: LiveQuery<[LoanDecision]> = .constant([])

  func send(_ overpayment: Overpayment) -> Submission<PaymentReceipt> {
    .succeeding(with: PaymentReceipt(reference: "R"))
  }

  func accept(_ agreement: LoanAgreement) -> Submission<LoanDecision> {
    .succeeding(with: LoanDecision(amount: agreement.amount, day: agreement.lastDay, outcome: .approved))
  }

  func send(_ application: LoanApplication) -> Submission<LoanDecision> {
    let today = InputContext.sample.today
    return .succeeding(with: LoanDecision(amount: application.amount, day: today, outcome: .approved))
  }
}

@MainActor
struct LoanUseCaseTests {
  private let apply: ApplyForLoanUseCase = ApplyForLoanUseCase(repository: AcceptingRepository())
  private let overpay: OverpayUseCase = OverpayUseCase(repository: AcceptingRepository())
  private let offered: ApplyForLoanUseCase.Source
  /// 1,000 at 12% a year, paid off in three months.
  private let owed: OverpayUseCase.Source

  init() throws {
    let rate = try #require(Ratio(decimalString: "0.12"))
    let accounts = [try Account.sample("main", holding: "2000"), try .sample("small", holding: "10")]
    let loan = Loan(
      id: "loan", name: "Car", account: "main", principal: try .sample("1000"), balance: try .sample("1000"),
      annualRate: rate, instalment: try .sample("340.02"), months: 3,
      firstDue: try #require(Day(iso: "2027-01-31")), paidInstalments: 0)
    offered = ApplyForLoanUseCase.Source(offer: LoanOffer(annualRate: rate), accounts: accounts)
    owed = OverpayUseCase.Source(loan: loan, accounts: accounts)
  }

  private func draft(amount: String, months: String) -> LoanApplicationDraft {
    LoanApplicationDraft(
      account: "main", amount: amount, months: months, income: "3000")
  }

  @Test func anApplicationShowsItsInstalmentAndIsSentAsTyped() throws {
    let draft = draft(amount: "1000", months: "12")
    let application = try apply.execute(draft, given: offered, .sample).order
    #expect(application.instalment.decimalString == "88.85")
    #expect(application.totalInterest.decimalString == "66.19")
    #expect(
      try JSON.encode(API.ApplyForLoanRequest(application)).text == """
        {"account":"main","amount":{"amount":"1000.00","currency":"USD"},\
        "monthlyIncome":{"amount":"3000.00","currency":"USD"},"months":12,"needsAcceptance":true}
        """)
  }

  @Test(arguments: ["499.99", "50000.01"])
  func theAmountIsWithinTheTerms(amount: String) async {
    let draft = draft(amount: amount, months: "12")
    let problem = LoanProblem.amountOutside(500...50_000)
    let expected = FieldFailure(problem, at: \LoanApplicationDraft.amount)
    #expect(await apply.failure(draft, given: offered) == expected)
  }

  @Test(arguments: ["5", "85", "a year", ""])
  func theTermIsWithinTheTerms(months: String) async {
    let draft = draft(amount: "500", months: months)
    let problem = LoanProblem.termOutside(6...84)
    let expected = FieldFailure(problem, at: \LoanApplicationDraft.months)
    #expect(await apply.failure(draft, given: offered) == expected)
  }

  @Test func aRateThatOverflowsIsTheBanksFault() async {
    let source = ApplyForLoanUseCase.Source(
      offer: LoanOffer(annualRate: Ratio(10_000_000_000)), accounts: offered.accounts)
    let draft = draft(amount: "500", months: "84")
    let expected = FieldFailure<LoanApplicationDraft, ServiceError>(.unreadableReply, at: nil)
    #expect(await apply.failure(draft, given: source) == expected)
  }

  @Test func anOverpaymentShortensTheLoan() throws {
    let draft = OverpaymentDraft(from: "main", amount: "500")
    let overpayment = try overpay.execute(draft, given: owed, .sample).order
    #expect(overpayment.balanceAfter.decimalString == "500.00")
    // The interest falls from 10.00 + 6.70 + 3.37 to 5.00 + 1.65.
    #expect(overpayment.interestSaved.decimalString == "13.42")
    #expect(overpayment.paymentsSaved == 1)
    #expect(overpayment.lastDue == Day(iso: "2027-02-28"))
  }

  @Test func payingAllThatIsOwedClosesTheLoan() throws {
    let draft = OverpaymentDraft(from: "main", amount: "1000")
    let overpayment = try overpay.execute(draft, given: owed, .sample).order
    #expect(overpayment.paymentsSaved == 3)
    #expect(overpayment.lastDue == nil)
  }

  @Test func anOverpaymentIsWithinTheDebtAndTheFunds() async {
    let tooMuch = OverpaymentDraft(from: "main", amount: "1000.01")
    let uncovered = OverpaymentDraft(from: "small", amount: "11")
    let problem = LoanProblem.moreThanOwed(owed.loan.balance)
    let overDebt = FieldFailure(problem, at: \OverpaymentDraft.amount)
    #expect(await overpay.failure(tooMuch, given: owed) == overDebt)
    let noFunds = FieldFailure(PaymentProblem.insufficientFunds, at: \OverpaymentDraft.amount)
    #expect(await overpay.failure(uncovered, given: owed) == noFunds)
  }
}
