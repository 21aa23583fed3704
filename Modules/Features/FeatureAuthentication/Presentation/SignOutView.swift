import DesignSystem
import DesignTokens
import FeatureInterface
import ScreenKit

/// Its value is the number of operations that have not ended.
typealias SignOutViewModel = ActionViewModel<Int, SignOutUseCase.Choice>

struct SignOutView: View {
  typealias Words = AuthenticationStrings

  let host: any ScreenHost

  func signOut(_ model: SignOutViewModel) -> Screen {
    var sheet = screen(common.signOut, model) { unsettled in
      outcome(of: model)
      Text(strings.signOutAdvice)
      if unsettled == 0 {
        proceedButton(common.signOut, id: "sign-out") { await model.send(.send) }
      } else {
        Notice(strings.unsettled(unsettled), tone: .warning)
        Button(strings.sendFirst, id: "send", role: .primary) { await model.send(.send) }
        Button(strings.keep, id: "keep") { await model.send(.keep) }
        proceedButton(strings.discard, id: "discard") { await model.send(.discard) }
      }
    }
    sheet.isSheet = true
    return sheet
  }

  func erase(_ model: SignOutViewModel) -> Screen {
    screen(strings.erase, model) { _ in
      outcome(of: model)
      Notice(strings.eraseWarning, tone: .warning)
      proceedButton(strings.erase, id: "erase") { await model.send(.discard) }
    }
  }
}
