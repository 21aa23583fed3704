import BankKernel

struct AppearanceDraft {
  /// The choice that follows the system's setting.
  static let system: String = "system"

  var locale: String
  var theme: String
  var showsAmounts: String

  init(_ appearance: Appearance) {
    locale = appearance.locale ?? Self.system
    theme = appearance.theme ?? Self.system
    showsAmounts = (appearance.showsAmounts == true ? Switch.on : .off).rawValue
  }
}

struct ChooseAppearanceUseCase: FormUseCase {
  let repository: any SettingsRepository

  func execute(
    _ draft: AppearanceDraft, given _: Appearance, _ context: InputContext
  ) -> Proposal<Appearance, Nothing> {
    let appearance = Appearance(
      locale: draft.locale == AppearanceDraft.system ? nil : draft.locale,
      theme: draft.theme == AppearanceDraft.system ? nil : draft.theme,
      showsAmounts: draft.showsAmounts == Switch.on.rawValue ? true : nil
    )
    return Proposal(appearance, repository.save(appearance))
  }
}
