import CoreStorage
import DomainPayment
import Foundation
import SharedKernel

/// When a payment is to be made, as a request gives it.
struct Timing: Codable {
  enum Frequency: String, Codable {
    case once, weekly, monthly
  }

  let start: Day
  let frequency: Frequency

  func day(at index: Int) -> Day? {
    Schedule.Frequency(rawValue: frequency.rawValue).flatMap { Schedule(start: start, frequency: $0).day(at: index) }
  }
}

/// A transfer or a payment that the bank makes on later days.
struct StandingOrder: Document {
  private static let badDay: Problem = Problem(
    "bad_date", en: "The date must be in the future, and within two years.",
    de: "Das Datum muss in der Zukunft und innerhalb von zwei Jahren liegen.",
    ar: "يجب أن يكون التاريخ في المستقبل وخلال سنتين.")

  let id: String
  let from: String
  /// An account for a transfer, and a payee for a payment.
  let to: String
  let recipient: String
  let amount: Amount
  let note: String?
  let start: Day
  let frequency: Timing.Frequency
  var next: Day
  var turns: Int = 0
  var status: String = "active"

  static func shelf(for job: Job) -> Shelf<StandingOrder> { .feed("scheduled-\(job.rawValue)s") }

  static func cancellation(of job: Job) -> Endpoint {
    .change("DELETE", "/v1/\(shelf(for: job).name)/{id}") { call in
      try call.desk.remove(call.desk.get(call.id, in: shelf(for: job)).id, from: shelf(for: job))
    }
  }

  /// Tomorrow for a customer in the west is already today in UTC, so today is allowed.
  static func place(
    _ job: Job, _ amount: Amount, from: String, to: String, recipient: String, note: String?, timing: Timing,
    at desk: Desk
  ) throws -> Receipt {
    try amount.require(positiveIn: desk.get(from, in: Account.shelf).balance.currency)
    guard (desk.today...desk.today.adding(months: 24).adding(days: 1)).contains(timing.start) else { throw badDay }
    let order = StandingOrder(
      id: desk.newID("order"), from: from, to: to, recipient: recipient, amount: amount, note: note,
      start: timing.start,
      frequency: timing.frequency, next: timing.start)
    try desk.put(order, in: shelf(for: job))
    try desk.schedule(job, order.id, at: max(timing.start.start, desk.now + .hours(1)))
    return Receipt(reference: order.id)
  }
}

extension Desk {
  /// A payment that the account cannot cover is missed, and the customer is told. A series goes on.
  func payStandingOrder(_ id: String, job: Job) throws {
    let shelf = StandingOrder.shelf(for: job)
    guard var order = try find(id, in: shelf) else { return }
    var isPaid = true
    do {
      let recipient: Party = job == .transfer ? .account(order.to) : .outside("clearing", name: order.recipient)
      _ = try database.transaction {
        try post(job.rawValue, order.amount, from: .account(order.from), to: recipient, note: order.note)
      }
    } catch is Problem {
      isPaid = false
    }
    try notify(
      isPaid ? "payment_sent" : "payment_missed", topic: "payments", subject: order.recipient, amount: order.amount,
      path: ["accounts", order.from])
    order.turns += 1
    if let next = Timing(start: order.start, frequency: order.frequency).day(at: order.turns) {
      order.next = next
      try schedule(job, id, at: next.start)
    } else {
      guard !isPaid else { return try remove(id, from: shelf) }
      order.status = "missed"
    }
    try put(order, in: shelf)
  }
}
