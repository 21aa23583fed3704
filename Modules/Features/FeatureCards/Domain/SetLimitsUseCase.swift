import BankKernel
import DomainCard
import DomainMoney

struct LimitsDraft {
  var perPayment: String
  var perDay: String
}

struct SetLimitsUseCase: FormUseCase {
  let repository: any CardRepository

  var editedObject: EditedObject<LimitsDraft, Card>? {
    EditedObject(fields: [\.perPayment, \.perDay], version: \.limitsVersion)
  }

  func execute(
    _ draft: LimitsDraft, given card: Card, _ context: InputContext
  ) throws(InputError) -> Proposal<CardLimits, Nothing> {
    let input = FormInput(draft)
    let currency = card.limits.perDay.currency
    let limits = CardLimits(
      perPayment: try input.amount(\.perPayment, in: currency, locale: context.locale),
      perDay: try input.amount(\.perDay, in: currency, locale: context.locale))
    guard limits.areWithinCeiling else {
      throw input.error(CardProblem.aboveCeiling(CardLimits.ceiling), at: \.perDay)
    }
    guard limits.areOrdered else {
      throw input.error(CardProblem.paymentAboveDay, at: \.perPayment)
    }
    return Proposal(limits, repository.setLimits(limits, for: card))
  }
}
