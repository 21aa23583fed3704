import BankKernel
import DomainPayment

struct PayoutDraft: SelfRedacting {
  var name: String
  var iban: String = ""
}

/// Asks the bank to close the customer's accounts, pay out their money and erase their data.
struct RequestErasureUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(
    _ draft: PayoutDraft, given _: Profile, _ context: InputContext
  ) throws(InputError) -> Proposal<Payout, Nothing> {
    let input = FormInput(draft)
    let name = try input.text(\.name, limit: 70)
    let iban = try input.parse(\.iban, with: IBAN.init(typed:))
    let payout = Payout(name: name, iban: iban)
    return Proposal(payout, repository.requestErasure(payingTo: payout))
  }
}
