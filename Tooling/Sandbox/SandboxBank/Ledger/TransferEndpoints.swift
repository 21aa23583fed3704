import DomainMoney
import Foundation

extension API.TransferQuote: Document {
  static let collection: DocumentCollection<Self> = .hidden("transfer-quotes")
}

/// Money between a customer's own accounts.
enum TransferEndpoints {
  static let all: [Endpoint] = [
    .json("POST", "/v1/transfers", .operation, transfer),
    .json("GET", "/v1/transfer-quote", .customer, quote),
    .changeStandingOrder(of: .transfer),
    .cancelStandingOrder(of: .transfer),
  ]

  private static func transfer(_ call: APICall) throws -> API.Receipt {
    let store = call.store
    let request = try call.body(API.Transfer.self)
    try request.schedule?.frequency.requireListed(as: "schedule.frequency")
    try request.note?.validated(as: "note", length: 0...140)
    let target = try store.get(request.to, in: API.Account.collection)
    guard request.from != request.to else { throw Problem.sameAccount }
    let exchange = try useQuote(of: request, in: store)
    try (exchange?.received ?? request.amount).requirePositive(in: target.balance.currency)

    let receipt: API.Receipt
    if let schedule = request.schedule {
      receipt = try store.placeStandingOrder(
        .transfer, request.amount, from: request.from, to: target.id,
        named: target.name, note: request.note, on: schedule)
    } else {
      receipt = try store.post(
        "transfer", request.amount,
        from: .account(request.from), to: .account(target.id), note: request.note, exchange: exchange)
    }
    try call.requireStepUp(ifLarge: request.amount)
    return receipt
  }

  private static func quote(_ call: APICall) throws -> API.TransferQuote {
    let store = call.store
    let source = try store.currency(ofAccount: call.query("from"))
    let target = try store.currency(ofAccount: call.query("to"))
    guard source != target else { throw Problem.sameCurrency }
    let quote = API.TransferQuote(
      id: store.newID("quote"),
      exchange: try ExchangeRates.exchange(for: call, from: source, to: target, flatFee: 0),
      expiresAt: store.now + ExchangeRates.quoteLifetime)
    try store.put(quote, in: API.TransferQuote.collection)
    return quote
  }

  /// Nil for a transfer that names no quote. A quote serves one transfer, which is made at once.
  private static func useQuote(of transfer: API.Transfer, in store: CustomerStore) throws -> API.Exchange? {
    guard let id = transfer.quote else { return nil }
    guard let quote = try store.find(id, in: API.TransferQuote.collection), store.now < quote.expiresAt else {
      throw Problem.quoteExpired
    }
    guard quote.exchange.sent == transfer.amount, transfer.schedule == nil else { throw Problem.notAsQuoted }
    try store.remove(id, from: API.TransferQuote.collection)
    return quote.exchange
  }
}

extension Problem {
  fileprivate static let sameAccount: Problem = Problem(
    "same_account",
    en: "Choose two different accounts.",
    de: "Wählen Sie zwei verschiedene Konten.",
    ar: "اختر حسابين مختلفين.")

  fileprivate static let sameCurrency: Problem = Problem(
    "same_currency",
    en: "These accounts have one currency, so there is nothing to exchange.",
    de: "Diese Konten haben dieselbe Währung. Es gibt nichts umzutauschen.",
    ar: "الحسابان بعملة واحدة، فلا حاجة إلى الصرف.")

  fileprivate static let notAsQuoted: Problem = Problem(
    "quote_needed",
    en: "An exchange is made at once, for the amount of its quote.",
    de: "Ein Umtausch erfolgt sofort und über den Betrag seines Angebots.",
    ar: "يتم الصرف فورًا وبالمبلغ الوارد في عرضه.")
}
