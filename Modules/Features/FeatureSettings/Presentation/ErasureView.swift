import BankScreens
import DomainPayment

struct ErasureView: View {
  typealias Words = SettingsStrings
  typealias Routes = SettingsRoute

  let host: any ScreenHost

  func request(_ model: FormViewModel<RequestErasureUseCase>) -> Screen {
    form(strings.erasure, model) { field, _ in
      consequences
      field(\.name, strings.payoutHolder, id: "name")
      field(\.iban, strings.payoutIBAN, id: "iban", hint: strings.payoutHint)
    } summary: { payout in
      consequences
      Section {
        Row(strings.payoutHolder, value: payout.name)
        Row(strings.payoutIBAN, value: payout.iban.grouped)
      }
    } done: { _, _ in
      success(strings.erasureAsked)
    }
  }

  func cancel(_ model: ConfirmationViewModel<Nothing, Nothing>) -> Screen {
    confirmation(strings.cancelErasure, model, role: .primary) { _ in
      strings.cancelErasureAdvice
    } done: { _ in
      strings.erasureCancelled
    }
  }

  /// For the menu, while an erasure is asked for.
  @ScreenBuilder
  func status(of profile: Profile) -> [Element] {
    if let due = profile.erasureDue {
      Notice(strings.erasureDue(text(due)), tone: .warning)
      if let ending = profile.erasurePayoutEnding {
        Text(strings.payoutEnding(ending))
      } else {
        Text(strings.payoutMissing)
        link(strings.namePayout, id: "name-payout", to: .erasure, needsNetwork: true)
      }
      link(strings.cancelErasure, id: "cancel-erasure", to: .cancelErasure, needsNetwork: true)
    }
  }

  @ScreenBuilder
  private var consequences: [Element] {
    Text(strings.erasureAdvice)
    Text(strings.erasureMoneyAdvice)
  }
}
