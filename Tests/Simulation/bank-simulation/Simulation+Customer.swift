import BankTestKit
import CoreAuth
import CoreOffline
import DomainMoney
import DomainPayment
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors
import SessionModel

/// What the customer does, and what they are shown.
extension Simulation {
  struct Order {
    let submission: Submission<Void>
    /// A payment's amount, a new nickname, or what an edit adds to a note.
    let name: String
  }

  func pay(queued: Bool) async throws {
    orderCount += 1
    // Most are small. One kind needs a code, and one is more than the account holds.
    let cents = orderCount + random.pick([100, 100, 100, 100, 60_000, 900_000_000])
    let amount = Money(minorUnits: cents, .usd).decimalString
    trace("intents", amount)
    checker.notePayment(of: amount, isQueued: queued)
    // A fetch that begins before the payment may end after it.
    if happens(percent: 20) { phone.work.start { [phone] in await phone.engine.sync() } }
    try await send(Order(submission: try phone.transfer(cents: cents, queued: queued).map { _ in }, name: amount))
  }

  /// Each rename overwrites the same nickname.
  func rename() async throws {
    orderCount += 1
    let nickname = "Name \(orderCount)"
    trace("renames", nickname)
    checker.noteRename(to: nickname)
    try await send(Order(submission: try phone.rename(to: nickname).map { _ in }, name: nickname))
  }

  func checkUnknownOrder() async throws {
    guard let order = unknownOrder else { return }
    let step: SubmissionStep = happens(percent: 50) ? .check : .send
    try await draw(await order.submission.perform(step), of: order)
  }

  /// The customer presses the pending list's button, which may pay now.
  func sendNow() async {
    trace("presses of send", "")
    checker.isPressingSend = true
    await attempt { try await phone.outbox.sendNow() }
    checker.isPressingSend = false
  }

  /// The customer reads the pending list, and dismisses what is no longer open.
  func readPendingList() async throws {
    for operation in try phone.pending {
      if operation.kind != Phone.consentKind {
        try record(OutcomeChecker.Status(operation), of: operation.label.figure ?? operation.label.subject ?? "")
      }
      guard !operation.isOpen else { continue }
      await attempt { try phone.outbox.dismiss(operation.id) }
    }
  }

  /// The customer sends again what needs a press, and stops what the bank then turns away.
  func resolvePendingList() async throws {
    guard try phone.pending.contains(where: { $0.remedy == .resend }) else { return }
    await sendNow()
    await attempt {
      for operation in try phone.pending where operation.lastRefusal != nil {
        try await phone.outbox.cancel(operation.id)
      }
    }
  }

  func send(_ order: Order) async throws {
    let submission = order.submission
    submission.tracking?.holdResult()
    let secondPress = happens(percent: 20) ? Task { await submission.perform(.send) } : nil
    var outcome = await submission.perform(.send)
    _ = await secondPress?.value
    try await draw(outcome, of: order)
    for _ in 1...2 where !power.isOff {
      guard case .needsCode = outcome else { break }
      let step: SubmissionStep = happens(percent: 20) ? .abandon : .verify(code: Secret(try phone.code()))
      outcome = await submission.perform(step)
      try await draw(outcome, of: order)
    }
  }

  /// A screen has the outcome, and draws it unless the power fails first.
  private func draw(_ outcome: OperationOutcome<Void>, of order: Order) async throws {
    if happens(percent: 8) {
      trace("crashes before a screen", order.name)
      await phone.work.settled()
      power.fail(afterCommitPoints: 0)
    }
    guard !power.isOff else { return }
    try checker.checkFreshness()
    let isLostToLock = phone.dialect != .settle && phone.session.state != .active
    let isLostToDisk = phone.session.state == .active && order.submission.tracking?.operation?.isOpen == true
    switch outcome {
    case .done where isLostToDisk, .doneWithoutReceipt where isLostToDisk:
      // A full disk has kept the result out of the outbox, so the pending list will show how it ends.
      try checker.checkPosted(order.name)
      try record(.open, of: order.name)
    case .failed where isLostToDisk:
      try record(.open, of: order.name)
    case .done where isLostToLock, .doneWithoutReceipt where isLostToLock:
      // A lock has discarded the screen and closed the outbox, so this success is neither drawn nor stored. Only a bank
      // that settles is sure to give it again.
      try record(.open, of: order.name)
    case .done, .doneWithoutReceipt:
      try record(.done, of: order.name)
    case .failed:
      try record(.failed, of: order.name)
    case .queued, .needsCode:
      try record(.open, of: order.name)
    case .unknown:
      trace("unknown outcomes", order.name)
      unknownOrder = order
      try record(.open, of: order.name)
    }
    order.submission.tracking?.markResultSeen()
  }

  private func record(_ status: OutcomeChecker.Status, of name: String) throws {
    if status != .open { trace("called \(status)", name) }
    try checker.record(status, of: name)
  }
}
