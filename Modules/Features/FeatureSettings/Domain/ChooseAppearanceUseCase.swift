import SharedKernel

struct AppearanceDraft {
  /// The choice that leaves it to the system.
  static let system: String = "system"

  var locale: String
  var theme: String
}

struct ChooseAppearanceUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(_ draft: AppearanceDraft, given _: Appearance, _ context: InputContext) -> Proposal<Appearance, Nothing>
  {
    let own = { (choice: String) in choice == AppearanceDraft.system ? nil : choice }
    let appearance = Appearance(locale: own(draft.locale), theme: own(draft.theme))
    return Proposal(appearance, repository.save(appearance))
  }
}
