import BankKernel

struct SendMessageUseCase: FormUseCase {
  let repository: any SupportRepository

  func execute(
    _ typed: String, given _: [Message], _ context: InputContext
  ) throws(InputError) -> Proposal<String, Nothing> {
    let text = try FormInput(typed).text(\.self, limit: 1000)
    return Proposal(text, repository.send(message: text))
  }
}
