import BankKernel
import DomainAccount

/// An empty nickname gives the account its product's name again.
struct RenameAccountUseCase: FormUseCase {
  let repository: any AccountRepository

  /// It names no version. A nickname may wait for the network, and the last one to arrive then wins.
  var editedObject: EditedObject<String, Account>? {
    EditedObject(fields: [\.self])
  }

  func execute(
    _ draft: String, given account: Account, _ context: InputContext
  ) throws(InputError) -> Proposal<String, Nothing> {
    let nickname = try FormInput(draft).text(\.self, limit: 30, isOptional: true)
    let rename = repository.rename(account, to: nickname.isEmpty ? nil : nickname)
    return Proposal(nickname, rename)
  }
}
