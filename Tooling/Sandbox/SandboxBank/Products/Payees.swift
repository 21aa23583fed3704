import DomainPayment

struct Payee: Document {
  private struct Details: Decodable {
    let name: String
    let iban: String
    let currency: String
  }

  static let shelf: Shelf<Payee> = .feed("payees")
  private static let badIBAN: Problem = Problem(
    "invalid_iban", en: "The IBAN is not valid. Check it.", de: "Die IBAN ist ungültig. Prüfen Sie sie.",
    ar: "الآيبان غير صالح. راجعه.")
  private static let duplicate: Problem = Problem(
    "duplicate_payee", en: "You already have a payee with this IBAN.",
    de: "Sie haben schon einen Empfänger mit dieser IBAN.", ar: "لديك مستفيد بهذا الآيبان.")
  private static let inUse: Problem = Problem(
    "payee_in_use", en: "This payee has scheduled payments or open bills. Cancel or pay them first.",
    de: "Für diesen Empfänger gibt es Aufträge oder offene Rechnungen. Erledigen Sie diese zuerst.",
    ar: "لهذا المستفيد دفعات مجدولة أو فواتير مفتوحة. ألغِها أو سدّدها أولًا.")

  let id: String
  let name: String
  let iban: String
  /// What the payee is paid in. Any but the account's own makes a payment abroad.
  let currency: String

  static let endpoints: [Endpoint] = [
    .change("POST", "/v1/payees") { call in
      try save(call.desk.newID("payee"), call)
      try call.requireStepUp()
    },
    .change("PUT", "/v1/payees/{id}") { call in
      let old = try call.desk.get(call.id, in: shelf)
      let new = try save(call.id, call)
      guard (old.iban, old.currency) != (new.iban, new.currency) else { return }
      try requireUnused(old, at: call.desk)
      try call.requireStepUp()
    },
    .change("DELETE", "/v1/payees/{id}") { call in
      try requireUnused(call.desk.get(call.id, in: shelf), at: call.desk)
      try call.desk.remove(call.id, from: shelf)
    },
  ]

  @discardableResult
  private static func save(_ id: String, _ call: Call) throws -> Payee {
    let details = try call.body(Details.self)
    let name = try details.name.checked("name", 1...70)
    guard Payments.rates[details.currency] != nil else {
      throw Problem.malformed("'currency' is not one that the bank pays in.")
    }
    guard let iban = try? IBAN(typed: details.iban).compact else { throw badIBAN }
    guard try !call.desk.all(shelf).contains(where: { $0.iban == iban && $0.id != id }) else { throw duplicate }
    let payee = Payee(id: id, name: name, iban: iban, currency: details.currency)
    try call.desk.put(payee, in: shelf)
    return payee
  }

  private static func requireUnused(_ payee: Payee, at desk: Desk) throws {
    guard try !desk.all(StandingOrder.shelf(for: .payment)).contains(where: { $0.to == payee.id }),
      try !desk.all(Bill.shelf).contains(where: { $0.payee == payee.id && !$0.isPaid })
    else { throw inUse }
  }
}
