import DomainCard
import SharedKernel

struct PINDraft: SelfRedacting {
  var pin: String = ""
  var again: String = ""
}

struct ChangePINUseCase: FormUseCase {
  let repository: any CardRepository

  func execute(_ draft: PINDraft, given card: Card, _ context: InputContext) throws(InputError) -> Proposal<
    Card, Nothing
  > {
    let pin = try Input.digits(draft.pin, count: PINPolicy.length, at: "pin")
    guard !PINPolicy.isEasyToGuess(pin) else { throw InputError(CardProblem.easyPIN, at: "pin") }
    guard draft.again.withoutSpaces == pin.exposed else { throw InputError(CardProblem.differentPINs, at: "again") }
    return Proposal(card, repository.changePIN(of: card, to: pin))
  }
}
