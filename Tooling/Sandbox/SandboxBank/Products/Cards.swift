import DomainCard
import Foundation
import LinuxCrypto
import SharedKernel

struct Card: Document {
  enum Status: String, Codable {
    case inactive, active, frozen, lost
  }

  struct Limits: Codable {
    let perPayment: Amount
    let perDay: Amount
  }

  /// What no feed shows.
  struct Secrets: Document {
    static let shelf: Shelf<Secrets> = .hidden("card-secrets")

    let id: String
    var activation: MailedCode?
    var pinHash: Data?
    var spentOn: Day?
    var spent: Int64 = 0
  }

  private struct Activation: Decodable {
    let code: String
  }

  private struct Freeze: Decodable {
    let isFrozen: Bool
  }

  private struct NewPIN: Decodable {
    let pin: String
  }

  static let shelf: Shelf<Card> = .feed("cards")
  private static let wrongState: Problem = Problem(
    "card_state", en: "This cannot be done with the card as it is now. Refresh to see its state.",
    de: "Das geht im jetzigen Zustand der Karte nicht. Aktualisieren Sie die Ansicht.",
    ar: "لا يمكن ذلك في حالة البطاقة الآن. حدّث لترى حالتها.")
  private static let badLimits: Problem = Problem(
    "bad_limits", en: "One payment may not exceed the daily limit, nor that 10,000.",
    de: "Eine Zahlung darf das Tageslimit nicht übersteigen, und dieses nicht 10.000.",
    ar: "لا تتجاوز الدفعة الحد اليومي، ولا يتجاوز الحد اليومي 10,000.")
  private static let weakPIN: Problem = Problem(
    "weak_pin", en: "Choose four digits that neither repeat nor count.",
    de: "Wählen Sie vier Ziffern, die weder gleich sind noch eine Folge bilden.",
    ar: "اختر أربعة أرقام غير مكررة ولا متتالية.")

  let id: String
  let name: String
  let account: String
  let lastDigits: String
  let expires: Day
  var status: Status
  var limits: Limits

  static let endpoints: [Endpoint] = [
    change("activation", from: [.inactive]) { card, call in
      let code = try call.body(Activation.self).code
      guard try call.desk.get(card.id, in: Secrets.shelf).activation?.accepts(code, at: call.desk.now) == true else {
        throw Problem.wrongCode
      }
      card.status = .active
    },
    change("freeze", from: [.active, .frozen]) { card, call in
      card.status = try call.body(Freeze.self).isFrozen ? .frozen : .active
    },
    change("limits", from: [.active, .frozen]) { card, call in
      let limits = try call.body(Limits.self)
      for limit in [limits.perPayment, limits.perDay] { try limit.require(positiveIn: card.limits.perDay.currency) }
      let rules = CardLimits(perPayment: limits.perPayment.money, perDay: limits.perDay.money)
      guard rules.areOrdered, rules.areWithinCeiling else { throw badLimits }
      try call.requireStepUp(
        if: limits.perDay.minor > card.limits.perDay.minor || limits.perPayment.minor > card.limits.perPayment.minor)
      card.limits = limits
    },
    change("pin", from: [.active, .frozen]) { card, call in
      guard let pin = try? Input.digits(call.body(NewPIN.self).pin, count: PINPolicy.length, at: "pin"),
        !PINPolicy.isEasyToGuess(pin)
      else { throw weakPIN }
      try call.requireStepUp()
      let hash = KeyedHash(key: try call.desk.charter.tokenKey).code(for: (card.id + pin.exposed).data)
      try call.desk.update(card.id, in: Secrets.shelf) { $0.pinHash = hash }
    },
    change("loss", from: [.inactive, .active, .frozen]) { card, call in
      card.status = .lost
      let replacement = try call.desk.issueCard(card.name, on: card.account, status: .inactive)
      try call.desk.notify("card_issued", topic: "cards", subject: card.name, path: ["cards", replacement.id])
    },
  ]

  private static func change(
    _ name: String, from states: Set<Status>, _ work: @escaping @Sendable (inout Card, Call) throws -> Void
  ) -> Endpoint {
    .change("PUT", "/v1/cards/{id}/" + name) { call in
      try call.desk.update(call.id, in: shelf) { card in
        guard states.contains(card.status) else { throw wrongState }
        try work(&card, call)
      }
    }
  }
}

extension Desk {
  /// The code that activates a new card goes by mail.
  @discardableResult
  func issueCard(_ name: String, on account: String, status: Card.Status) throws -> Card {
    let card = Card(
      id: newID("card"), name: name, account: account, lastDigits: newDigits(4), expires: today.adding(months: 48),
      status: status,
      limits: Card.Limits(perPayment: Amount(100_000), perDay: Amount(200_000)))
    let code =
      status == .inactive
      ? try MailedCode("Activate your card", to: profile.email, lifetime: .days(365), at: self) : nil
    try put(card, in: Card.shelf)
    try put(Card.Secrets(id: card.id, activation: code), in: Card.Secrets.shelf)
    return card
  }
}
