import SharedKernel

struct ActivateCardUseCase: FormUseCase {
  let repository: any CardRepository

  func execute(_ code: String, given card: Card, _ context: InputContext) throws(InputError) -> Proposal<Card, Nothing>
  {
    Proposal(card, repository.activate(card, code: try Input.digits(code, count: 6, at: "mail-code")))
  }
}
