import BankKernel
import DomainAccount

/// An empty nickname gives the account its product's name again.
struct RenameAccountUseCase: FormUseCase {
  let repository: any AccountRepository

  var editedObject: EditedObject<String, Account>? {
    EditedObject(fields: [\.self], version: \.nicknameVersion)
  }

  func execute(
    _ draft: String, given account: Account, _ context: InputContext
  ) throws(InputError) -> Proposal<String, Nothing> {
    let nickname = try FormInput(draft).text(\.self, limit: 30, isOptional: true)
    let rename = repository.rename(account, to: nickname.isEmpty ? nil : nickname)
    return Proposal(nickname, rename)
  }
}
