/// Money between a customer's own accounts.
enum TransferEndpoints {
  static let all: [Endpoint] = [
    .json("POST", "/v1/transfers", .operation, transfer),
    .cancelStandingOrder(of: .transfer),
  ]

  private static func transfer(_ call: APICall) throws -> API.Receipt {
    let store = call.store
    let request = try call.body(API.Transfer.self)
    try request.schedule?.frequency.requireListed(as: "schedule.frequency")
    try request.note?.validated(as: "note", length: 0...140)
    let target = try store.get(request.to, in: API.Account.collection)
    guard request.from != request.to else { throw Problem.sameAccount }
    try request.amount.requirePositive(in: target.balance.currency)

    let receipt: API.Receipt
    if let schedule = request.schedule {
      receipt = try store.placeStandingOrder(
        .transfer, request.amount, from: request.from, to: target.id,
        named: target.name, note: request.note, on: schedule)
    } else {
      receipt = try store.post(
        "transfer", request.amount,
        from: .account(request.from), to: .account(target.id), note: request.note)
    }
    try call.requireStepUp(ifLarge: request.amount)
    return receipt
  }
}

extension Problem {
  fileprivate static let sameAccount: Problem = Problem(
    "same_account",
    en: "Choose two different accounts.",
    de: "Wählen Sie zwei verschiedene Konten.",
    ar: "اختر حسابين مختلفين.")
}
