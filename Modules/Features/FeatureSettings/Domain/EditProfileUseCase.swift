import Forms
import Primitives

struct EditProfileUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(
    _ draft: Profile, given _: Profile, _ context: InputContext
  ) throws(InputError) -> Proposal<Profile, Nothing> {
    let input = FormInput(draft)
    let phone = draft.phone.normalizedForInput
    guard phone.isEmpty || phone.wholeMatch(of: #/\+?[0-9 ()./-]{5,19}/#) != nil else {
      throw input.error(SettingsProblem.notAPhone, at: \.phone)
    }
    let profile = Profile(
      name: try input.text(\.name, limit: 70),
      email: try input.email(\.email),
      phone: phone,
      address: try input.text(\.address, limit: 140, isOptional: true)
    )
    return Proposal(profile, repository.save(profile))
  }
}
