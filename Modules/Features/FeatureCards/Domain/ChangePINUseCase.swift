import BankKernel
import DomainCard

struct PINDraft: SelfRedacting {
  var pin: String = ""
  var again: String = ""
}

struct ChangePINUseCase: FormUseCase {
  let repository: any CardRepository

  func execute(
    _ draft: PINDraft, given card: Card, _ context: InputContext
  ) throws(InputError) -> Proposal<Card, Nothing> {
    let input = FormInput(draft)
    let pin = try input.digits(\.pin, count: PINPolicy.length)
    guard !PINPolicy.isEasyToGuess(pin) else {
      throw input.error(CardProblem.easyPIN, at: \.pin)
    }
    guard draft.again.withoutSpaces == pin.exposed else {
      throw input.error(CardProblem.differentPINs, at: \.again)
    }
    return Proposal(card, repository.setPIN(pin, for: card))
  }
}
