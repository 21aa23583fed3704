import BankScreens
import DomainCard

struct CardFormsView: View {
  typealias Words = CardsStrings
  typealias Routes = CardsRoute

  let host: any ScreenHost

  func order(_ model: ConfirmationViewModel<Nothing, Nothing>) -> Screen {
    confirmation(strings.order, model, role: .primary) { _ in
      strings.orderAdvice
    } done: { _ in
      strings.ordered
    }
  }

  func activate(_ model: FormViewModel<ActivateCardUseCase>) -> Screen {
    var screen = form(strings.activate, model, button: (strings.activate, "activate")) { field, _ in
      field(\.self, common.mailedCode, id: "mail-code", .digits)
    } done: { _, _ in
      success(strings.activated)
    }
    if case .editing = model.stage, let card = model.value {
      screen.elements += link(strings.newCode, id: "new-code", to: .newCode(id: card.id), needsNetwork: true)
    }
    return screen
  }

  func newCode(_ model: ConfirmationViewModel<Card, Nothing>) -> Screen {
    confirmation(strings.newCode, model, role: .primary) { _ in
      strings.newCodeAdvice
    } done: { _ in
      strings.newCodeMailed
    }
  }

  func limits(_ model: FormViewModel<SetLimitsUseCase>) -> Screen {
    form(strings.limits, model) { field, _ in
      field(\.perPayment, strings.perPayment, id: "per-payment", .decimal)
      field(\.perDay, strings.perDay, id: "per-day", .decimal)
    } summary: { limits in
      Section {
        Row(strings.perPayment, value: text(limits.perPayment))
        Row(strings.perDay, value: text(limits.perDay))
      }
    } done: { _, _ in
      success(common.saved)
    }
  }

  func pin(_ model: FormViewModel<ChangePINUseCase>) -> Screen {
    form(strings.changePIN, model) { field, _ in
      field(\.pin, strings.newPIN, id: "pin", .secret)
      field(\.again, strings.again, id: "again", .secret)
    } done: { _, _ in
      success(strings.pinChanged)
    }
  }

  func reportLost(_ model: ConfirmationViewModel<Card, Nothing>) -> Screen {
    confirmation(strings.reportLost, model) { card in
      strings.lossAdvice(card.name)
    } done: { _ in
      strings.replaced
    }
  }
}
