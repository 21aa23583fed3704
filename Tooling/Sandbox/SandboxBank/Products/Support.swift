import Foundation
import SharedKernel

/// Chat, disputes and their cases.
enum Support {
  struct Message: Document {
    static let shelf: Shelf<Message> = .feed("messages")

    let id: String
    let author: String
    let text: String
    let day: Day
  }

  struct Case: Document {
    struct Event: Codable {
      let day: Day
      let status: String
    }

    static let shelf: Shelf<Case> = .feed("cases")

    let id: String
    let account: String
    let transaction: String
    let counterparty: String
    let amount: Amount
    let reason: Reason
    let details: String
    var events: [Event]
  }

  enum Reason: String, Codable {
    case unrecognised, duplicate, undelivered
  }

  private struct NewMessage: Decodable {
    let text: String
  }

  private struct Dispute: Decodable {
    let account: String
    let transaction: String
    let reason: Reason
    let details: String
  }

  private static let notDisputable: Problem = Problem(
    "not_disputable", en: "Only a booked payment to someone else can be disputed.",
    de: "Nur eine gebuchte Zahlung an Dritte kann reklamiert werden.", ar: "لا يُعترض إلا على دفعة مقيّدة لطرف آخر.")
  private static let disputed: Problem = Problem(
    "already_disputed", en: "This payment already has a case.", de: "Zu dieser Zahlung gibt es schon einen Fall.",
    ar: "لهذه الدفعة حالة مفتوحة من قبل.")
  private static let notOpen: Problem = Problem(
    "case_not_open", en: "This case is already escalated or resolved.",
    de: "Dieser Fall ist schon eskaliert oder abgeschlossen.", ar: "هذه الحالة مصعّدة أو منتهية.")

  static let endpoints: [Endpoint] = [
    .change("POST", "/v1/messages") { call in
      let text = try call.body(NewMessage.self).text.checked("text", 1...1000)
      for (author, text) in [("customer", text), ("assistant", try answer(to: text, call))] {
        // The customer's message takes its key as its id, so the app can tell it from the copy that it has queued.
        let id = author == "customer" ? call.desk.key : nil
        try call.desk.put(
          Message(id: id ?? call.desk.newID("message"), author: author, text: text, day: call.desk.today),
          in: Message.shelf)
      }
    },
    .json("POST", "/v1/disputes", .operation, dispute),
    .change("POST", "/v1/cases/{id}/escalation") { call in
      try call.desk.update(call.id, in: Case.shelf) { item in
        guard item.events.last?.status == "open" else { throw notOpen }
        item.events.append(Case.Event(day: call.desk.today, status: "escalated"))
      }
      try call.desk.schedule(.resolution, call.id, at: call.desk.now + .days(2))
    },
  ]

  private static func dispute(_ call: Call) throws -> Receipt {
    let (body, desk) = (try call.body(Dispute.self), call.desk)
    let details = try body.details.checked("details", 0...500)
    let line = try desk.get(body.transaction, in: Transaction.shelf(of: body.account))
    guard line.amount.minor < 0, line.status == "booked", !["transfer", "loan", "investment"].contains(line.category)
    else { throw notDisputable }
    guard try !desk.all(Case.shelf).contains(where: { $0.transaction == line.id }) else { throw disputed }
    let item = Case(
      id: desk.newID("case"), account: body.account, transaction: line.id, counterparty: line.counterparty,
      amount: line.amount.negated,
      reason: body.reason, details: details, events: [Case.Event(day: desk.today, status: "open")])
    try desk.put(item, in: Case.shelf)
    try desk.schedule(.resolution, item.id, at: desk.now + .days(10))
    return Receipt(reference: item.id)
  }

  /// The help article that shares the most words with the question.
  private static func answer(to question: String, _ call: Call) throws -> String {
    let words = question.split { !$0.isLetter }.filter { $0.count > 3 }.map(String.init)
    let scored = try call.desk.all(Article.shelf).filter { $0.language == call.locale.language.rawValue }
      .map { article in (text: article.body, score: words.count(where: article.title.matches)) }
    return scored.filter { $0.score > 0 }.max { $0.score < $1.score }?.text
      ?? call.locale.text(
        en: "I have no answer to that. Try other words, or look in Help.",
        de: "Darauf habe ich keine Antwort. Versuchen Sie andere Worte oder die Hilfe.",
        ar: "ليس لديّ جواب عن ذلك. جرّب كلمات أخرى أو ابحث في المساعدة.")
  }
}

extension Desk {
  /// The sandbox upholds every dispute.
  func resolveCase(_ id: String) throws {
    let item = try update(id, in: Support.Case.shelf) {
      $0.events.append(Support.Case.Event(day: today, status: "refunded"))
    }
    try post(
      "refund", item.amount, from: .outside("merchants", name: item.counterparty), to: .account(item.account),
      category: "income")
    try notify(
      "case_resolved", topic: "support", subject: item.counterparty, amount: item.amount,
      path: ["support", "cases", id])
  }
}
