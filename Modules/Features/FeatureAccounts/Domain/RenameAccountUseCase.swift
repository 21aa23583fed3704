import DomainAccount
import SharedKernel

struct RenameAccountUseCase: FormUseCase {
  let repository: any AccountRepository

  func execute(_ draft: String, given account: Account, _ context: InputContext) throws(InputError) -> Proposal<
    String, Nothing
  > {
    let nickname = try Input.text(draft, at: "nickname", limit: 30, isOptional: true)
    return Proposal(nickname, repository.rename(account, to: nickname.isEmpty ? nil : nickname))
  }
}
