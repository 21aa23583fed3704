import SharedKernel

struct SendMessageUseCase: FormUseCase {
  let repository: any SupportRepository

  func execute(_ draft: String, given _: [Message], _ context: InputContext) throws(InputError) -> Proposal<
    String, Nothing
  > {
    let text = try Input.text(draft, at: "message", limit: 1000)
    return Proposal(text, repository.send(message: text))
  }
}
