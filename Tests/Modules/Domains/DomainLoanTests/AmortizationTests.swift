import DomainLoan
import DomainMoney
import Foundation
import Primitives
import TestSupport
import Testing

struct AmortizationTests {
  private func money(_ text: String?) throws -> Money { try #require(Money(decimalString: text ?? "", .usd)) }

  private func rate(_ text: String?) throws -> Ratio { try #require(Ratio(decimalString: text ?? "")) }

  @Test func theSmallestLoanCanBeRepaidOverTheLongestTerm() throws {
    let (principal, months) = (try money("\(LoanTerms.amounts.lowerBound)"), LoanTerms.months.upperBound)
    let payment = try Amortization.payment(on: principal, annualRate: rate("0.05"), periods: months, perYear: 12)
    let plan = try Amortization(balance: principal, annualRate: rate("0.05"), payment: payment, months: months)
    #expect(plan.lines.count == months && plan.lines.last?.balance == .zero(.usd))
  }

  @Test func everyScheduleRepaysItsPrincipalToTheCent() throws {
    var chance = SeededGenerator(seed: 1)
    for _ in 1...100 {
      let (principal, months) = (
        Money(minorUnits: 50_000 + Int64(chance.number(below: 5_000_000)), .usd), 6 + chance.number(below: 79)
      )
      let rate = Ratio(Decimal(chance.number(below: 3000)) / 10_000)
      let plan = try Amortization(
        balance: principal, annualRate: rate,
        payment: Amortization.payment(on: principal, annualRate: rate, periods: months), months: months)
      #expect(try plan.lines.map(\.principal).totals() == [principal])
      #expect(plan.lines.count == months && plan.lines.last?.balance == .zero(.usd))
    }
  }

  @Test(.enabled(if: Vectors.arePresent, "the published loan figures are not beside this checkout"))
  func paymentsAndAScheduleMatchPublishedOnes() throws {
    for row in try Vectors.rows(of: "loan_payments.tsv") {
      let counts = ["periods", "periods_per_year"].map { Int(row[$0] ?? "") ?? 0 }
      #expect(
        try Amortization.payment(
          on: money(row["principal"]), annualRate: rate(row["nominal_annual_rate"]), periods: counts[0],
          perYear: counts[1]
        ).decimalString == row["payment_2dp_derived"])
    }
    let plan = try Amortization(
      balance: money("2500"), annualRate: rate("0.0824"), payment: money("217.75"), months: 12)
    let published = try Vectors.rows(of: "loan_schedule.tsv").map { row in
      ["payment", "principal", "interest", "balance"].map { row[$0 + "_derived"] }
    }
    #expect(plan.lines.map { [$0.payment, $0.principal, $0.interest, $0.balance].map(\.decimalString) } == published)
  }
}
