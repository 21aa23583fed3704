import BankScreens

struct PrivacyView: View {
  typealias Words = SettingsStrings

  let host: any ScreenHost

  func consents(_ model: ActionViewModel<[Consent], Consent>) -> Screen {
    screen(strings.consents, model) { consents in
      outcome(of: model)
      Section {
        for consent in consents {
          toggle(
            strings.name(ofConsent: consent.id), id: consent.id, isOn: consent.isGiven, unavailableBecause: offline
          ) { await model.send(consent) }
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

  func erasure(_ model: ConfirmationViewModel<Nothing, Nothing>) -> Screen {
    confirmation(strings.erasure, model) { _ in
      strings.erasureAdvice
    } done: { _ in
      strings.erasureAsked
    }
  }
}
