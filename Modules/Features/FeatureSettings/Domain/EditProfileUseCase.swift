import SharedKernel

struct EditProfileUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(_ draft: Profile, given _: Profile, _ context: InputContext) throws(InputError) -> Proposal<
    Profile, Nothing
  > {
    let phone = draft.phone.normalizedForInput
    guard phone.isEmpty || phone.wholeMatch(of: #/\+?[0-9 ()./-]{5,19}/#) != nil else {
      throw InputError(SettingsProblem.notAPhone, at: "phone")
    }
    let profile = Profile(
      name: try Input.text(draft.name, at: "name", limit: 70), email: try Input.email(draft.email, at: "email"),
      phone: phone, address: try Input.text(draft.address, at: "address", limit: 140, isOptional: true))
    return Proposal(profile, repository.save(profile))
  }
}
