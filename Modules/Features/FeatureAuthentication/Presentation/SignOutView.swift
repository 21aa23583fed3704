import BankScreens

/// Its value is the operations that have not ended, or whose result has not been seen.
typealias SignOutViewModel = ActionViewModel<[PendingOperation], SignOutUseCase.Choice>

struct SignOutView: View {
  typealias Words = AuthenticationStrings

  let host: any ScreenHost

  func signOut(_ model: SignOutViewModel) -> Screen {
    var sheet = screen(common.signOut, model) { operations in
      let unconfirmed = operations.filter { !$0.state.hasEnded }
      outcome(of: model)
      Text(strings.signOutAdvice)
      if unconfirmed.count < operations.count { Notice(strings.unseenResults, tone: .warning) }
      if unconfirmed.isEmpty {
        proceedButton(common.signOut, id: "sign-out") { await model.send(.send) }
      } else {
        Notice(strings.unsettled(unconfirmed.count), tone: .warning)
        if unconfirmed.contains(where: \.isPersistent) { Notice(strings.withdrawalIsKept, tone: .warning) }
        if unconfirmed.allSatisfy(\.isOpen) {
          if unconfirmed.contains(where: { $0.remedy == .resend }) { Notice(common.resendAdvice, tone: .warning) }
          Button(strings.sendFirst, id: "send", role: .primary) { await model.send(.send) }
        } else {
          Notice(common.checkHistoryAdvice, tone: .warning)
        }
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
