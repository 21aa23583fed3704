import CoreHTTP
import DomainPayment
import Foundation

enum ErasureEndpoints {
  static let all: [Endpoint] = [
    .command("POST", "/v1/erasure", .operation, request),
    .command("DELETE", "/v1/erasure", .operation, cancel),
  ]

  /// An erasure that has no payout can be asked for again with one. Its 30 days then start again.
  private static func request(_ call: APICall) throws {
    let store = call.store
    let payout = try validatedPayout(of: call)
    let isRequested = try store.profile.erasureDue != nil
    let addsPayout = try payout != nil && store.erasurePayout == nil
    guard !isRequested || addsPayout else { throw Problem.erasureAlreadyRequested }

    try store.setErasurePayout(payout)
    let due = try store.scheduleErasure()
    let destination = payout.map { "Your money will be paid to the account ending in \($0.ending)." }
    let subject = """
      On \(due) we will sell your investments, repay your loans, close your accounts and erase your data. \
      \(destination ?? ErasurePayout.request) You can cancel this in Settings until then.
      """
    try store.announceErasure("erasure_requested", mailing: subject)
    try call.requireStepUp()
  }

  /// It needs no code, since it leaves everything as it is.
  private static func cancel(_ call: APICall) throws {
    let store = call.store
    guard try store.profile.erasureDue != nil else { return }
    try store.setErasurePayout(nil)
    try store.setErasureDue(nil)
    let subject = "Your erasure is cancelled, and your accounts stay open."
    try store.announceErasure("erasure_cancelled", mailing: subject)
  }

  private static func validatedPayout(of call: APICall) throws -> ErasurePayout? {
    guard !call.request.body.isEmpty else { return nil }
    let request = try call.body(API.RequestErasureRequest.self)
    guard let payout = request.payout else { return nil }
    let name = try payout.name.validated(as: "payout.name", length: 1...70)
    guard let iban = try? IBAN(typed: payout.iban).compact else { throw Problem.invalidIBAN }
    let ownIBANs = try call.store.all(API.Account.collection).map(\.iban)
    guard !ownIBANs.contains(iban) else { throw Problem.payoutToClosingAccount }
    return ErasurePayout(id: call.store.owner, name: name, iban: iban)
  }
}

extension Problem {
  fileprivate static let erasureAlreadyRequested: Problem = Problem(
    "erasure_requested",
    en: "You have already asked for erasure. To change it, cancel it first.",
    de: "Sie haben die Löschung schon beantragt. Um sie zu ändern, ziehen Sie den Antrag erst zurück.",
    ar: "سبق أن طلبت المحو. لتغيير الطلب ألغِه أولًا.")
  fileprivate static let payoutToClosingAccount: Problem = Problem(
    "payout_to_closing_account",
    en: "That account will be closed too. Name one at another bank.",
    de: "Auch dieses Konto wird geschlossen. Nennen Sie eines bei einer anderen Bank.",
    ar: "سيُغلق هذا الحساب أيضًا. حدّد حسابًا في بنك آخر.")
}
