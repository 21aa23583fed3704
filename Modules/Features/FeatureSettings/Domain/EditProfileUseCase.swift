import BankKernel

/// The order's `pendingEmail` says whether the bank will mail a code to a new address.
struct EditProfileUseCase: FormUseCase {
  let repository: any SettingsRepository

  var editedObject: EditedObject<Profile, Profile>? {
    EditedObject(fields: [\.name, \.email, \.phone, \.address], version: \.version)
  }

  func execute(
    _ draft: Profile, given current: Profile, _ context: InputContext
  ) throws(InputError) -> Proposal<Profile, Nothing> {
    let input = FormInput(draft)
    let phone = draft.phone.normalizedForInput
    guard phone.isEmpty || phone.wholeMatch(of: #/\+?[0-9 ()./-]{5,19}/#) != nil else {
      throw input.error(SettingsProblem.notAPhone, at: \.phone)
    }
    var profile = Profile(
      name: try input.text(\.name, limit: 70),
      email: try input.email(\.email),
      phone: phone,
      address: try input.text(\.address, limit: 140, isOptional: true),
      version: current.version
    )
    profile.pendingEmail = profile.email == current.email ? nil : profile.email
    return Proposal(profile, repository.save(profile))
  }
}
