/// Money between a customer's own accounts.
enum Transfers {
  private struct Request: Decodable {
    let from: String
    let to: String
    let amount: Amount
    let note: String?
    let schedule: Timing?
  }

  private static let sameAccount: Problem = Problem(
    "same_account", en: "Choose two different accounts.", de: "Wählen Sie zwei verschiedene Konten.",
    ar: "اختر حسابين مختلفين.")

  static let endpoints: [Endpoint] = [
    .json("POST", "/v1/transfers", .operation, transfer), StandingOrder.cancellation(of: .transfer),
  ]

  private static func transfer(_ call: Call) throws -> Receipt {
    let (body, desk) = (try call.body(Request.self), call.desk)
    let note = try body.note?.checked("note", 0...140)
    let target = try desk.get(body.to, in: Account.shelf)
    guard body.from != body.to else { throw sameAccount }
    try body.amount.require(positiveIn: target.balance.currency)
    let receipt =
      if let timing = body.schedule {
        try StandingOrder.place(
          .transfer, body.amount, from: body.from, to: body.to, recipient: target.name, note: note, timing: timing,
          at: desk)
      } else {
        try desk.post("transfer", body.amount, from: .account(body.from), to: .account(body.to), note: note)
      }
    try call.requireStepUp(above500: body.amount)
    return receipt
  }
}
