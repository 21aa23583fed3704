import BankKernel
import CoreBackend
import DomainCard

struct BankCardRepository: CardRepository {
  static let feed: Feed<API.Card> = Feed("cards", freshness: .minutes(5))

  let backend: Backend

  /// A freeze shows at once. If its reply is lost it stays unconfirmed, since it may well have happened.
  var cards: LiveQuery<[Card]> {
    let cached = backend.list(Self.feed).map { $0.map(Card.init) }
    let freezes = backend.edits(CardOperation.freeze, as: API.FreezeCardRequest.self)
    return cached.overlaid(with: freezes) { card, freeze in
      guard card.hasControls else { return }
      card.status = freeze.body.isFrozen ? .frozen : .active
      card.isConfirmed = freeze.isConfirmed
    }
  }

  func order() -> Submission<Nothing> {
    let write = Write<Nothing>(CardOperation.order, "POST", ["cards"])
    return backend.submission(write.changing(Self.feed.name, "notifications").ending(as: .submitted))
  }

  func mailActivationCode(for card: Card) -> Submission<Nothing> {
    put(.activationCode, "activation-code", of: card, Nothing())
  }

  func activate(_ card: Card, code: Secret) -> Submission<Nothing> {
    put(.activation, "activation", of: card, API.ActivateCardRequest(code: code))
  }

  /// It names no version, so no conflict can keep a card from being frozen.
  func setFrozen(_ isFrozen: Bool, for card: Card) -> Submission<Nothing> {
    put(.freeze, "freeze", of: card, API.FreezeCardRequest(isFrozen: isFrozen))
  }

  func setLimits(_ limits: CardLimits, for card: Card) -> Submission<Nothing> {
    let body = API.Limits(perPayment: limits.perPayment, perDay: limits.perDay)
    return put(.limits, "limits", of: card, body, version: card.limitsVersion)
  }

  func setPIN(_ pin: Secret, for card: Card) -> Submission<Nothing> {
    put(.pin, "pin", of: card, API.ChangePINRequest(pin: pin))
  }

  func reportLost(_ card: Card) -> Submission<Nothing> {
    put(.loss, "loss", of: card, Nothing())
  }

  private func put(
    _ kind: CardOperation, _ resource: String, of card: Card, _ body: some Encodable, version: EntityTag? = nil
  ) -> Submission<Nothing> {
    let path = ["cards", card.id, resource]
    let write = Write<Nothing>(kind, "PUT", path, body: body, label: OperationLabel(card.name))
    return backend.submission(write.ifMatch(version).changing(Self.feed.name))
  }
}
