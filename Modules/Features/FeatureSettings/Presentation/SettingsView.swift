import DesignSystem
import DesignTokens
import FeatureKit
import SharedKernel

struct SettingsView: View {
  typealias Words = SettingsStrings

  let host: any ScreenHost

  func menu(_ model: CachedViewModel<Profile>) -> Screen {
    screen(strings.title, model) { profile in
      if let due = profile.erasureDue { Notice(strings.erasureDue(text(due))) }
      Section {
        item(profile.name, detail: profile.email, .person, "profile")
        item(strings.appearance, .settings, "appearance")
      }
      Section(strings.security) {
        item(strings.changePassword, .lock, "password")
        item(strings.changePasscode, .lock, "passcode")
        item(strings.devices, .device, "devices")
      }
      Section(strings.privacy) {
        item(strings.consents, .document, "consents")
        item(strings.export, .send, "export")
        if profile.erasureDue == nil { item(strings.erasure, .help, "erasure") }
      }
      link(common.signOut, id: "sign-out", to: .signOut, role: .destructive)
    }
  }

  func profile(_ model: FormViewModel<EditProfileUseCase>) -> Screen {
    form(strings.profile, model) { field, _ in
      field(\.name, common.name, id: "name")
      field(\.email, common.email, id: "email")
      field(\.phone, strings.phone, id: "phone", hint: common.optional)
      field(\.address, strings.address, id: "address", hint: common.optional)
    } done: { _, _ in
      success(common.saved)
    }
  }

  func appearance(_ model: FormViewModel<ChooseAppearanceUseCase>) -> Screen {
    let system = [Field.Option(strings.system, id: AppearanceDraft.system)]
    return form(strings.appearance, model, needsNetwork: false) { field, _ in
      field(
        \.locale, strings.language, id: "language",
        .choice(system + AppLanguage.all.map { Field.Option($0.nativeName, id: $0.id) }))
      field(
        \.theme, strings.theme, id: "theme",
        .choice(system + Theme.allCases.map { Field.Option(strings.name(of: $0), id: $0.rawValue) }))
    } done: { _, _ in
      success(common.saved)
    }
  }

  private func item(_ title: String, detail: String? = nil, _ symbol: Symbol, _ id: String) -> Row {
    Row(title, detail: detail, symbol: symbol, action: go(id, to: ["settings", id]))
  }
}
