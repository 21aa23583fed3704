import DesignSystem
import DesignTokens
import DomainSession
import FeatureKit

struct ResetView: View {
  typealias Words = AuthenticationStrings

  let host: any ScreenHost

  func reset(_ model: ResetViewModel) -> Screen {
    Screen(strings.resetTitle) {
      switch model.step {
      case .request:
        fields(model.form) { field in field(\.username, common.username, id: "username") }
        Button(common.mailCode, id: "send", role: .primary, unavailableBecause: offline) { await model.take(.request) }
      case .complete:
        Text(strings.resetAdvice, tone: .secondary)
        fields(model.form) { field in
          field(\.mailCode, common.mailedCode, id: "mail-code", .digits)
          field(\.code, common.code, id: "code", .digits)
          field(\.password, common.newPassword, id: "password", .secret, hint: common.atLeast(PasswordPolicy.shortest))
        }
        Button(common.save, id: "save", role: .primary, unavailableBecause: offline) { await model.take(.complete) }
        Button(common.mailCode, id: "send", unavailableBecause: offline) { await model.take(.request) }
      case .done:
        success(strings.resetDone)
        link(common.signIn, id: "sign-in", to: .signIn, role: .primary)
      }
    }
  }
}
