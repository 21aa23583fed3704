import BankScreens
import DomainCard

struct CardsView: View {
  typealias Words = CardsStrings
  typealias Routes = CardsRoute

  let host: any ScreenHost

  func overview(_ model: CachedViewModel<[Card]>) -> Screen {
    maskedScreen(strings.title, model, empty: strings.noCards) { cards, mask in
      for (number, card) in cards.numbered {
        hero(card, mask, action: go("card-\(number)", to: .detail(id: card.id)))
      }
    } actions: {
      link(strings.order, id: "order", to: .order, role: model.value == nil ? .primary : .secondary, needsNetwork: true)
    }
  }

  func detail(_ model: ActionViewModel<Card, Card>) -> Screen {
    maskedScreen(strings.card, model) { card, mask in
      outcome(of: model)
      hero(card, mask)
      if card.status == .inactive {
        link(strings.activate, id: "activate", to: .activate(id: card.id), role: .primary, needsNetwork: true)
      }
      if card.hasControls {
        freezeButton(isFrozen: card.status == .frozen) { await model.send(card) }
        Section {
          Row(strings.perPayment, value: mask(card.limits.perPayment))
          Row(strings.perDay, value: mask(card.limits.perDay))
        }
        link(strings.limits, id: "limits", to: .limits(id: card.id), needsNetwork: true)
        link(strings.changePIN, id: "pin", to: .pin(id: card.id), needsNetwork: true)
      }
      if card.status != .lost {
        destructiveLink(strings.reportLost, id: "lost", to: .reportLost(id: card.id))
      }
    }
  }

  private func freezeButton(isFrozen: Bool, toggle: @escaping @MainActor () async -> Void) -> Button {
    Button(
      isFrozen ? strings.unfreeze : strings.freeze,
      id: isFrozen ? "unfreeze" : "freeze",
      role: .primary,
      unavailableBecause: offline,
      perform: toggle)
  }

  private func hero(_ card: Card, _ mask: Mask, action: Action? = nil) -> Hero {
    var details = [strings.name(of: card.status)]
    if !card.isConfirmed { details.append(common.unconfirmed) }
    if mask.isRevealed { details.append("\(strings.expires) \(text(card.expires))") }
    // The last digits are what tells two cards apart, and every shop's receipt prints them.
    return Hero(card.name, figure: "•••• " + card.lastDigits, detail: locale.joined(details), action: action)
  }
}
