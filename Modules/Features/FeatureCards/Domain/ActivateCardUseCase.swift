import BankKernel

/// Activates a card with the code that the bank mailed.
struct ActivateCardUseCase: FormUseCase {
  let repository: any CardRepository

  func execute(
    _ typedCode: String, given card: Card, _ context: InputContext
  ) throws(InputError) -> Proposal<Card, Nothing> {
    let code = try FormInput(typedCode).digits(\.self, count: 6)
    return Proposal(card, repository.activate(card, code: code))
  }
}
