import DomainSession
import FeatureKit
import SharedKernel

@MainActor
struct SettingsCoordinator {
  let repository: any SettingsRepository
  let session: any SessionControlling

  var routes: [Route] {
    [
      Route("settings") { _ in Scene(CachedViewModel(repository.profile), SettingsView.menu) },
      Route("settings/profile") { _ in
        Scene(
          FormViewModel(EditProfileUseCase(repository: repository), .direct, given: repository.profile) { profile, _ in
            profile
          }, SettingsView.profile)
      },
      Route("settings/appearance") { _ in
        let model = FormViewModel(
          ChooseAppearanceUseCase(repository: repository), .inPlace, given: repository.appearance
        ) { appearance, _ in
          AppearanceDraft(
            locale: appearance.locale ?? AppearanceDraft.system, theme: appearance.theme ?? AppearanceDraft.system)
        }
        return Scene(model, SettingsView.appearance)
      },
      Route("settings/password") { _ in
        Scene(
          FormViewModel(ChangePasswordUseCase(repository: repository), .direct, given: .constant(Nothing())) { _, _ in
            SecretChange()
          }, SecurityView.password)
      },
      Route("settings/passcode") { _ in
        Scene(
          FormViewModel(ChangePasscodeUseCase(session: session), .direct, given: .constant(Nothing())) { _, _ in
            SecretChange()
          }, SecurityView.passcode)
      },
      Route("settings/devices") { _ in Scene(CachedViewModel(repository.devices), SecurityView.devices) },
      Route("settings/devices/:id") {
        Scene(
          FormViewModel(confirming: repository.devices.item($0["id"]), submit: repository.revoke), SecurityView.revoke)
      },
      Route("settings/consents") { _ in
        Scene(ActionViewModel(repository.consents, submit: repository.toggle), PrivacyView.consents)
      },
      Route("settings/export") { _ in
        Scene(FormViewModel(confirming: .constant(Nothing())) { _ in repository.exportData() }, PrivacyView.export)
      },
      Route("settings/erasure") { _ in
        Scene(FormViewModel(confirming: .constant(Nothing())) { _ in repository.requestErasure() }, PrivacyView.erasure)
      },
    ]
  }
}
