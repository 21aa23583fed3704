import BankScreens
import DomainSession

struct SecurityView: View {
  typealias Words = SettingsStrings
  typealias Routes = SettingsRoute

  let host: any ScreenHost

  func password(_ model: FormViewModel<ChangePasswordUseCase>) -> Screen {
    form(strings.changePassword, model) { field, _ in
      field(\.current, common.password, id: "current", .secret)
      field(\.new, common.newPassword, id: "new", .secret, hint: common.atLeast(PasswordPolicy.shortest))
    } done: { _, _ in
      success(strings.passwordChanged)
    }
  }

  func passcode(_ model: FormViewModel<ChangePasscodeUseCase>) -> Screen {
    form(strings.changePasscode, model, needsNetwork: false) { field, _ in
      field(\.current, common.passcode, id: "current", .secret)
      field(\.new, strings.newPasscode, id: "new", .secret, hint: common.atLeast(SessionError.shortestPasscode))
    } done: { _, _ in
      success(common.saved)
    }
  }

  func devices(_ model: CachedViewModel<[Device]>) -> Screen {
    screen(strings.devices, model) { devices in
      Section {
        for (number, device) in devices.numbered {
          Row(
            strings.signedIn(text(device.signedInOn)),
            detail: strings.version(device.appVersion),
            symbol: .device,
            badge: device.isThisOne ? Badge(strings.thisDevice, tone: .accent) : nil,
            action: go("device-\(number)", to: .revokeDevice(id: device.id)))
        }
      }
    }
  }

  func revoke(_ model: ConfirmationViewModel<Device, Nothing>) -> Screen {
    confirmation(strings.revoke, model) { device in
      device.isThisOne ? strings.revokeOwnAdvice : strings.revokeAdvice
    } done: { _ in
      strings.revoked
    }
  }
}
