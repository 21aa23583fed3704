import BankScreens

struct PrivacyView: View {
  typealias Words = SettingsStrings

  let host: any ScreenHost

  func consents(_ model: ActionViewModel<[Consent], ChooseConsentUseCase.Choice>) -> Screen {
    screen(strings.consents, model) { consents in
      outcome(of: model)
      if consents.contains(where: \.hasUnsentWithdrawal) { Notice(strings.withdrawalUnsent) }
      if consents.contains(where: \.needsAskingAgain) {
        Notice(strings.tracesQuestion)
        Button(strings.acceptTraces, id: "accept-traces", unavailableBecause: offline) {
          await model.send(.acceptTraces)
        }
        Button(strings.declineTraces, id: "decline-traces", unavailableBecause: offline) {
          await model.send(.declineTraces)
        }
      }
      Section {
        for consent in consents {
          // Only giving a consent needs the network.
          let reason = consent.isGiven ? nil : offline
          toggle(strings.name(of: consent), id: consent.id, isOn: consent.isGiven, unavailableBecause: reason) {
            await model.send(.toggle(consent))
          }
        }
      }
    }
  }

  func export(_ model: ConfirmationViewModel<Nothing, String>) -> Screen {
    confirmation(strings.export, model, role: .primary) { _ in
      strings.exportAdvice
    } done: {
      common.savedAs($0)
    }
  }
}
