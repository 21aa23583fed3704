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
    screen(common.signOut, model) { unsettled in
      outcome(of: model)
      Text(strings.signOutAdvice)
      if unsettled == 0 {
        Button(common.signOut, id: "sign-out", role: .destructive) { await model.send(.send) }
      } else {
        Notice(strings.unsettled(unsettled), tone: .warning)
        Button(strings.sendFirst, id: "send", role: .primary) { await model.send(.send) }
        Button(strings.keep, id: "keep") { await model.send(.keep) }
        Button(strings.discard, id: "discard", role: .destructive) { await model.send(.discard) }
      }
    }
  }

  func erase(_ model: SignOutViewModel) -> Screen {
    screen(strings.erase, model) { _ in
      outcome(of: model)
      Notice(strings.eraseWarning, tone: .warning)
      Button(strings.erase, id: "erase", role: .destructive) { await model.send(.discard) }
    }
  }
}
