import CoreBackend
import DomainCard
import SharedKernel

enum CardOperation: String {
  case activation = "cards.activation"
  case freeze = "cards.freeze"
  case limits = "cards.limits"
  case pin = "cards.pin"
  case loss = "cards.loss"
}

struct BankCardRepository: CardRepository {
  private struct Freeze: Codable {
    let isFrozen: Bool
  }

  static let feed: Feed<Card> = Feed("cards", freshness: .minutes(5))

  let backend: Backend

  /// A freeze shows at once. If its reply is lost it stays unconfirmed, since it may well have happened.
  var cards: LiveQuery<[Card]> {
    backend.list(Self.feed).overlaid(with: backend.edits(CardOperation.freeze, as: Freeze.self)) { card, edit in
      if card.hasControls {
        (card.status, card.isConfirmed) = (edit.body.isFrozen ? .frozen : .active, edit.isConfirmed)
      }
    }
  }

  func activate(_ card: Card, code: Secret) -> Submission<Nothing> {
    put(.activation, "activation", card, ["code": code])
  }

  func toggleFreeze(_ card: Card) -> Submission<Nothing> {
    put(.freeze, "freeze", card, Freeze(isFrozen: card.status != .frozen))
  }

  func limit(_ card: Card, to limits: CardLimits) -> Submission<Nothing> { put(.limits, "limits", card, limits) }

  func changePIN(of card: Card, to pin: Secret) -> Submission<Nothing> { put(.pin, "pin", card, ["pin": pin]) }

  func reportLost(_ card: Card) -> Submission<Nothing> { put(.loss, "loss", card, Nothing()) }

  private func put(_ kind: CardOperation, _ name: String, _ card: Card, _ body: some Encodable) -> Submission<Nothing> {
    backend.submission(Write(kind, "PUT", ["cards", card.id, name], body: body, label: OperationLabel(card.name)))
  }
}
