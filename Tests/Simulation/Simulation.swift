import BankTestKit
import CoreAssembly
import CoreAuth
import CoreHTTP
import CoreOffline
import CorePlatform
import CoreStorage
import DomainMoney
import DomainPayment
import Foundation
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Synchronization
import TestKit

/// One life of the app: a person who pays, on a network, a clock and a battery that all misbehave.
@MainActor
final class Simulation {
  private let phone: Phone
  private let clock: SkewedTime
  private let note: (_ event: String, _ detail: String) -> Void
  private var chance: SeededGenerator
  private var witness: Witness
  private var power: Power = Power()
  /// Of a hundred requests, how many meet a fault.
  private var storm: Int = 0
  private var isOffline: Bool = false
  private var intents: Int64 = 0
  /// The screen that still shows "outcome unknown".
  private var waiting: (submission: Submission<PaymentReceipt>, amount: String)?

  init(seed: Int, note: @escaping (String, String) -> Void) throws {
    self.note = note
    chance = SeededGenerator(seed: seed)
    phone = try Phone(seed: seed, transactions: 6)
    (clock, witness) = (SkewedTime(phone.time), Witness(phone))
    (phone.environment.time, phone.environment.syncPageSize) = (clock, 4)
    _ = phone.provideAccounts()
  }

  func run() async throws {
    phone.wire.mishap = { [unowned self] in mishap(for: $0) }
    launch()
    try await phone.signIn()
    for _ in 1...30 {
      try await step()
      await phone.services.work.settled()
      try await recover()
      try readPendingList()
    }
    try await calmDown()
    try witness.judge()
  }

  private func step() async throws {
    if happens(25) { (storm, isOffline) = (chance.pick([0, 20, 50, 80]), happens(15)) }
    if happens(20) { power.fail(atPoint: 1 + chance.number(below: 14)) }
    if happens(40) { phone.wire.deliverLate() }
    phone.session.noteActivity()
    switch chance.number(below: 16) {
    case 0..<7: try await pay(queued: happens(35))
    case 7:
      if let (submission, amount) = waiting {
        try hear(await submission.take(happens(50) ? .check : .send), from: submission, of: amount)
      }
    case 8: if let operation = try? phone.pending.last { try? await phone.services.outbox.cancel(operation.id) }
    case 9: await phone.sync()
    case 10: await phone.services.outbox.drain(.now)
    case 11:
      phone.time.advance(by: chance.pick([40, 200, 700, .hours(9), .days(8)]))
      phone.lifecycle?.tick()
    case 12:
      note("clock jumps", "")
      clock.skew.withLock { [jump = chance.pick([-TimeInterval.days(2), -200, 200, .days(2)])] in $0 += jump }
    case 13:
      note("expiries", "")
      try chance.pick([phone.bank.expireAccessTokens, phone.bank.expireCursors])()
    case 14: _ = try phone.bank.purchase("3.50", at: "Kiosk", by: "demo")
    default: try phone.bank.runAhead(days: 3)
    }
  }

  private func pay(queued: Bool) async throws {
    intents += 1
    let cents = intents + chance.pick([100, 100, 100, 100, 60_000, 900_000_000])
    let (submission, amount) = (
      try phone.transfer(cents: cents, queued: queued), Money(minorUnits: cents, .usd).decimalString
    )
    note("intents", amount)
    let secondPress = happens(20) ? Task { await submission.take(.send) } : nil
    var outcome = await submission.take(.send)
    try hear(outcome, from: submission, of: amount)
    _ = await secondPress?.value
    for _ in 1...2 where !power.isOff {
      guard case .needsCode = outcome else { break }
      outcome = await submission.take(happens(20) ? .abandon : .verify(code: Secret(try phone.code())))
      try hear(outcome, from: submission, of: amount)
    }
  }

  /// What a dead app returns, no one sees.
  private func hear(
    _ outcome: OperationOutcome<PaymentReceipt>, from submission: Submission<PaymentReceipt>, of amount: String
  ) throws {
    guard !power.isOff else { return }
    switch outcome {
    case .done: try tell(.paid, amount)
    case .failed: try tell(.failed, amount)
    case .queued, .needsCode: try tell(.open, amount)
    case .unknown:
      note("unknown outcomes", amount)
      waiting = (submission, amount)
      try tell(.open, amount)
    }
  }

  private func tell(_ word: Witness.Word, _ amount: String) throws {
    if word != .open { note("called \(word)", amount) }
    try witness.hear(word, of: amount)
  }

  private func readPendingList() throws {
    for operation in try phone.pending {
      try tell(
        operation.state == .done ? .paid : operation.state.hasEnded ? .failed : .open, operation.label.figure ?? "")
      if operation.state.hasEnded { try? phone.services.outbox.dismiss(operation.id) }
    }
  }

  private func mishap(for request: HTTPRequest) -> Wire.Mishap? {
    guard !power.isOff, !isOffline else { return .unreachable }
    note("requests", "\(request.method) \(request.target) \(request.headers["idempotency-key"] ?? "")")
    guard happens(storm) else { return nil }
    if happens(4) {
      note("locks in flight", "")
      phone.session.lock(because: .idle)
    }
    let mishap: Wire.Mishap = chance.pick([
      .unreachable, .loseRequest, .loseReply, .loseReply, .garbleReply, .stall, .delay, .status(500), .status(503),
      .status(429, retryAfter: 3), .status(429, retryAfter: 60),
    ])
    note(request.target == "/oauth/token" ? "faults of a refresh" : "faults", String(describing: mishap))
    return mishap
  }

  private func launch() {
    let power = Power()
    (self.power, waiting) = (power, nil)
    phone.environment.storage.onCommit = { (_) throws(ServiceError) in try power.passCommitPoint() }
    phone.environment.platform.secrets = PoweredSecrets(
      file: SecretFile("vault.json", in: phone.environment.home), power: power)
    phone.launch()
  }

  /// The person starts the app again, unlocks it, or signs in, until it shows their data.
  private func recover() async throws {
    for _ in 1...40 {
      if power.isOff {
        note("crashes", "")
        launch()
      }
      switch phone.session.state {
      case .active: return
      case .locked:
        waiting = nil
        try? await phone.unlock()
      case .signInNeeded:
        note("sign-ins", "")
        clock.skew.withLock { $0 = 0 }
        (storm, isOffline, waiting) = (0, false, nil)
        try? await phone.signIn()
      default: throw Mismatch("the app is \(phone.session.state)")
      }
      await phone.services.work.settled()
    }
    throw Mismatch("the app cannot be opened")
  }

  /// Faults end, late requests arrive, and time passes. Nothing more is asked of the person than to have the app open.
  private func calmDown() async throws {
    (storm, isOffline, waiting) = (0, false, nil)
    phone.wire.deliverLate()
    for round in 1...20 {
      phone.time.advance(by: 120)
      phone.session.noteActivity()
      phone.lifecycle?.tick()
      await phone.sync()
      let wasUp = phone.session.state == .active && !power.isOff
      try await recover()
      try readPendingList()
      if round > 1, wasUp, !power.isOff, try phone.pending.isEmpty { return }
    }
    throw Mismatch("an operation is still pending after 40 quiet minutes")
  }

  private func happens(_ percent: Int) -> Bool { chance.number(below: 100) < percent }
}
