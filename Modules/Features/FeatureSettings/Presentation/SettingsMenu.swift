import BankScreens

/// What the first screen of Settings shows.
struct SettingsMenu {
  let profile: Profile
  let asksAboutTraces: Bool

  /// It does not wait for the consents, so the menu also shows while they cannot be read.
  @MainActor
  static func query(from repository: any SettingsRepository) -> LiveQuery<SettingsMenu> {
    let consents = repository.consents
    let menu = repository.profile.map { profile in
      let known = (try? consents.read())?.value ?? []
      return SettingsMenu(profile: profile, asksAboutTraces: known.contains(where: \.needsAskingAgain))
    }
    return LiveQuery(signals: menu.signals + consents.signals, refresh: menu.refresh, read: menu.read)
  }
}
