import DomainCard
import DomainMoney
import SharedKernel

struct LimitsDraft {
  var perPayment: String
  var perDay: String
}

struct SetLimitsUseCase: FormUseCase {
  let repository: any CardRepository

  func execute(_ draft: LimitsDraft, given card: Card, _ context: InputContext) throws(InputError) -> Proposal<
    CardLimits, Nothing
  > {
    let currency = card.limits.perDay.currency
    let limits = CardLimits(
      perPayment: try Input.amount(draft.perPayment, currency, locale: context.locale, at: "per-payment"),
      perDay: try Input.amount(draft.perDay, currency, locale: context.locale, at: "per-day"))
    guard limits.areWithinCeiling else { throw InputError(CardProblem.aboveCeiling(CardLimits.ceiling), at: "per-day") }
    guard limits.areOrdered else { throw InputError(CardProblem.paymentAboveDay, at: "per-payment") }
    return Proposal(limits, repository.limit(card, to: limits))
  }
}
