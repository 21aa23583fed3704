import DesignSystem
import DesignTokens
import DomainLoan
import DomainMoney
import FeatureKit
import SharedKernel

struct LoansView: View {
  typealias Words = LoansStrings

  let host: any ScreenHost

  func overview(_ model: CachedViewModel<([Loan], [LoanDecision])>) -> Screen {
    screen(strings.title, model, empty: strings.noLoans, masks: true) { loans, decisions in
      for (number, loan) in loans.numbered { standing(of: loan, action: go("loan-\(number)", to: ["loans", loan.id])) }
      Section(strings.applications) {
        for decision in decisions.reversed() {
          Row(
            text(decision.day), value: masked(decision.amount), symbol: .document,
            badge: Badge(strings.name(of: decision.outcome), tone: decision.outcome.tone))
        }
      }
    } actions: {
      link(strings.apply, id: "apply", to: ["loans", "apply"], needsNetwork: true)
    }
  }

  func detail(_ model: CachedViewModel<Loan>) -> Screen {
    screen(strings.loan, model, masks: true) { loan in
      standing(of: loan)
      Section {
        Row(strings.borrowed, value: masked(loan.principal))
        Row(strings.rate, value: loan.annualRate.percent(locale))
        Row(strings.instalment, value: masked(loan.instalment))
      }
      if loan.balance.isPositive {
        link(strings.repay, id: "repay", to: ["loans", loan.id, "repay"], role: .primary)
        link(strings.schedule, id: "schedule", to: ["loans", loan.id, "schedule"])
      }
    }
  }

  func schedule(_ model: CachedViewModel<Loan>) -> Screen {
    screen(strings.schedule, model, masks: true) { loan in
      if let plan = loan.plan {
        Section { Row(strings.interest, value: masked(plan.totalInterest)) }
        Section {
          for (index, line) in plan.lines.enumerated() {
            Row(
              text(loan.due(index)), detail: strings.split(interest: masked(line.interest), left: masked(line.balance)),
              value: masked(line.payment))
          }
        }
      } else {
        Notice(ServiceError.unreadableReply.explanation(locale), tone: .critical)
      }
    }
  }

  @ScreenBuilder
  private func standing(of loan: Loan, action: Action? = nil) -> [Element] {
    Hero(
      loan.name, figure: masked(loan.balance),
      detail: loan.balance.isPositive ? strings.next(text(loan.due(0))) : strings.paidOff, action: action)
    if let repaid = try? loan.principal.subtracting(loan.balance) {
      Meter(strings.repaid, part: repaid.minorUnits, of: loan.principal.minorUnits)
    }
  }
}

extension LoanDecision.Outcome {
  var tone: Tone { self == .approved ? .positive : self == .declined ? .critical : .warning }
}
