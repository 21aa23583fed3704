import DesignSystem
import DomainCard
import FeatureKit
import SharedKernel

struct CardsView: View {
  typealias Words = CardsStrings

  let host: any ScreenHost

  func overview(_ model: CachedViewModel<[Card]>) -> Screen {
    screen(strings.title, model, empty: strings.noCards, masks: true) { cards in
      for (number, card) in cards.numbered { face(of: card, action: go("card-\(number)", to: ["cards", card.id])) }
    }
  }

  func detail(_ model: ActionViewModel<Card, Card>) -> Screen {
    screen(strings.card, model, masks: true) { card in
      outcome(of: model)
      face(of: card)
      if card.status == .inactive {
        link(strings.activate, id: "activate", to: ["cards", card.id, "activate"], role: .primary, needsNetwork: true)
      }
      if card.hasControls {
        let isFrozen = card.status == .frozen
        Button(
          isFrozen ? strings.unfreeze : strings.freeze, id: isFrozen ? "unfreeze" : "freeze", role: .primary,
          unavailableBecause: offline
        ) { await model.send(card) }
        Section {
          Row(strings.perPayment, value: masked(card.limits.perPayment))
          Row(strings.perDay, value: masked(card.limits.perDay))
          Row(strings.expires, value: masked(text(card.expires)))
        }
        link(strings.limits, id: "limits", to: ["cards", card.id, "limits"], needsNetwork: true)
        link(strings.changePIN, id: "pin", to: ["cards", card.id, "pin"], needsNetwork: true)
      }
      if card.status != .lost {
        link(strings.reportLost, id: "lost", to: ["cards", card.id, "lost"], role: .destructive, needsNetwork: true)
      }
    }
  }

  func activate(_ model: FormViewModel<ActivateCardUseCase>) -> Screen {
    form(strings.activate, model, button: (strings.activate, "activate")) { field, _ in
      field(\.self, common.mailedCode, id: "mail-code", .digits)
    } done: { _, _ in
      success(strings.activated)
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

  func loss(_ model: ConfirmationViewModel<Card, Nothing>) -> Screen {
    confirmation(strings.reportLost, model) {
      strings.lossAdvice($0.name)
    } done: { _ in
      strings.replaced
    }
  }

  private func face(of card: Card, action: Action? = nil) -> Hero {
    let state = [strings.name(of: card.status)] + (card.isConfirmed ? [] : [common.unconfirmed])
    return Hero(
      card.name, figure: "•••• " + masked(card.lastDigits), detail: state.joined(separator: " · "), action: action)
  }
}
